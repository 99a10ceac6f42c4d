// Whether an item is meant for friends, judged from what it does.
import type { Rules } from "../content/rulesets.ts";
import { isPower, type FighterItem, type Power } from "../core/items.ts";
import type { TriggeredRule } from "./rule.ts";
import { isForOther } from "./triggers.ts";

type Conditions = Pick<Rules, "conditions">;

function rulesForTargets({ rules = [] }: Power): TriggeredRule[] {
  return rules.filter((rule): rule is TriggeredRule => rule.on === "use" && isForOther(rule));
}

function harms({ conditions }: Conditions, rule: TriggeredRule): boolean {
  if (rule.do === "apply") return Boolean(conditions[rule.condition]?.harmful);
  if (rule.do === "remove") return !conditions[rule.condition]?.harmful;
  if (rule.do === "resource") return /^\s*[-−–]/.test(rule.formula);
  return rule.do === "damage" || rule.do === "strike";
}

/** Healing, and any utility that does its targets no harm. */
export function isHelpful(rules: Conditions, item: FighterItem | undefined): boolean {
  if (!isPower(item) || item.effect === "attack") return false;
  if (item.effect === "heal") return true;
  const { status, bonuses = {} } = item.grant ?? {};
  if ((status && rules.conditions[status]?.harmful) || Object.values(bonuses).some((value) => value < 0)) return false;
  return !rulesForTargets(item).some((rule) => harms(rules, rule));
}

/** False for a utility that does nothing to anyone but its user. */
export function affectsTargets(power: Power): boolean {
  return power.effect !== "utility" || Boolean(power.grant) || rulesForTargets(power).length > 0;
}
