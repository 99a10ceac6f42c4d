// The kinds of change that pass something from one fighter to another. Each is one change, so it never half happens.
import type { ChangeOf } from "../core/events.ts";
import { itemOf, type Fight, type Fighter, type Handover } from "../core/fight.ts";
import { countOf, rivalsFor } from "../core/goods.ts";
import { usesOf, type FighterItem } from "../core/items.ts";
import { MAX_PURSE } from "../core/vocabulary.ts";
import { clearMemo } from "../core/memo.ts";
import type { ChangeKind } from "./kind.ts";

type Transfer = ChangeOf<"transfer">;

/** Nobody is made to wear or wield a gift. Only gear that does nothing by being equipped stays so. */
function staysEquipped(item: FighterItem): boolean {
  const isInert = item.type === "consumable" || (item.type === "passive" && !item.rules?.length);
  return item.equipped && isInert && !item.slot && !item.bonuses.length;
}

/** `earlier` is the transfer that this one takes back: the item then returns to its old stack, or its old id and state. */
export function transferOf(fight: Fight, handover: Handover, earlier?: Transfer): Transfer {
  const { giver, receiver, item, amount } = handover;
  const stacks = fight.stacksFor?.(handover) ?? [];
  const stack = stacks.find((id) => id === earlier?.given) ?? stacks[0];
  const oldId = earlier && !itemOf(receiver, earlier.given) ? earlier.given : undefined;
  const into = stack ?? oldId ?? fight.newId();
  const isSlotFree = !rivalsFor(receiver, { id: into, slot: item.slot }).length;
  return {
    type: "transfer",
    who: giver.id,
    to: receiver.id,
    given: item.id,
    into,
    merges: stack !== undefined,
    name: item.name,
    amount,
    wasEquipped: item.equipped,
    equipped: earlier ? earlier.wasEquipped && isSlotFree : staysEquipped(item),
  };
}

function arrive(receiver: Fighter, item: FighterItem, { into: id, amount, equipped }: Transfer): void {
  const stack = usesOf(itemOf(receiver, id));
  const counted = usesOf(item) && { uses: { left: amount, max: null } };
  if (stack) stack.left += amount;
  else receiver.items = [...receiver.items, { ...item, ...counted, id, equipped }];
}

function leave(giver: Fighter, item: FighterItem, amount: number): void {
  const stack = usesOf(item);
  if (stack && stack.left > amount) stack.left -= amount;
  else giver.items = giver.items.filter((other) => other !== item);
}

function isAllBack([own]: { amount: number }[], [back]: { amount: number }[]): boolean {
  return own?.amount === back?.amount;
}

/** Undo hands back what the receiver still has of it, as it is now. */
export const TRANSFER: ChangeKind<Transfer> = {
  subject: ({ given }) => given,
  apply(_fighter, change, fight) {
    const [giver, receiver] = [fight.fighter(change.who), fight.fighter(change.to)];
    const item = giver && itemOf(giver, change.given);
    if (!giver || !receiver || !item) return;
    arrive(receiver, item, change);
    leave(giver, item, change.amount);
    for (const fighter of [giver, receiver]) {
      fight.ruleIndex.delete(fighter.id);
      clearMemo(fighter);
    }
  },
  invert({ fight, fighter, own: [change] }) {
    const holder = fight.fighter(change.to);
    const item = holder && itemOf(holder, change.into);
    const amount = Math.min(change.amount, countOf(item));
    return holder && item && amount
      ? [transferOf(fight, { giver: holder, receiver: fighter, item, amount }, change)]
      : [];
  },
  isAllBack,
};

export function roomInPurse({ purse = 0 }: Fighter): number {
  return MAX_PURSE - purse;
}

export const PAYMENT: ChangeKind<ChangeOf<"payment">> = {
  subject: ({ to }) => to,
  apply(_fighter, { who, to, amount }, fight) {
    const [giver, receiver] = [fight.fighter(who), fight.fighter(to)];
    if (!giver || !receiver) return;
    giver.purse = (giver.purse ?? 0) - amount;
    receiver.purse = (receiver.purse ?? 0) + amount;
  },
  invert({ fight, fighter, own: [change] }) {
    const holder = fight.fighter(change.to);
    const amount = Math.min(change.amount, holder?.purse ?? 0, roomInPurse(fighter));
    return holder && amount ? [{ type: "payment", who: holder.id, to: fighter.id, amount }] : [];
  },
  isAllBack,
};
