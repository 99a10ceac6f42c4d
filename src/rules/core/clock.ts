// Where a combat stands, and how long a timed effect still has.
import {
  countedSeat,
  isDown,
  type Fight,
  type Fighter,
  type Moment,
  type Rank,
  type Seat,
  type TimedEffect,
} from "./fight.ts";
import { compareRanks } from "./ranks.ts";
import { clamp } from "./vocabulary.ts";

export interface Clock {
  combat: string;
  round: number;
  /** The index in `seats` of whoever has the turn; -1 for nobody. */
  turn: number;
  /** From the top of the order. */
  seats: Pick<Seat, "id" | "rank">[];
}

export function clockOf(fight: Fight, combat: string): Clock {
  const seats: Seat[] = [];
  for (const { seat } of fight.fightersIn(combat)) if (seat) seats.push(seat);
  return { combat, round: seats[0]?.round ?? 0, turn: seats.findIndex(({ hasTurn }) => hasTurn), seats };
}

/** The start of an effect that begins in the turn in progress. Null outside a running combat. */
export function startAt({ combat, round, turn, seats }: Clock): TimedEffect["start"] {
  return round ? { combat, round, seat: seats[turn]?.id ?? "", rank: seats[turn]?.rank } : null;
}

export function startNow(fight: Fight, fighter: Fighter): TimedEffect["start"] {
  const seat = countedSeat(fighter);
  return seat && startAt(clockOf(fight, seat.combat));
}

/** Whether this round has come to the place in the order where the effect began. */
function hasComeTo({ seat, rank }: Pick<Moment, "seat"> & { rank?: Rank | null }, { seats, turn }: Clock): boolean {
  const index = seats.findIndex(({ id }) => id === seat);
  if (index >= 0) return turn >= index;
  return !rank || compareRanks(rank, seats[turn]?.rank ?? null) <= 0;
}

/** Whether the tracker has been wound back to before a turn. */
export function isBefore(clock: Clock, turn: NonNullable<TimedEffect["start"]>): boolean {
  return clock.round < turn.round || (clock.round === turn.round && !hasComeTo(turn, clock));
}

/** The rounds that an effect still has, this one included; 0 once it has run out. */
export function roundsLeft({ rounds, start }: Pick<TimedEffect, "rounds" | "start">, clock: Clock | null): number {
  if (!clock?.round) return rounds;
  const began = start?.combat === clock.combat ? start : { round: 1, seat: "" };
  return clamp(began.round + rounds - clock.round + (hasComeTo(began, clock) ? 0 : 1), 0, rounds);
}

/** The first turn from this one on whose fighter is not Down. `index` may be one past the end. Null when all are Down. */
export function standingTurn(
  fighters: Fighter[],
  round: number,
  index: number,
): { round: number; index: number } | null {
  const { length } = fighters;
  for (let turn = index; turn < index + length; turn++) {
    const fighter = fighters[turn % length];
    if (fighter && !isDown(fighter)) return { round: round + Math.floor(turn / length), index: turn % length };
  }
  return null;
}
