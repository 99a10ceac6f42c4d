// Keeps how far the rules have played a combat, and saves it in the combat's flags when a new referee would need it.
import { combatantAt } from "../data/participants.ts";
import { isSameMoment, played, playedTurn, savedClock, savedTurn } from "../data/played-clock.ts";
import type { ChangeOf } from "../rules/core/events.ts";
import { hasTurnRules } from "../world/turn-begun.ts";
import { inTime } from "./line.ts";

type ClockChange = ChangeOf<"clock" | "phase">;

/** Whether it is saved. */
export function hasClock(change: ClockChange): boolean {
  const combat = game.combats.get(change.combat);
  if (!combat) return true;
  if (change.type === "clock") return isSameMoment(savedClock(combat), change.to);
  const combatant = combatantAt(change.seat);
  return !combatant || savedTurn(combatant)[change.phase] >= change.round;
}

async function save(combat: Combat.Implementation, isCurrent: boolean, restarts: number): Promise<void> {
  const { moment, turns } = played(combat);
  await combat.update({ flags: { embate: { clock: { ...moment, restarts, isCurrent }, turns } } });
}

/** The changes are of one combat. `mustSave`: a card depends on them. */
export async function writeClock(changes: ClockChange[], mustSave = false): Promise<void> {
  const combat = game.combats.get(changes[0]?.combat ?? "");
  if (!combat) return;
  const [record, saved] = [played(combat), savedClock(combat)];
  let { restarts } = saved;
  for (const change of changes) {
    const combatant = change.type === "phase" && combatantAt(change.seat);
    if (change.type === "clock") [record.moment, restarts] = [change.to, change.restarts];
    else if (combatant && combatant.id)
      record.turns[combatant.id] = { ...playedTurn(combatant), [change.phase]: change.round };
  }
  const hasRules = hasTurnRules(record.moment.seat);
  if (mustSave || hasRules || saved.isCurrent || restarts !== saved.restarts) await save(combat, hasRules, restarts);
}

/** For whoever has the turn and gains a rule during it: the turn may end while nobody referees. */
export async function saveClocks(): Promise<void> {
  for (const combat of game.combats.contents) {
    const { isCurrent, restarts } = savedClock(combat);
    if (!isCurrent && hasTurnRules(played(combat).moment.seat)) await inTime(save(combat, true, restarts));
  }
}
