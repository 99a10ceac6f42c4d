// Sends a step's changes to the documents, as the table in `writes.ts` says.
import { groupBy } from "../data/group-by.ts";
import { isChange } from "../rules/changes/table.ts";
import type { Change, GameEvent } from "../rules/core/events.ts";
import { netOf } from "./net-changes.ts";
import { receiptOf, type Receiver } from "./receipts.ts";
import { writeClock } from "./write-clock.ts";
import { holdingsOf, isTransfer } from "./write-transfers.ts";
import { ensuredWrite, patchedWrite, type Patch } from "./writes.ts";

export function receiverOf(change: Change): Receiver | null | undefined {
  return patchedWrite(change)?.receiver(change);
}

/** Every document on which these changes leave a receipt. */
export function receiversOf(changes: Change[]): Receiver[] {
  const receivers = changes.flatMap((change) => (isTransfer(change) ? holdingsOf(change) : [receiverOf(change)]));
  return receivers.flatMap((receiver) => receiver ?? []);
}

export function receiptsOn(changes: Change[]): number[] {
  return receiversOf(changes).map(receiptOf);
}

function updateFor(receiver: Receiver, changes: Change[], serial: number): Patch {
  const patch: Patch = { "flags.embate.receipt": serial };
  for (const change of changes) patchedWrite(change)?.patch(patch, change, receiver);
  return foundry.utils.expandObject(patch) as Patch;
}

/** Starts one write for each actor, each actor's items and each combat, leaving out whatever has the receipt. */
export function writeData(changes: Change[], serial: number): Promise<unknown>[] {
  const updates = [...groupBy(changes, receiverOf)]
    .filter(([receiver]) => receiptOf(receiver) < serial)
    .map(([receiver, own]) => ({ receiver, data: updateFor(receiver, own, serial) }));
  const batches = groupBy(updates, ({ receiver }) =>
    receiver.documentName === "Actor" ? receiver.uuid : `${receiver.parent?.uuid}.`,
  );
  return [...batches.values()].map(async (batch) => {
    const { receiver, data } = batch[0] ?? {};
    const embedded = batch.map((update) => ({ _id: update.receiver.id, ...update.data }));
    // By this mark a new leader tells an old one's late write from a macro's.
    const options = { render: true, embateSerial: serial };
    if (receiver?.documentName === "Actor") return receiver.update(data, options);
    if (receiver?.documentName === "Item") return receiver.parent?.updateEmbeddedDocuments("Item", embedded, options);
    return receiver?.parent?.updateEmbeddedDocuments("Combatant", embedded, options);
  });
}

/** The changes that need writing and can carry no receipt. */
export function ensuredIn(changes: Change[]): Change[] {
  return changes.filter((change) => ensuredWrite(change) && !(change.type === "position" && change.walked));
}

/** Starts the writes that can carry no receipt. */
export function writeStates(changes: Change[]): Promise<void>[] {
  const lanes = groupBy(ensuredIn(changes), (change) => ensuredWrite(change)?.lane(change));
  return [...lanes.values()].map(async (own) => {
    for (const change of netOf(own)) {
      const write = ensuredWrite(change);
      if (write && !write.isWritten(change)) await write.write(change);
    }
  });
}

/** The clock's own changes. The clock itself is stored last, so that an interrupted turn is played again. */
export async function writeBookkeeping(events: GameEvent[]): Promise<void> {
  const changes = events.filter(isChange);
  const clock = changes.filter((change) => change.type === "clock" || change.type === "phase");
  // Copies of NPCs may be deleted along with their fight.
  await Promise.allSettled(writeStates(changes.filter(({ type }) => type !== "clock" && type !== "phase")));
  await writeClock(clock);
}
