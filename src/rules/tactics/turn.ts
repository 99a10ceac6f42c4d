import { isForbidden } from "../abilities/kinds/forbid.ts";
import { budgetObjection } from "../core/budget.ts";
import type { Command } from "../core/commands.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { MOVE_PRICE } from "../core/movement.ts";
import { isRefusal, type Plan } from "../core/plan.ts";
import { planOrder } from "../core/play.ts";
import type { Zone } from "../core/vocabulary.ts";
import type { Repertoires } from "./repertoire.ts";

/** A command that the rules have no objection to, with their plan for it. */
export interface Step {
  command: Command;
  plan: Plan;
}

/** Where a fighter wants to be: in this zone of one of these others, the first if it can. */
export interface Goal {
  zone: "near" | "close";
  of: Fighter[];
}

/** One Move toward a goal, or null if there is no way. The board and a map each have their own. */
type Pathfinder = (fight: Fight, actor: Fighter, goal: Goal) => Step | null;

export interface Turn {
  fight: Fight;
  actor: Fighter;
  repertoires: Repertoires;
  findWay: Pathfinder;
  /** Those whom it treats as not there. */
  overlooks?: (other: Fighter) => boolean;
}

/** Another fighter as the actor sees it. The zone is null where reach is not checked. */
export interface Other {
  fighter: Fighter;
  zone: Zone | null;
}

export function allowed(fight: Fight, command: Command): Step | null {
  const plan = planOrder(fight, command);
  return isRefusal(plan) || plan.objections.length ? null : { command, plan };
}

/** Keeps a list sorted as it grows: for a handful, several times faster than `sort`. Equals keep their order. */
export function insertInOrder<T>(list: T[], entry: T, precedes: (a: T, b: T) => boolean): void {
  let place = list.length;
  for (let ahead; place && (ahead = list[place - 1]) && precedes(entry, ahead); place--) list[place] = ahead;
  list[place] = entry;
}

function isWeaker(a: Other, b: Other): boolean {
  return a.fighter.hp < b.fighter.hp;
}

/** Those whom `wanted` picks, the fewest hit points first, and then from the top of the order. */
export function findOthers(
  { fight, actor, overlooks }: Turn,
  wanted: (actor: Fighter, other: Fighter) => boolean,
): Other[] {
  const seen: Other[] = [];
  for (const fighter of fight.roster(actor)) {
    if (!wanted(actor, fighter) || overlooks?.(fighter)) continue;
    const zone = (fight.rules.zones && fighter !== actor && fight.range(actor, fighter)?.zone) || null;
    insertInOrder(seen, { fighter, zone }, isWeaker);
  }
  return seen;
}

/** The Move toward a goal, if the actor has one left and there is a way. */
export function moveToward({ fight, actor, findWay }: Turn, goal: Goal): Step | null {
  return budgetObjection(fight, actor, MOVE_PRICE) || isForbidden(fight, actor, "move")
    ? null
    : findWay(fight, actor, goal);
}
