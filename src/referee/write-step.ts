import { groupBy } from "../data/group-by.ts";
import { eventsOf, type Step } from "../data/card-data.ts";
import { locate } from "../data/participants.ts";
import { isChange } from "../rules/changes/table.ts";
import type { GameEvent } from "../rules/core/events.ts";
import { latestStep } from "../world/card-index.ts";
import { inTime } from "./line.ts";
import { receiptOf } from "./receipts.ts";
import { ensuredIn, receiptsOn, writeData, writeStates } from "./write-data.ts";
import { showDown } from "./write-down.ts";
import { advanceTransfer, isTransfer, takeBackGain } from "./write-transfers.ts";

function writeDown(step: Step): Promise<void>[] {
  const hp = step.events.filter((event) => event.type === "hp");
  return [...groupBy(hp, ({ who }) => locate(who)?.actor)].map(([actor, own]) => {
    const toCome = receiptOf(actor) < step.serial ? own.filter((change) => eventsOf(step).includes(change)) : [];
    return showDown(actor, toCome.reduce((value, { by }) => value + by, actor.system.hp.value) <= 0);
  });
}

export function sealedSerial(): number {
  return Math.max(0, ...game.users.filter((user) => user.isGM).map((user) => user.getFlag("embate", "sealed") ?? 0));
}

/** Higher than any receipt that the step will meet. A cleared chat, a wrong clock or an import can leave high ones. */
export function nextSerial(events: GameEvent[]): number {
  const used = [latestStep()?.step.serial ?? 0, sealedSerial(), ...receiptsOn(events.filter(isChange))];
  return Math.max(Date.now(), Math.floor(Math.max(...used)) + 1);
}

/** Effects, positions and deleted items cannot carry a receipt, so the narrator's user keeps one for them. */
function needsSeal({ events, serial }: Step): boolean {
  return (ensuredIn(events.filter(isChange)).length > 0 || events.some(isTransfer)) && sealedSerial() < serial;
}

function writeTransfers({ events, serial, unwritten = [] }: Step): Promise<unknown>[] {
  return events.flatMap((event, index) => {
    if (!isTransfer(event)) return [];
    return unwritten.includes(index) ? takeBackGain(event, serial) : advanceTransfer(event, serial);
  });
}

/** Sends all of a step's writes that have not been made yet, at once. It is safe to call again at any point. */
export async function writeStep(step: Step): Promise<void> {
  const changes = eventsOf(step).filter(isChange);
  const wave = [...writeData(changes, step.serial), ...writeDown(step)];
  if (needsSeal(step)) wave.push(...writeStates(changes), ...writeTransfers(step));
  // One failed write, of a document deleted this instant perhaps, must not cut the others short.
  for (const result of await Promise.allSettled(wave))
    if (result.status === "rejected") console.warn("Embate |", result.reason);
}

export async function sealStep(step: Step): Promise<void> {
  if (needsSeal(step)) await inTime(game.user.setFlag("embate", "sealed", step.serial));
}
