// What the cards remember of combatants that were taken out of a running fight.
import { entryFor, spentOf, type SpentEntry } from "../data/combatant-data.ts";
import { combatantAt, locate } from "../data/participants.ts";
import { savedClock } from "../data/played-clock.ts";
import { isUndone } from "../rules/core/history.ts";
import { addSpent } from "../rules/core/spent.ts";
import { allSteps, locateFormer } from "./card-index.ts";

export interface VacatedSeat {
  /** The combatant's. */
  id: string;
  actor: Actor.Implementation | undefined;
  rounds: Record<number, SpentEntry>;
}

/** Only those that have spent something, or whose turn has run a rule. */
export function vacatedSeats(combat: Combat.Implementation): VacatedSeat[] {
  const { restarts } = savedClock(combat);
  const prefix = `${combat.uuid}.Combatant.`;
  const steps = allSteps();
  // An Undo gives nothing back to a combatant that is gone, so its card is left out as a whole.
  const undone = new Set(steps.filter(({ events }) => isUndone(events)).map(({ card }) => card));
  const seats = new Map<string, VacatedSeat>();
  for (const { card, events } of steps) {
    for (const event of events) {
      if (event.type !== "spent" && event.type !== "phase") continue;
      if (!event.seat.startsWith(prefix) || combatantAt(event.seat)) continue;
      const id = event.seat.slice(prefix.length);
      const seat = seats.get(id) ?? { id, actor: (locate(event.who) ?? locateFormer(event.who))?.actor, rounds: {} };
      seats.set(id, seat);
      if (event.type !== "spent" || undone.has(card) || (event.restarts ?? 0) !== restarts) continue;
      const before = spentOf(seat.rounds[event.round] ?? entryFor(event.round, restarts));
      seat.rounds[event.round] = entryFor(event.round, restarts, addSpent(before, event.spent, event.refund));
    }
  }
  return [...seats.values()];
}
