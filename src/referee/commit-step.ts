// Stores one step that the rules have played. The card comes first: whatever it holds will happen, and nothing else.
import type { Step } from "../data/card-data.ts";
import { latestStep, refereedCard } from "../world/card-index.ts";
import type { WorldFight } from "../world/world-fight.ts";
import { broadcast } from "./channel.ts";
import { expectLateWrites, noteFinished, restoreOverwritten } from "./late-writes.ts";
import { workingTerm } from "./leader.ts";
import { catchUpAfterSleep, inTime } from "./line.ts";
import { createCard, extendCard, markUnwritten, retractStep, type Origin, type RolledStep } from "./post-card.ts";
import { refused, resultOf, type Result } from "./result.ts";
import { hasBegun, unwrittenIn } from "./unwritten.ts";
import { isWithdrawn } from "./withdrawals.ts";
import { writeStep } from "./write-step.ts";
import { isTransfer } from "./write-transfers.ts";

/** Whether this tab still works under a term, going by all that has happened while it waited. */
async function stillWorks(term: string | undefined): Promise<boolean> {
  await catchUpAfterSleep();
  return term !== undefined && workingTerm() === term;
}

/** Makes whichever of a stored step's writes are missing. Null when this tab has lost the lead. */
export async function finishStep(card: string, step: Step): Promise<Result | null> {
  const term = workingTerm();
  if (!(await stillWorks(term))) return null;
  if (isWithdrawn(step) && !hasBegun(step)) {
    await retractStep(card, step.serial);
    return refused({ reason: "no-answer" });
  }
  await restoreOverwritten();
  // Nothing confirms that simultaneous writes to one unlinked token all arrive, so missing ones get a second try.
  // So does each of the two writes of a transfer, which are made in turn.
  const waves = step.events.some(isTransfer) ? 4 : 2;
  for (let wave = 0; wave < waves; wave++) {
    await inTime(writeStep(step));
    if (!(await stillWorks(term))) return null;
  }
  const missing = unwrittenIn(step);
  const marked = { ...step, unwritten: [...(step.unwritten ?? []), ...missing] };
  if (missing.length) {
    await markUnwritten(card, marked);
    // What follows from hit points, such as Down, was written as if the change would be saved.
    if (await stillWorks(term)) await inTime(writeStep(marked));
  }
  noteFinished(step);
  broadcast("played", { card, serial: step.serial });
  return resultOf(card, marked);
}

/** For a new leader: only the latest step can have been left half done. */
export async function finishLatestStep(): Promise<void> {
  const latest = latestStep();
  expectLateWrites(latest?.step);
  if (latest && refereedCard(latest.card)) await finishStep(latest.card, latest.step);
}

/** Null when this tab has lost the lead; the order is then the new leader's. A player may store a harmless roll. */
export async function commitStep(fight: WorldFight, rolled: RolledStep, origin: Origin): Promise<Result | null> {
  const term = workingTerm();
  if (game.user.isGM && !term) return null;
  const earlier = rolled.opensCard ? undefined : refereedCard(rolled.card);
  if (earlier === null) return refused({ reason: "missing" });
  const step = await inTime(earlier ? extendCard(fight, rolled, origin, earlier) : createCard(fight, rolled, origin));
  if (!step) return refused({ reason: "cancelled" });
  if (!game.user.isGM) return resultOf(rolled.card, step);
  return workingTerm() === term ? finishStep(rolled.card, step) : null;
}
