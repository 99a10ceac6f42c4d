// A transfer takes two writes, and they are made in turn: the receiver gains, and only then does the giver lose. Nothing
// is ever in neither's hands, and a gain whose loss is vetoed is taken back.
import { goodsOf, purseOf, quantityOf } from "../data/goods.ts";
import { locate } from "../data/participants.ts";
import type { ChangeOf, GameEvent } from "../rules/core/events.ts";
import { MAX_COUNT, MAX_PURSE } from "../rules/core/vocabulary.ts";
import { locateFormer } from "../world/card-index.ts";
import { workingTerm } from "./leader.ts";
import { receiptOf } from "./receipts.ts";

export type Transfer = ChangeOf<"transfer" | "payment">;

/** A stack of gear or a weapon, or the actor whose purse it is. */
type Holding = Actor.Implementation | Item.Implementation;

/** By these marks a new leader tells an old one's late write from a macro's. */
export interface TransferOptions {
  render: true;
  embateSerial: number;
  embateTerm: string | undefined;
  noHook?: true;
}

const SORT_STEP = 100_000;

export function isTransfer(event: GameEvent | undefined): event is Transfer {
  return event?.type === "transfer" || event?.type === "payment";
}

function actorAt(id: string): Actor.Implementation | undefined {
  return (locate(id) ?? locateFormer(id))?.actor;
}

export function holdingsOf(change: Transfer): [source: Holding | undefined, destination: Holding | undefined] {
  const [giver, receiver] = [actorAt(change.who), actorAt(change.to)];
  if (change.type === "payment") return [giver, receiver];
  return [giver?.items.get(change.given), receiver?.items.get(change.into)];
}

function amountIn(holding: Holding): number {
  return holding.documentName === "Actor" ? purseOf(holding) : quantityOf(holding);
}

function addTo(holding: Holding, by: number, receipt: number, options: TransferOptions): Promise<unknown> {
  const [amount, flags] = [Math.max(0, amountIn(holding) + by), { embate: { receipt } }];
  if (holding.documentName === "Actor") return holding.update({ system: { purse: amount }, flags }, options);
  return holding.update({ system: { quantity: amount }, flags }, options);
}

async function createAt(
  change: ChangeOf<"transfer">,
  item: Item.Implementation,
  options: TransferOptions,
): Promise<void> {
  const receiver = actorAt(change.to);
  if (!receiver) return;
  // Ammunition that was named by its id would not be found with a new owner.
  const ammo = "ammo" in item.system && item.actor?.items.get(item.system.ammo ?? "")?.name;
  const data = foundry.utils.mergeObject(item.toObject(), {
    _id: change.into,
    sort: Math.max(0, ...goodsOf(receiver).map(({ sort }) => sort)) + SORT_STEP,
    system: {
      equipped: change.equipped,
      ...(item.type === "gear" && { quantity: change.amount }),
      ...(ammo && { ammo }),
    },
    flags: { embate: { receipt: options.embateSerial } },
  });
  await receiver.createEmbeddedDocuments("Item", [data as Item.CreateData], { ...options, keepId: true });
}

function optionsFor(serial: number): TransferOptions {
  return { render: true, embateSerial: serial, embateTerm: workingTerm() };
}

/** The loss comes last, so it tells. A stack that is gone has left no receipt, but its gain has. */
export function isTransferred(change: Transfer, serial: number): boolean {
  const [source, destination] = holdingsOf(change);
  return receiptOf(source ?? destination) >= serial;
}

/** Makes the first of the two writes that is still missing. */
export async function advanceTransfer(change: Transfer, serial: number): Promise<unknown> {
  const [source, destination] = holdingsOf(change);
  if (!source || isTransferred(change, serial)) return undefined;
  const [{ amount }, options] = [change, optionsFor(serial)];
  const isItem = source.documentName === "Item";
  if (receiptOf(destination) >= serial)
    return isItem && amountIn(source) <= amount ? source.delete(options) : addTo(source, -amount, serial, options);
  // Either may have been changed by hand since the card was posted.
  if (amountIn(source) < amount) return undefined;
  if (!destination) return isItem && change.type === "transfer" && createAt(change, source, options);
  const hasRoom = amountIn(destination) + amount <= (isItem ? MAX_COUNT : MAX_PURSE);
  return hasRoom && addTo(destination, amount, serial, options);
}

/** For a transfer that is marked as unwritten. It asks no hook, since a second veto would leave the thing doubled. */
export async function takeBackGain(change: Transfer, serial: number): Promise<unknown> {
  const [, destination] = holdingsOf(change);
  if (!destination || receiptOf(destination) !== serial) return undefined;
  const options: TransferOptions = { ...optionsFor(serial), noHook: true };
  if (destination.documentName === "Item" && change.type === "transfer" && !change.merges)
    return destination.delete(options);
  // The higher receipt says that this has been done.
  return addTo(destination, -change.amount, serial + 1, options);
}
