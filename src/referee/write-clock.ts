// Stores how far the rules have played a combat, in its flags.
import { combatantAt } from "../data/participants.ts";
import { isSameMoment, playedClock, playedTurn } from "../data/played-clock.ts";
import type { ChangeOf } from "../rules/core/events.ts";

type ClockChange = ChangeOf<"clock" | "phase">;

export function hasClock(change: ClockChange): boolean {
  const combat = game.combats.get(change.combat);
  if (!combat) return true;
  const played = playedClock(combat);
  if (change.type === "clock") return isSameMoment(played, change.to) && played.restarts === change.restarts;
  const combatant = combatantAt(change.seat);
  return !combatant || playedTurn(combatant)[change.phase] >= change.round;
}

/** One update for all of them. They are of one combat. */
export async function writeClock(changes: ClockChange[]): Promise<void> {
  const combat = game.combats.get(changes[0]?.combat ?? "");
  if (!combat || changes.every(hasClock)) return;
  const turns: Record<string, ReturnType<typeof playedTurn>> = {};
  let clock = playedClock(combat);
  for (const change of changes) {
    const combatant = change.type === "phase" && combatantAt(change.seat);
    if (change.type === "clock") clock = { ...change.to, restarts: change.restarts };
    else if (combatant && combatant.id)
      turns[combatant.id] = { ...(turns[combatant.id] ?? playedTurn(combatant)), [change.phase]: change.round };
  }
  await combat.update({ flags: { embate: { clock: { ...clock }, turns } } });
}
