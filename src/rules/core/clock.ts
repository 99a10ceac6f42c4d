import type { TimedEffect } from "./fight.ts";

/** Where a combat stands: its round, the index of its turn, and its seats from the top of the order. */
export interface Clock {
  combat: string;
  round: number;
  turn: number;
  seats: string[];
}

/**
 * The rounds that an effect still has, this one included; 0 once it has ended. It ends as its user's turn begins, or
 * with the round's start if its user has left. It is read off the clock, so a rewound round brings it back.
 */
export function roundsLeft({ rounds, start }: Pick<TimedEffect, "rounds" | "start">, clock: Clock | null): number {
  if (!clock?.round) return rounds;
  const began = start?.combat === clock.combat ? start : { round: 1, seat: "" };
  const userHasActed = clock.turn >= clock.seats.indexOf(began.seat);
  const left = began.round + rounds - clock.round + (userHasActed ? 0 : 1);
  return Math.max(0, Math.min(rounds, left));
}
