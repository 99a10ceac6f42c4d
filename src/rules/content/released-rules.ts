// A bot may have stored or built its `Rules` with only the choices of the first release.
import { rulesOf, type Content, type Rules } from "./rulesets.ts";

type Later = "defend" | "boost" | "reloading" | "weaponDice" | "feint" | keyof Content;
export type ReleasedRules = Omit<Rules, Later> & Partial<Pick<Rules, Later>>;

export function completeRules(rules: ReleasedRules): Rules {
  const { defend, boost, reloading, weaponDice, feint, houseRules, conditions } = rulesOf(
    rules.budget === "actionPoints" ? "combined" : "classic",
  );
  return { defend, boost, reloading, weaponDice, feint, houseRules, conditions, ...rules };
}
