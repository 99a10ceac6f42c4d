// Format 2 tells the narrator's mark of Down from the status that follows hit points, and gives every effect in a
// running fight its start.
import { DOWN, showsNoHp } from "../down.ts";
import { combatantOf } from "../seats.ts";
import { timerOf } from "../timers.ts";
import type { Migration } from "./list.ts";

function effectChanges(effect: ActiveEffect.Implementation): ActiveEffect.UpdateData | undefined {
  const actor = effect.parent;
  if (actor?.documentName !== "Actor") return undefined;
  const followsHp = effect.statuses.has(DOWN) && actor.system.hp?.value === 0;
  if (followsHp && !showsNoHp(effect)) return { flags: { embate: { noHp: true } } };
  const combat = timerOf(effect)?.start === null && combatantOf(actor)?.parent;
  if (!combat || !combat.started) return undefined;
  return { flags: { embate: { timer: { start: { combat: combat.id, round: 1, seat: "" } } } } };
}

export const TO_FORMAT_2: Migration = {
  ActiveEffect: (_source, document) => effectChanges(document as ActiveEffect.Implementation),
};
