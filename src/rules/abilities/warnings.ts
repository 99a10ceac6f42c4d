// What makes sense in a rule, given what holds it. The editor offers only that, and warns of the rest.
import type { Rules } from "../content/rulesets.ts";
import { isOneOf } from "../core/vocabulary.ts";
import { LANDED_KINDS, type Test } from "./fields.ts";
import { readsDamage } from "./rule-formula.ts";
import type { Rule } from "./rule.ts";
import { isForOther } from "./triggers.ts";

/** What is known of a rule's holder. */
export interface Place {
  rules: Pick<Rules, "zones" | "budget" | "conditions">;
  /** A weapon, skill, spell or consumable. */
  isUsed?: boolean;
  attacks?: boolean;
  isCondition?: boolean;
  /** It has a cooldown, or a number of uses. */
  isLimited?: boolean;
}

export type Warning =
  | "neverUsed"
  | "neverAttacks"
  | "noOther"
  | "impossibleTest"
  | "contradiction"
  | "unknownCondition"
  | "noPoints"
  | "noDamage"
  | "endlessStun";

function isReadInAttacks(rule: Rule): boolean {
  if (rule.do === "bonus" || rule.do === "complication") return rule.to !== "initiative";
  return rule.do === "pierce" || rule.do === "resist";
}

export function isTurnRule({ on }: Rule): boolean {
  return on === "turnStart" || on === "turnEnd";
}

function knowsOther(rule: Rule): boolean {
  if (!rule.on) return isReadInAttacks(rule);
  return rule.on === "use" ? isForOther(rule) : !isTurnRule(rule);
}

function knowsAttack(rule: Rule, { attacks = false }: Place): boolean {
  if (!rule.on) return isReadInAttacks(rule);
  return rule.on === "use" ? attacks : !isTurnRule(rule);
}

/** Whether the test can ever hold in this rule. */
export function canHold({ of, is, attack, not }: Test, rule: Rule, place: Place): boolean {
  if (isOneOf(LANDED_KINDS, attack)) return rule.on === "hit" || rule.on === "hurt";
  if (attack && !knowsAttack(rule, place)) return false;
  if (of === "other" && !knowsOther(rule)) return false;
  if (not) return true;
  if (attack === "this") return Boolean(place.attacks) && rule.on !== "hurt" && rule.on !== "avoid";
  if (is === "source") return Boolean(place.isCondition);
  if (is === "down" && of === "self") return !rule.on;
  return is !== "flanked" || place.rules.zones;
}

function contradict(a: Test, b: Test): boolean {
  const isSame = (["of", "has", "tag", "is", "attack"] as const).every((part) => a[part] === b[part]);
  if (isSame) return !a.not !== !b.not;
  const exclusive = [
    ["melee", "ranged"],
    ["weapon", "skill", "spell"],
  ];
  return !a.not && !b.not && exclusive.some((kinds) => isOneOf(kinds, a.attack) && isOneOf(kinds, b.attack));
}

function isEndlessStun(rule: Rule, { rules, isLimited }: Place): boolean {
  if (rule.do !== "apply" || rule.who !== "other" || rule.save || isLimited) return false;
  const isRare = rule.if?.some(({ attack, not }) => !not && (attack === "critical" || attack === "sneak"));
  const given = rules.conditions[rule.condition]?.rules ?? [];
  return !isRare && given.some((each) => each.do === "forbid" && each.what === "act");
}

export function conditionsNamedBy(rule: Rule): string[] {
  const asked = rule.if?.flatMap(({ has }) => has ?? []) ?? [];
  return "condition" in rule ? [rule.condition, ...asked] : asked;
}

export function warningsOf(rule: Rule, place: Place): Warning[] {
  const tests = rule.if ?? [];
  const needsAttack = rule.on === "hit" || rule.do === "pierce" || (rule.on === "use" && rule.do === "strike");
  const found: Record<Warning, unknown> = {
    neverUsed: rule.on === "use" && !place.isUsed,
    neverAttacks: needsAttack && place.isUsed && !place.attacks,
    noOther: rule.on && isTurnRule(rule) && isForOther(rule),
    impossibleTest: tests.some((test) => !canHold(test, rule, place)),
    contradiction: tests.some((a) => tests.some((b) => contradict(a, b))),
    unknownCondition: conditionsNamedBy(rule).some((key) => !Object.hasOwn(place.rules.conditions, key)),
    noPoints: rule.do === "points" && place.rules.budget !== "actionPoints",
    noDamage: "formula" in rule && rule.on !== "hit" && rule.on !== "hurt" && readsDamage(rule.formula),
    endlessStun: isEndlessStun(rule, place),
  };
  return (Object.keys(found) as Warning[]).filter((warning) => found[warning]);
}
