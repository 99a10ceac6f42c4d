// An import, or a macro that restores a copy, brings an older receipt or none. The next leader would then take the latest
// step for unfinished and make it again, so a receipt never goes down.
import { receiptOf, type Receiver } from "./receipts.ts";

const RECEIPT = "flags.embate.receipt";

interface Changes {
  _id?: string;
  flags?: unknown;
  items?: Changes[];
}

function keepReceipt(receiver: Receiver | undefined, changes: Changes, options: { recursive?: boolean }): void {
  const given: unknown = foundry.utils.getProperty(changes, RECEIPT);
  const isOverwritten = given !== undefined || (options.recursive === false && changes.flags !== undefined);
  const receipt = receiptOf(receiver);
  if (isOverwritten && Number(given ?? 0) < receipt) foundry.utils.setProperty(changes, RECEIPT, receipt);
  if (receiver?.documentName !== "Actor" || !Array.isArray(changes.items)) return;
  for (const item of changes.items) keepReceipt(receiver.items.get(item._id ?? ""), item, options);
}

export function keepReceipts(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateCombatant"] as const)
    Hooks.on(hook, keepReceipt as () => void);
}
