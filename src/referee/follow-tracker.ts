// Anyone may move the tracker. The referee then has the rules play that turn, and moves the tracker on if they skip it.
import { combatantAt } from "../data/participants.ts";
import { isSameMoment, played, trackerMoment } from "../data/played-clock.ts";
import type { Moment, Rank } from "../rules/core/fight.ts";
import { compareRanks } from "../rules/core/ranks.ts";
import { WorldFight } from "../world/world-fight.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import { performClock } from "./perform.ts";

/** A turn's end and the next one's start can each be vetoed. The rest is then played again, on what was stored. */
const MOST_TRIES = 3;

/** The ranks of combatants that have left, by uuid. */
const departed = new Map<string, Rank | null>();

export function noteDeparture(combatant: Combatant.Implementation): void {
  departed.set(combatant.uuid, combatant.system.rank);
}

/** After whoever had the turn has left: the next in the order, or the first of the next round. */
function successor(combat: Combat.Implementation, from: Moment): Moment | undefined {
  const rank = departed.get(from.seat);
  if (rank === undefined || combatantAt(from.seat)) return undefined;
  const next = combat.turns.find(
    ({ system, uuid }) => (compareRanks(rank, system.rank) || (from.seat < uuid ? -1 : 1)) < 0,
  );
  return { round: from.round + Number(!next), seat: (next ?? combat.turns[0])?.uuid ?? "" };
}

function indexOf(combat: Combat.Implementation, { seat }: Moment): number {
  return combat.turns.findIndex(({ uuid }) => uuid === seat);
}

/** `seen` is where the tracker stood when it was last moved. Each position is played, however quickly they come. */
export async function followTracker(combat: Combat.Implementation, seen: Moment, tries = MOST_TRIES): Promise<void> {
  const id = combat.id ?? "";
  if (!game.combats.has(id)) return;
  const from = played(combat).moment;
  const heir = seen.round === from.round ? successor(combat, from) : undefined;
  const fight = new WorldFight({ combat: id, round: from.round, seat: from.seat });
  const isWhole = await performClock(fight, { do: "nextTurn", combat: id, to: heir ?? seen });
  if (!isWhole) return tries > 1 && workingTerm() ? followTracker(combat, seen, tries - 1) : undefined;

  const seat = fight.fightersIn(id).find((fighter) => fighter.seat?.hasTurn)?.seat;
  const end = seat && { round: seat.round, seat: seat.id };
  const isUnmoved = game.combats.has(id) && isSameMoment(seen, trackerMoment(combat));
  if (end && isUnmoved && workingTerm() && !isSameMoment(end, seen) && indexOf(combat, end) >= 0)
    await inTime(combat.update({ round: end.round, turn: indexOf(combat, end) }));
}
