// What a fighter may still do in this round.
import { extraAttacksOf } from "../abilities/kinds/again.ts";
import { attributesOf } from "../abilities/kinds/attribute.ts";
import { pointsOf } from "../abilities/kinds/points.ts";
import type { Rules } from "../content/rulesets.ts";
import { countedSeat, type Fight, type Fighter, type Spent } from "./fight.ts";
import type { Reason } from "./refusal.ts";
import { NO_COST, nothingSpent } from "./spent.ts";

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

const NOTHING = nothingSpent();

function spentNow(fighter: Fighter): Spent {
  return countedSeat(fighter)?.spent ?? NOTHING;
}

export function pointsLeft(fight: Fight, fighter: Fighter): number {
  const { points, carried } = spentNow(fighter);
  const carriedOver = fight.rules.budget === "actionPoints" ? (carried?.points ?? 0) : 0;
  return Math.max(0, pointsOf(fight, fighter) - points - carriedOver);
}

/** One action and one move, or two moves. Each further action that a rule gives adds one to both counts. */
function slotsLeft(fight: Fight, fighter: Fighter): Record<"actions" | "moves", number> {
  const spent = spentNow(fighter);
  const carried = (fight.rules.budget === "actionAndMove" && spent.carried) || NO_COST;
  const actions = spent.actions + carried.actions;
  const moves = spent.moves + carried.moves;
  const extra = extraAttacksOf(fight, fighter);
  const left = 2 + extra - actions - moves;
  return { actions: Math.max(0, Math.min(1 + extra - actions, left)), moves: Math.max(0, Math.min(2 - moves, left)) };
}

export function dodgesLeft(fight: Fight, fighter: Fighter): number {
  return Math.max(0, Math.max(1, attributesOf(fight, fighter).h) - spentNow(fighter).dodges);
}

export function budgetOf(fight: Fight, fighter: Fighter): Budget {
  const { actions, moves } = slotsLeft(fight, fighter);
  return { points: pointsLeft(fight, fighter), actions, moves, dodges: dodgesLeft(fight, fighter) };
}

function isRepeat(fight: Fight, fighter: Fighter, done: string[], deed: string): boolean {
  const times = done.reduce((count, each) => (each === deed ? count + 1 : count), 0);
  return times > 0 && (deed !== "attack" || times > extraAttacksOf(fight, fighter));
}

export function budgetObjection(fight: Fight, fighter: Fighter, { deeds, points, slot }: Price): Reason | null {
  const done = countedSeat(fighter)?.spent.deeds;
  if (!done) return null;
  if (fight.rules.budget === "actionAndMove")
    return slot && !slotsLeft(fight, fighter)[slot === "action" ? "actions" : "moves"] ? "no-budget" : null;
  if (done.length && deeds.some((deed) => isRepeat(fight, fighter, done, deed))) return "repeated";
  return points > pointsLeft(fight, fighter) ? "no-budget" : null;
}

export function spentOn(rules: Rules, { deeds, points, slot }: Price): Spent {
  const actions = slot === "action" ? 1 : 0;
  const moves = slot === "move" ? 1 : 0;
  return rules.budget === "actionPoints"
    ? { points, actions: 0, moves: 0, dodges: 0, deeds, carried: { points: 0, actions, moves } }
    : { points: 0, actions, moves, dodges: 0, deeds, carried: { points, actions: 0, moves: 0 } };
}
