// The only ways in which the rules change a fighter. Each records the difference that it really made.
import { addSpent, countedSeat } from "./budget.ts";
import type { Impact } from "./events.ts";
import type { Fight, Fighter, FighterItem, Power, Rank, Spent, TimedEffect } from "./fight.ts";
import { BONUSES, clamp, type Status } from "./vocabulary.ts";

export function changeHp(fight: Fight, fighter: Fighter, wanted: number): void {
  const by = clamp(fighter.hp + wanted, 0, fighter.maxHp) - fighter.hp;
  if (!by) return;
  fighter.hp += by;
  fight.events.push({ type: "hp", who: fighter.id, by });
}

/** What is left of `total` after `against` harms or heals, if it is above 0. */
export function impact(
  fight: Fight,
  by: string,
  target: Fighter,
  result: Impact["result"],
  total: number,
  against = 0,
): void {
  const amount = Math.max(0, total - against);
  const from = target.hp;
  changeHp(fight, target, result === "hit" ? -amount : amount);
  fight.events.push({ type: "outcome", by, who: target.id, result, total, against, amount, from, to: target.hp });
}

export function spend(fight: Fight, fighter: Fighter, spent: Spent): void {
  const seat = countedSeat(fighter);
  if (!seat) return;
  seat.spent = addSpent(seat.spent, spent, false);
  fight.events.push({ type: "spent", who: fighter.id, seat: seat.id, round: seat.round, spent, refund: false });
}

export function setStatus(fight: Fight, fighter: Fighter, status: Status, on: boolean): void {
  if (fighter.statuses[status] === on) return;
  fighter.statuses[status] = on;
  fight.events.push({ type: "status", who: fighter.id, status, on });
}

export function setItemState(
  fight: Fight,
  fighter: Fighter,
  item: FighterItem,
  field: "equipped" | "loaded",
  on: boolean,
): void {
  const state: Partial<Record<typeof field, boolean>> = item;
  if (!(field in state) || state[field] === on) return;
  state[field] = on;
  fight.events.push({ type: "item", who: fighter.id, item: item.id, name: item.name, field, on });
}

export function changeUses(fight: Fight, fighter: Fighter, { uses, id, name }: Power, wanted: number): void {
  if (!uses) return;
  const by = clamp(uses.left + wanted, 0, uses.max ?? Infinity) - uses.left;
  if (!by) return;
  uses.left += by;
  fight.events.push({ type: "uses", who: fighter.id, item: id, name, by });
}

export function setEffect(fight: Fight, fighter: Fighter, effect: TimedEffect, on: boolean): void {
  const others = fighter.timed.filter(({ id }) => id !== effect.id);
  const isOn = others.length < fighter.timed.length;
  if (on === isOn) return;
  fighter.timed = on ? [...others, effect] : others;
  fighter.bonuses = fighter.bonuses.filter((bonus) => bonus.effect !== effect.id);
  for (const name of on ? BONUSES : []) {
    const value = effect.bonuses[name];
    if (value) fighter.bonuses.push({ name, value, source: effect.name, effect: effect.id });
  }
  if (effect.status) fighter.statuses[effect.status] = fighter.timed.some(({ status }) => status === effect.status);
  fight.events.push({ type: "effect", who: fighter.id, effect, on });
}

export function setPlace(fight: Fight, { id, seat }: Fighter, to: string): void {
  if (!seat?.place || seat.place === to) return;
  fight.events.push({ type: "place", who: id, seat: seat.id, from: seat.place, to });
  seat.place = to;
}

export function setRank(fight: Fight, { id, seat }: Fighter, to: Rank | null): void {
  if (!seat) return;
  fight.events.push({ type: "rank", who: id, seat: seat.id, from: seat.rank, to });
  seat.rank = to;
}
