import type { Failure } from "../referee/send.ts";
import { MAX_RULES, MAX_TESTS } from "../rules/abilities/fields.ts";
import type { RuleProblem } from "../rules/abilities/rule.ts";
import type { FormulaProblem } from "../rules/formula/syntax.ts";
import { t } from "./i18n.ts";

/** Foundry shows a notification as HTML, and ours hold users' names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function describeProblem({ cause, at, found }: FormulaProblem): string {
  return t(`EMBATE.Formula.${cause}`, { at, found });
}

export function describeRefusal(refusal: Failure & { wall?: boolean; explanation?: string }): string {
  const { reason, name = "", problem, wall, explanation } = refusal;
  if (explanation) return explanation;
  if (wall) return t("EMBATE.Wall.inTheWay");
  return t(`EMBATE.Refusal.${reason}`, { name, problem: problem ? describeProblem(problem) : "" });
}

/** A module that cancels an action explains itself. */
export function notifyRefusal(refusal: Failure): void {
  if (refusal.reason !== "cancelled") notify("warn", describeRefusal(refusal));
}

export function describeRuleProblem({ cause, field = "", formula }: RuleProblem): string {
  const limits = { rules: MAX_RULES, tests: MAX_TESTS };
  return t(`EMBATE.RuleProblem.${cause}`, { field, problem: formula ? describeProblem(formula) : "", ...limits });
}

export function notifyRuleProblem(problem: RuleProblem): void {
  const cause = describeRuleProblem(problem);
  notify("error", problem.rule ? t("EMBATE.RuleProblem.inRule", { rule: problem.rule, cause }) : cause);
}
