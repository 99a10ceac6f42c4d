// Which of a step's changes are in the world. Another module can veto any write, and Foundry then reports nothing.
import { eventsOf, type Step } from "../data/card-data.ts";
import { locate, tokenAt } from "../data/participants.ts";
import { samePosition } from "../map/footprint.ts";
import { isChange, type Change } from "../rules/core/events.ts";
import { receiptOf, receiverOf } from "./write-data.ts";
import { sealedSerial } from "./write-step.ts";

/** What a change with no receipt is about, and whether that now is as the change asks. */
function stateOf(change: Change): { subject: string; isSo: boolean } | null {
  if (change.type === "position") {
    const token = change.walked ? null : tokenAt(change.token);
    return token ? { subject: change.token, isSo: !samePosition(token._source, change.from) } : null;
  }
  if (change.type !== "status" && change.type !== "effect") return null;
  const actor = locate(change.who)?.actor;
  if (!actor) return null;
  if (change.type === "status")
    return { subject: `${actor.uuid} ${change.status}`, isSo: actor.statuses.has(change.status) === change.on };
  return { subject: `${actor.uuid} ${change.effect.id}`, isSo: actor.effects.has(change.effect.id) === change.on };
}

/** Undefined for a change that has nothing to write, or nothing left to write to. */
function isWritten(change: Change, step: Step): boolean | undefined {
  const receiver = receiverOf(change);
  if (receiver) return receiptOf(receiver) >= step.serial;
  const subject = stateOf(change)?.subject;
  if (!subject) return undefined;
  if (sealedSerial() >= step.serial) return true;
  const states = changesOf(step).map(stateOf);
  // Changes to one thing may cancel out, so that only the last can be checked.
  const same = states.filter((state) => state?.subject === subject);
  return (change.type === "position" && same.length > 1) || same.at(-1)?.isSo;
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
  return (
    sealedSerial() >= step.serial || changesOf(step).some((change) => receiptOf(receiverOf(change)) === step.serial)
  );
}
