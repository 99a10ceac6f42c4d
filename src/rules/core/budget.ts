import type { Fighter, Seat, Spent } from "./fight.ts";
import type { Reason } from "./refusal.ts";
import type { Rules } from "../content/rulesets.ts";

/** What an action costs under either budget. */
export interface Price {
  deeds: string[];
  points: number;
  /** Null when it is free without action points. */
  slot: "action" | "move" | null;
}

export interface Budget {
  points: number;
  actions: number;
  moves: number;
  dodges: number;
}

export function nothingSpent(): Spent {
  return { points: 0, actions: 0, moves: 0, dodges: 0, deeds: [] };
}

/** The seat that a fighter's spending is counted on: none outside a running combat. */
export function countedSeat({ seat }: Fighter): Seat | null {
  return seat?.round ? seat : null;
}

function deedsAfter(deeds: string[], changed: string[], refund: boolean): string[] {
  if (!refund) return deeds.length ? [...deeds, ...changed] : changed;
  const after = [...deeds];
  for (const deed of changed) if (after.includes(deed)) after.splice(after.lastIndexOf(deed), 1);
  return after;
}

export function addSpent(spent: Spent, change: Spent, refund: boolean): Spent {
  const sign = refund ? -1 : 1;
  return {
    points: Math.max(0, spent.points + sign * change.points),
    actions: Math.max(0, spent.actions + sign * change.actions),
    moves: Math.max(0, spent.moves + sign * change.moves),
    dodges: Math.max(0, spent.dodges + sign * change.dodges),
    deeds: change.deeds.length ? deedsAfter(spent.deeds, change.deeds, refund) : spent.deeds,
  };
}

export function budgetAfter(spent: Spent, maxAp: number, ability: number): Budget {
  const moves = Math.max(0, 2 - spent.actions - spent.moves);
  return {
    points: Math.max(0, maxAp - spent.points),
    actions: moves && !spent.actions ? 1 : 0,
    moves,
    dodges: Math.max(0, Math.max(1, ability) - spent.dodges),
  };
}

export function budgetOf(fighter: Fighter): Budget {
  return budgetAfter(countedSeat(fighter)?.spent ?? nothingSpent(), fighter.maxAp, fighter.attributes.h);
}

export function budgetObjection(rules: Rules, fighter: Fighter, { deeds, points, slot }: Price): Reason | null {
  const spent = countedSeat(fighter)?.spent;
  if (!spent) return null;
  const left = budgetAfter(spent, fighter.maxAp, fighter.attributes.h);
  if (rules.budget === "actionAndMove")
    return slot && !(slot === "action" ? left.actions : left.moves) ? "no-budget" : null;
  for (const done of spent.deeds) for (const deed of deeds) if (deed === done) return "repeated";
  return points > left.points ? "no-budget" : null;
}

export function spentOn(rules: Rules, { deeds, points, slot }: Price): Spent {
  if (rules.budget === "actionPoints") return { points, actions: 0, moves: 0, dodges: 0, deeds };
  return { points: 0, actions: slot === "action" ? 1 : 0, moves: slot === "move" ? 1 : 0, dodges: 0, deeds };
}
