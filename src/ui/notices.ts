import type { FormulaProblem } from "../rules/formula/syntax.ts";
import type { Failure } from "../referee/send.ts";
import { t } from "./i18n.ts";

/** Foundry shows a notification as HTML, and ours hold users' names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function describeProblem({ cause, at, found }: FormulaProblem): string {
  return t(`EMBATE.Formula.${cause}`, { at, found });
}

export function describeRefusal({ reason, name = "", problem, wall }: Failure & { wall?: boolean }): string {
  if (wall) return t("EMBATE.Wall.inTheWay");
  return t(`EMBATE.Refusal.${reason}`, { name, problem: problem ? describeProblem(problem) : "" });
}

/** A module that cancels an action explains itself. */
export function notifyRefusal(refusal: Failure): void {
  if (refusal.reason !== "cancelled") notify("warn", describeRefusal(refusal));
}
