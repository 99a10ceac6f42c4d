import { addSpent } from "../core/budget.ts";
import { changeHp, changeUses, setEffect, setItemState, setPlace, setRank, setStatus } from "../core/changes.ts";
import { isChange, type Change } from "../core/events.ts";
import { isPower, itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { isUndone } from "../core/history.ts";
import { MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";

type NetChange = Exclude<Change, { type: "hp" }>;

function reverse(fight: Fight, fighter: Fighter, change: NetChange): void {
  const { seat } = fighter;
  const item = "item" in change ? itemOf(fighter, change.item) : undefined;
  // A fighter who has left that combat has no budget, place or rank to give back.
  if ("seat" in change && change.seat !== seat?.id) return;
  switch (change.type) {
    case "spent":
      if (seat?.round === change.round) seat.spent = addSpent(seat.spent, change.spent, true);
      fight.events.push({ ...change, refund: true });
      return;
    case "status":
      return setStatus(fight, fighter, change.status, !change.on);
    case "item":
      return item && setItemState(fight, fighter, item, change.field, !change.on);
    case "uses":
      return isPower(item) ? changeUses(fight, fighter, item, -change.by) : undefined;
    case "effect":
      return setEffect(fight, fighter, change.effect, !change.on);
    case "place":
      // Whoever has moved on since stays where they are.
      return seat?.place === change.to ? setPlace(fight, fighter, change.from) : undefined;
    case "position":
      fight.events.push({ ...change, from: change.to, to: change.from, walked: false });
      return;
    case "rank":
      return setRank(fight, fighter, change.from);
  }
}

function reverseAll(fight: Fight, changes: Change[]): void {
  // Hit points are summed first: one by one, an adjusted hit could run into 0 or the maximum on its way back.
  const hp = new Map<Fighter, number>();
  let missing = false;
  for (const change of changes.toReversed()) {
    const fighter = fight.fighter(change.who);
    if (!fighter || ("item" in change && !itemOf(fighter, change.item))) missing = true;
    else if (change.type === "hp") hp.set(fighter, (hp.get(fighter) ?? 0) - change.by);
    else reverse(fight, fighter, change);
  }
  for (const [fighter, by] of hp) changeHp(fight, fighter, by);
  fight.events.push({ type: "undone", missing });
}

export function planUndo(fight: Fight, card: string): Plan | Refusal {
  const events = fight.history(card);
  if (!events) return MISSING;
  if (isUndone(events)) return { reason: "undone" };
  return {
    card,
    objections: [],
    resolve() {
      fight.waiting = fight.waiting.filter((attack) => attack.card !== card);
      reverseAll(fight, events.filter(isChange));
    },
  };
}
