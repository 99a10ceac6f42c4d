// The kinds of change to a combat's rounds: what is spent in them, and where the clock stands.
import type { ChangeOf } from "../core/events.ts";
import type { Seat } from "../core/fight.ts";
import { addSpent, nothingSpent, spentIn } from "../core/spent.ts";
import type { ChangeKind } from "./kind.ts";
import { seatNamed } from "./states.ts";

export const SPENT: ChangeKind<ChangeOf<"spent">> = {
  subject: ({ seat }) => seat,
  apply({ seat }, { round, spent, refund }) {
    if (!seat) return;
    const after = addSpent(spentIn(seat, round), spent, refund);
    if (round === seat.round) seat.spent = after;
    else seat.otherRounds = { ...seat.otherRounds, [round]: after };
  },
  invert({ fighter, own }) {
    // A combat that has begun again has fresh budgets, with nothing to give back.
    const counts = (change: ChangeOf<"spent">): boolean => {
      const seat = seatNamed(fighter, change);
      return seat !== undefined && (seat.restarts ?? 0) === (change.restarts ?? 0);
    };
    return own.toReversed().flatMap((change) => (counts(change) ? [{ ...change, refund: true }] : []));
  },
};

function moveToRound(seat: Seat, round: number): void {
  const spent = spentIn(seat, round);
  if (seat.round) (seat.otherRounds ??= {})[seat.round] = seat.spent;
  seat.round = round;
  seat.spent = spent;
}

export const CLOCK: ChangeKind<ChangeOf<"clock">> = {
  subject: ({ combat }) => combat,
  apply(_fighter, { combat, to, restarts }, fight) {
    for (const { seat } of fight.fightersIn(combat)) {
      if (!seat) continue;
      if (seat.round !== to.round) moveToRound(seat, to.round);
      if (restarts !== (seat.restarts ?? 0))
        Object.assign(seat, { restarts, otherRounds: {}, spent: nothingSpent(), turnStart: 0, turnEnd: 0 });
      seat.hasTurn = seat.id === to.seat;
    }
  },
  invert: () => [],
};

/** A turn's start or end has been played. That stays so when its card is undone, or it would be played again. */
export const PHASE: ChangeKind<ChangeOf<"phase">> = {
  subject: ({ seat }) => seat,
  apply({ seat }, { phase, round }) {
    if (seat && phase === "turnStart") seat.turnStart = round;
    else if (seat) seat.turnEnd = round;
  },
  invert: () => [],
};
