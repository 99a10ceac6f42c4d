// The library's `Rules` are those of the first release, where the budget decided five more choices.
import { rulesOf, type Content, type Rules } from "./rulesets.ts";

const BY_BUDGET = ["defend", "boost", "reloading", "weaponDice", "feint"] as const;

type Later = (typeof BY_BUDGET)[number] | keyof Content;
export type ReleasedRules = Omit<Rules, Later> & Partial<Pick<Rules, Later>>;

const USUAL = { actionPoints: rulesOf("combined"), actionAndMove: rulesOf("classic") };

export function releasedRulesOf(...given: Parameters<typeof rulesOf>): ReleasedRules {
  const rules: ReleasedRules = rulesOf(...given);
  for (const choice of BY_BUDGET) delete rules[choice];
  return rules;
}

/** A copy with every choice made. */
export function completeRules(rules: ReleasedRules): Rules {
  return { ...USUAL[rules.budget], ...rules };
}

/** The caller's own object, which it may go on changing. What it leaves open follows its budget. */
export function adoptRules(rules: ReleasedRules): Rules {
  if (!Object.isExtensible(rules)) return completeRules(rules);
  for (const choice of [...BY_BUDGET, "houseRules", "conditions"] as const) {
    if (choice in rules) continue;
    const set = (value: unknown): void =>
      void Object.defineProperty(rules, choice, { value, writable: true, enumerable: true });
    Object.defineProperty(rules, choice, { get: () => USUAL[rules.budget][choice], set, configurable: true });
  }
  return rules as Rules;
}
