// Takes back a card's changes, each by its own kind.
import { isImpact, type Change, type GameEvent } from "../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { usesOf } from "../core/items.ts";
import { isOneOf } from "../core/vocabulary.ts";
import type { Reversal } from "./kind.ts";
import { Past } from "./past.ts";
import { isChange, kindOf, makeChange } from "./table.ts";

type Group = Pick<Reversal<Change>, "fighter" | "own">;

/** A hit, a healing or a rest that a limit swallowed whole made no change, but it may count once an earlier card is undone. */
function changesOf(events: GameEvent[]): Change[] {
  return events.flatMap((event): Change[] => {
    if (isImpact(event)) return [{ type: "hp", who: event.who, by: 0 }];
    if (event.type === "deed" && event.deed === "rest")
      return (event.targets ?? []).map((who) => ({ type: "hp", who, by: 0 }));
    return isChange(event) ? [event] : [];
  });
}

function isResetByRest(fighter: Fighter, change: Change): boolean {
  if (change.type === "status") return change.status !== "hidden";
  if (change.type === "item") return change.field === "loaded";
  if (change.type === "uses") return Boolean(usesOf(itemOf(fighter, change.item))?.max);
  return isOneOf(["shield", "resource", "defeated", "effect"], change.type);
}

/** A later rest or healing has had the last word, even if it found nothing to change. */
function isOvertaken(fighter: Fighter, change: Change, past: Past): boolean {
  const heals = (event: GameEvent): boolean =>
    isImpact(event) && event.result === "healed" && event.amount > 0 && past.names(event.who, fighter);
  // An adjustment leaves these alone after a rest, so it does not put the card after that rest.
  const later = isOneOf(["shield", "resource"], change.type) ? past.standingSinceAction() : past.standingSince();
  if (change.type === "defeated" && later.some(heals)) return true;
  return isResetByRest(fighter, change) && later.some((event) => past.isRestOf(event, fighter));
}

export function recordLimit(fight: Fight, { id }: Fighter, expected: number, made: number): void {
  if (expected !== made) fight.events.push({ type: "limit", who: id, swallowed: Math.abs(expected - made) });
}

function sumOfHp(changes: Change[]): number {
  return changes.reduce((sum, change) => sum + (change.type === "hp" ? change.by : 0), 0);
}

/** Returns whether all that the events changed still exists. */
export function reverse(fight: Fight, card: string, events: GameEvent[]): boolean {
  const groups = new Map<string, Group>();
  let isWhole = true;
  for (const change of changesOf(events)) {
    // An actor may be in several combats, and has a budget and a place in each.
    const fighter = ("seat" in change && fight.fighter(change.seat)) || fight.fighter(change.who);
    if (!fighter || ("item" in change && !itemOf(fighter, change.item))) {
      isWhole = false;
      continue;
    }
    const key = [fighter.body ?? fighter.id, change.type, kindOf(change).subject(change)].join(" ");
    const group = groups.get(key);
    if (group) group.own.push(change);
    else groups.set(key, { fighter, own: [change] });
  }
  const past = new Past(fight, card);
  for (const { fighter, own } of [...groups.values()].toReversed()) {
    if (isOvertaken(fighter, own[0], past)) continue;
    const opposite = kindOf(own[0]).invert({ fight, fighter, own, past });
    if (kindOf(own[0]).isAllBack?.(own, opposite) === false) isWhole = false;
    for (const change of opposite) makeChange(fight, fighter, { ...change, cause: undefined });
    recordLimit(fight, fighter, -sumOfHp(own), sumOfHp(opposite));
  }
  return isWhole;
}
