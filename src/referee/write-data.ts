// The writes of a step that can carry a receipt: to actors, items and combatants.
import { GearData, SkillData, SpellData } from "../data/item-data.ts";
import { combatantAt, locate } from "../data/participants.ts";
import { addSpent, nothingSpent } from "../rules/core/budget.ts";
import type { Change } from "../rules/core/events.ts";
import { clamp } from "../rules/core/vocabulary.ts";

type Receiver = Actor.Implementation | Item.Implementation | Combatant.Implementation;
type Patch = { system: Record<string, unknown>; initiative?: number | null };

/** Leaves room to count on for ever. */
const MAX_SERIAL = Number.MAX_SAFE_INTEGER / 2;

export function groupBy<Key, Value>(
  values: Value[],
  keyOf: (value: Value) => Key | null | undefined,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (key) groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return groups;
}

export function receiverOf(change: Change): Receiver | null | undefined {
  if ("seat" in change) return combatantAt(change.seat);
  const actor = locate(change.who)?.actor;
  if ("item" in change) return actor?.items.get(change.item);
  return change.type === "hp" ? actor : null;
}

/** A player can write her own actor's flags, so a receipt that is no serial counts as none. */
export function receiptOf(receiver: Receiver | null | undefined): number {
  const receipt = receiver?.flags.embate?.receipt;
  return typeof receipt === "number" && receipt < MAX_SERIAL ? receipt : 0;
}

export function receiptsOn(changes: Change[]): number[] {
  return changes.map((change) => receiptOf(receiverOf(change)));
}

function total(changes: Change[]): number {
  return changes.reduce((sum, change) => sum + ("by" in change ? change.by : 0), 0);
}

function actorPatch({ system: { hp } }: Actor.Implementation, changes: Change[]): Patch {
  return { system: { hp: { value: clamp(hp.value + total(changes), 0, hp.max) } } };
}

function itemPatch(item: Item.Implementation, changes: Change[]): Patch {
  const system: Patch["system"] = Object.fromEntries(
    changes.flatMap((change) => (change.type === "item" ? [[change.field, change.on]] : [])),
  );
  const used = total(changes);
  const data = item.system;
  if (used && data instanceof GearData) system.quantity = Math.max(0, data.quantity + used);
  if (used && (data instanceof SkillData || data instanceof SpellData))
    system.uses = { value: clamp(Math.min(data.uses.value, data.uses.max) + used, 0, data.uses.max) };
  return { system };
}

function combatantPatch(combatant: Combatant.Implementation, changes: Change[]): Patch {
  const patch: Patch = { system: {} };
  let rounds = combatant.system.toObject().spent;
  for (const change of changes) {
    if (change.type === "place") patch.system.place = change.to;
    if (change.type === "rank") {
      const { initiative = null, lead = false, tiebreak = 0, band } = change.to ?? {};
      patch.initiative = initiative;
      Object.assign(patch.system, { lead, tiebreak, band: band ?? "" });
    }
    if (change.type === "spent") {
      const { round, spent, refund } = change;
      const before = rounds.find((entry) => entry.round === round) ?? nothingSpent();
      rounds = [...rounds.filter((entry) => entry !== before), { round, ...addSpent(before, spent, refund) }];
      patch.system.spent = rounds;
    }
  }
  return patch;
}

function patchFor(receiver: Receiver, changes: Change[]): Patch {
  if (receiver.documentName === "Actor") return actorPatch(receiver, changes);
  return receiver.documentName === "Item" ? itemPatch(receiver, changes) : combatantPatch(receiver, changes);
}

/** Starts one write for each actor, each actor's items and each combat, leaving out whatever has the receipt. */
export function writeData(changes: Change[], serial: number): Promise<unknown>[] {
  const updates = [...groupBy(changes, receiverOf)]
    .filter(([receiver]) => receiptOf(receiver) < serial)
    .map(([receiver, own]) => ({
      receiver,
      data: { ...patchFor(receiver, own), flags: { embate: { receipt: serial } } },
    }));
  const batches = groupBy(updates, ({ receiver }) =>
    receiver.documentName === "Actor" ? receiver.uuid : `${receiver.parent?.uuid}.`,
  );
  return [...batches.values()].map(async (batch) => {
    const { receiver, data } = batch[0] ?? {};
    const embedded = batch.map((update) => ({ _id: update.receiver.id, ...update.data }));
    if (receiver?.documentName === "Actor") return receiver.update(data);
    if (receiver?.documentName === "Item") return receiver.parent?.updateEmbeddedDocuments("Item", embedded);
    return receiver?.parent?.updateEmbeddedDocuments("Combatant", embedded);
  });
}
