// Makes each kind of change, keeping to its limits. One that would make no difference is not recorded.
import { startNow } from "../core/clock.ts";
import type { Change, ChangeOf } from "../core/events.ts";
import { countedSeat, type Fight, type Fighter, type Rank, type Spent, type TimedEffect } from "../core/fight.ts";
import { usesOf, type FighterItem } from "../core/items.ts";
import { clamp, MAX_HP } from "../core/vocabulary.ts";
import { activeInstancesOf, instancesOf } from "./conditions.ts";
import { makeChange } from "./table.ts";

/** Makes as much of a change as 0 and the maximum allow. */
function changeWithin(
  fight: Fight,
  fighter: Fighter,
  max: number,
  change: ChangeOf<"hp" | "shield" | "resource" | "uses"> & { from: number },
): void {
  const { from, by: wanted } = change;
  const by = clamp(from + wanted, 0, max) - from;
  if (!by) return;
  if (by !== wanted) change.wanted = wanted;
  if (by > 0 && max < MAX_HP) change.max = max;
  change.by = by;
  makeChange(fight, fighter, change);
}

export function changeHp(fight: Fight, fighter: Fighter, by: number): void {
  changeWithin(fight, fighter, fighter.maxHp, { type: "hp", who: fighter.id, by, from: fighter.hp });
}

export function changeShield(fight: Fight, fighter: Fighter, by: number): void {
  changeWithin(fight, fighter, MAX_HP, { type: "shield", who: fighter.id, by, from: fighter.shield ?? 0 });
}

export function changeResource(fight: Fight, fighter: Fighter, key: string, by: number): void {
  const resource = fighter.resources?.[key];
  if (resource)
    changeWithin(fight, fighter, resource.max, { type: "resource", who: fighter.id, key, by, from: resource.value });
}

export function changeUses(fight: Fight, fighter: Fighter, item: FighterItem, by: number): void {
  const uses = usesOf(item);
  if (uses)
    changeWithin(fight, fighter, uses.max ?? Infinity, {
      type: "uses",
      who: fighter.id,
      item: item.id,
      name: item.name,
      by,
      from: uses.left,
    });
}

export function clearDefeated(fight: Fight, fighter: Fighter): void {
  if (fighter.defeated) makeChange(fight, fighter, { type: "defeated", who: fighter.id, on: false });
}

export function spend(fight: Fight, fighter: Fighter, spent: Spent): void {
  const seat = countedSeat(fighter);
  if (!seat) return;
  const { id, round, restarts } = seat;
  const change: Change = { type: "spent", who: fighter.id, seat: id, round, spent, refund: false };
  if (restarts) change.restarts = restarts;
  makeChange(fight, fighter, change);
}

export function setItemState(
  fight: Fight,
  fighter: Fighter,
  item: FighterItem,
  field: "equipped" | "loaded",
  on: boolean,
): void {
  const state: Partial<Record<typeof field, boolean>> = item;
  if (state[field] === !on)
    makeChange(fight, fighter, { type: "item", who: fighter.id, item: item.id, name: item.name, field, on });
}

export function setPlace(fight: Fight, fighter: Fighter, to: string): void {
  const { id, seat } = fighter;
  if (seat?.place && seat.place !== to)
    makeChange(fight, fighter, { type: "place", who: id, seat: seat.id, from: seat.place, to });
}

export function setRank(fight: Fight, fighter: Fighter, to: Rank): void {
  const { id, seat } = fighter;
  if (seat) makeChange(fight, fighter, { type: "rank", who: id, seat: seat.id, from: seat.rank, to });
}

function nextOrder(fighter: Fighter, status: string): number {
  return Math.max(0, ...instancesOf(fighter, status).map(({ order = 0 }) => order)) + 1;
}

/** Gives a condition with no end. */
export function addCondition(fight: Fight, fighter: Fighter, status: string, source?: Fighter): void {
  const instance = { id: fight.newId(), status, source: source?.id, order: nextOrder(fighter, status) };
  makeChange(fight, fighter, { type: "status", who: fighter.id, status, on: true, instances: [instance] });
}

/** Ends a condition, whatever gave it. */
export function liftCondition(fight: Fight, fighter: Fighter, status: string): void {
  const instances = activeInstancesOf(fighter, status);
  if (instances.length) makeChange(fight, fighter, { type: "status", who: fighter.id, status, on: false, instances });
}

export function addTimedEffect(fight: Fight, fighter: Fighter, given: TimedEffect): void {
  if (fighter.timed.some(({ id }) => id === given.id)) return;
  const effect = Object.assign({}, given, { start: given.start ?? startNow(fight, fighter) });
  if (effect.status) effect.order = nextOrder(fighter, effect.status);
  makeChange(fight, fighter, { type: "effect", who: fighter.id, effect, on: true });
}

export function removeTimedEffect(fight: Fight, fighter: Fighter, effect: TimedEffect): void {
  makeChange(fight, fighter, { type: "effect", who: fighter.id, effect, on: false });
}
