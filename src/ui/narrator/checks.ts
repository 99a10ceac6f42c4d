// For what the narrator writes directly, without a command for the referee to check.
import { isNewerWorld } from "../../data/format.ts";
import type { Reason } from "../../rules/core/refusal.ts";
import { notifyRefusal } from "../notices.ts";

export function refuse(reason: Reason): false {
  notifyRefusal({ reason });
  return false;
}

/** Says why not, if not. */
export function mayNarrate(): boolean {
  if (!game.user.isGM) return refuse("narrator-only");
  return !isNewerWorld() || refuse("newer-world");
}
