// Passes an item, part of a stack or money to another. From someone who is Down, it is the other who takes it.
import * as v from "valibot";
import { makeChange } from "../changes/table.ts";
import { roomInPurse, transferOf } from "../changes/transfers.ts";
import { fighterAction, ID, TARGETS, whole } from "../core/action.ts";
import type { Price } from "../core/budget.ts";
import type { Change, Heading } from "../core/events.ts";
import { countedSeat, isDown, isFoe, isSame, itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { countOf, isGoods } from "../core/goods.ts";
import { isRefusal, itemLabel, MISSING, targetsOf, type Plan } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import { MAX_PURSE } from "../core/vocabulary.ts";

const PRICE: Price = { deeds: ["give"], points: 1, slot: "move" };

/** Its change is made only when it is played, since a new stack takes a new id. */
interface Gift {
  label?: Heading["item"];
  change(): Change;
}

interface Offer {
  item?: string;
  amount?: number;
  purse?: number;
}

function giftOfMoney(giver: Fighter, receiver: Fighter, amount: number): Gift | Refusal {
  const { purse = 0 } = giver;
  if (amount > purse) return { reason: "too-little-money", name: String(purse) };
  if (amount > roomInPurse(receiver)) return { reason: "purse-full" };
  return { change: () => ({ type: "payment", who: giver.id, to: receiver.id, amount }) };
}

function giftOf(fight: Fight, giver: Fighter, receiver: Fighter, offer: Offer): Gift | Refusal {
  const isMoney = offer.purse !== undefined;
  if (isMoney === (offer.item !== undefined) || (isMoney && offer.amount)) return { reason: "item-or-money" };
  if (offer.purse) return giftOfMoney(giver, receiver, offer.purse);
  const item = itemOf(giver, offer.item);
  if (!item) return MISSING;
  // A refusal must not name the skills of an NPC who is being looted.
  if (!isGoods(item)) return { reason: "not-goods" };
  const { amount = countOf(item) } = offer;
  if (!amount || amount > countOf(item)) return { reason: "too-few", name: String(countOf(item)) };
  return { label: itemLabel(item), change: () => transferOf(fight, { giver, receiver, item, amount }) };
}

/** A foe whom the narrator hides does not count, or the cost would give it away. */
function isPressed(fight: Fight, fighter: Fighter): boolean {
  return countedSeat(fighter) !== null && fight.roster(fighter).some((other) => isFoe(fighter, other) && !other.secret);
}

function reachObjections(fight: Fight, actor: Fighter, other: Fighter): Reason[] {
  const zone = fight.rules.zones ? fight.range(actor, other)?.zone : undefined;
  return zone && zone !== "near" ? ["out-of-reach"] : [];
}

export default fighterAction({
  name: "give",
  /** With no `amount`, the whole stack. `purse` is money, in place of `item`. */
  fields: {
    ...TARGETS,
    item: v.optional(ID),
    amount: v.optional(whole(1, MAX_PURSE)),
    purse: v.optional(whole(1, MAX_PURSE)),
  },
  headings: ["give", "take"],
  plan(fight, giver, command): Plan | Refusal {
    const targets = targetsOf(fight, command.targets);
    if (!targets) return MISSING;
    const [receiver, another] = targets;
    if (!receiver) return { reason: "no-target" };
    if (another || isSame(giver, receiver)) return { reason: "one-receiver" };
    const gift = giftOf(fight, giver, receiver, command);
    if (isRefusal(gift)) return gift;
    const [actor, other] = isDown(giver) ? [receiver, giver] : [giver, receiver];
    const plan: Plan = {
      deed:
        actor === giver
          ? { type: "deed", deed: "give", who: giver.id, targets: [receiver.id], item: gift.label }
          : { type: "deed", deed: "take", who: receiver.id, item: gift.label },
      objections: [],
      resolve: () => makeChange(fight, giver, gift.change()),
    };
    const objections = isPressed(fight, actor) || isPressed(fight, other) ? reachObjections(fight, actor, other) : [];
    if (isPressed(fight, actor)) return { ...plan, actor, price: PRICE, objections };
    return { ...plan, objections: isDown(actor) ? ["down", ...objections] : objections };
  },
});
