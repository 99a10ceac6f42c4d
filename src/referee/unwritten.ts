// Which of a step's changes are in the world. Another module can veto any write, and Foundry then reports nothing.
import { eventsOf, type Step } from "../data/card-data.ts";
import { isChange } from "../rules/changes/table.ts";
import type { Change } from "../rules/core/events.ts";
import { netOfOne } from "./net-changes.ts";
import { receiptOf } from "./receipts.ts";
import { ensuredIn, receiptsOn, receiverOf } from "./write-data.ts";
import { sealedSerial } from "./write-step.ts";
import { isTransfer, isTransferred } from "./write-transfers.ts";
import { ensuredWrite } from "./writes.ts";

/** Undefined for a change that has nothing to write, or nothing left to write to. */
function isWritten(change: Change, step: Step): boolean | undefined {
  if (isTransfer(change)) return sealedSerial() >= step.serial || isTransferred(change, step.serial);
  const receiver = receiverOf(change);
  if (receiver) return receiptOf(receiver) >= step.serial;
  const write = ensuredWrite(change);
  if (!write || sealedSerial() >= step.serial) return write && true;
  // Changes to one thing may cancel out, so only what is left of them can be checked.
  const lane = ensuredIn(changesOf(step)).filter((each) => ensuredWrite(each)?.lane(each) === write.lane(change));
  const left = lane.includes(change) ? netOfOne(lane, lane.indexOf(change)) : undefined;
  return left && write.isWritten(left);
}

function changesOf(step: Step): Change[] {
  return eventsOf(step).filter(isChange);
}

/** The places in `step.events` of changes that are missing from the world, and not yet marked so. */
export function unwrittenIn(step: Step): number[] {
  const missing = changesOf(step).filter((change) => isWritten(change, step) === false);
  return missing.map((change) => step.events.indexOf(change));
}

export function hasBegun(step: Step): boolean {
  return sealedSerial() >= step.serial || receiptsOn(changesOf(step)).includes(step.serial);
}
