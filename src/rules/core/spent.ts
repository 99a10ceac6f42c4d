// What a fighter has spent in a round.
import type { Cost, Seat, Spent } from "./fight.ts";

export const NO_COST: Cost = Object.freeze({ points: 0, actions: 0, moves: 0 });

export function nothingSpent(): Spent {
  return { points: 0, actions: 0, moves: 0, dodges: 0, deeds: [] };
}

export function spentIn(seat: Seat, round: number): Spent {
  return round === seat.round ? seat.spent : (seat.otherRounds?.[round] ?? nothingSpent());
}

function deedsAfter(deeds: string[], changed: string[], refund: boolean): string[] {
  if (!refund) return deeds.length ? deeds.concat(changed) : changed;
  const after = [...deeds];
  for (const deed of changed) if (after.includes(deed)) after.splice(after.lastIndexOf(deed), 1);
  return after;
}

function addCost(cost: Cost, change: Cost, sign: number): Cost {
  return {
    points: Math.max(0, cost.points + sign * change.points),
    actions: Math.max(0, cost.actions + sign * change.actions),
    moves: Math.max(0, cost.moves + sign * change.moves),
  };
}

export function addSpent(spent: Spent, change: Spent, refund: boolean): Spent {
  const sign = refund ? -1 : 1;
  const { points, actions, moves } = addCost(spent, change, sign);
  const dodges = Math.max(0, spent.dodges + sign * change.dodges);
  const deeds = change.deeds.length ? deedsAfter(spent.deeds, change.deeds, refund) : spent.deeds;
  const carried = change.carried ? addCost(spent.carried ?? NO_COST, change.carried, sign) : spent.carried;
  const carriesAny = carried && carried.points + carried.actions + carried.moves > 0;
  return { points, actions, moves, dodges, deeds, carried: carriesAny ? carried : undefined };
}
