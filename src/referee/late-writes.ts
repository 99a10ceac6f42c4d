// A tab can lose the lead while one of its writes is held up on the line. When that write arrives after the new leader
// has started work, the new leader takes it back.
import type { Step } from "../data/card-data.ts";
import { isChange } from "../rules/changes/table.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import { retractStep, type CardOptions } from "./post-card.ts";
import { queue } from "./queue.ts";
import { receiversOf } from "./write-data.ts";
import type { TransferOptions } from "./write-transfers.ts";

const { deepClone, flattenObject, getProperty } = foundry.utils;

type Fields = Record<string, unknown>;

interface Receiver {
  uuid: string;
  _source: Fields;
  update(changes: Fields, options: Fields): Promise<unknown>;
}

interface Watched {
  receiver: Receiver;
  /** Its data before the latest update. */
  source: Fields;
  /** By path: the values that a late write has replaced. */
  lost: Fields;
}

const RECEIPT = "flags.embate.receipt";

/** Only the old leader's last step can still have writes on their way. */
let inherited = { serial: 0, isFinished: false, watched: new Map<string, Watched>() };

export function expectLateWrites(step: Step | undefined): void {
  const receivers = receiversOf((step?.events ?? []).filter(isChange)) as unknown as Receiver[];
  const watched = receivers.map((receiver) => ({ receiver, source: deepClone(receiver._source), lost: {} }));
  inherited = {
    serial: step?.serial ?? 0,
    isFinished: false,
    watched: new Map(watched.map((each) => [each.receiver.uuid, each])),
  };
}

export function noteFinished({ serial }: Step): void {
  if (serial === inherited.serial) inherited.isFinished = true;
}

export async function restoreOverwritten(): Promise<void> {
  for (const watched of inherited.watched.values()) {
    const { receiver, lost } = watched;
    if (!Object.keys(lost).length || !workingTerm()) continue;
    watched.lost = {};
    await inTime(receiver.update(lost, { diff: false, embateRepair: true }));
  }
}

function onUpdate(receiver: Receiver, changes: Fields, options: Fields): void {
  const watched = inherited.watched.get(receiver.uuid);
  if (!watched || !workingTerm()) return;
  const isLate =
    options.embateSerial === inherited.serial && Number(getProperty(watched.source, RECEIPT)) >= inherited.serial;
  for (const [path, value] of Object.entries(flattenObject(changes))) {
    const before: unknown = getProperty(watched.source, path);
    if (!isLate) delete watched.lost[path];
    else if (before !== undefined && JSON.stringify(before) !== JSON.stringify(value)) watched.lost[path] ??= before;
  }
  Object.assign(watched, { receiver, source: deepClone(receiver._source) });
  if (isLate) queue.addUrgent(restoreOverwritten);
}

/** Until the step is finished, a late half of its transfer only saves the new leader from making it. */
function isLateTransfer({ embateSerial, embateTerm }: Partial<TransferOptions>): boolean {
  const term = workingTerm();
  return (
    Boolean(term && embateTerm) && embateTerm !== term && inherited.isFinished && embateSerial === inherited.serial
  );
}

function repairFirst(write: () => Promise<unknown>): void {
  queue.addFirst(async () => {
    await inTime(write());
  });
}

function watchLateItems(): void {
  const repair = { render: true, embateRepair: true };
  Hooks.on("createItem", (item, options) => {
    if (isLateTransfer(options as Partial<TransferOptions>)) repairFirst(() => item.delete(repair));
  });
  Hooks.on("deleteItem", (item, options) => {
    const { actor } = item;
    if (!actor || !isLateTransfer(options as Partial<TransferOptions>)) return;
    repairFirst(() => actor.createEmbeddedDocuments("Item", [item.toObject()], { ...repair, keepId: true }));
  });
}

function onCardWrite(message: ChatMessage.Implementation, { embateStep }: CardOptions, userId: string): void {
  const term = workingTerm();
  if (!embateStep || !term || embateStep.term === term || !game.users.get(userId)?.isGM) return;
  // At once, since a new leader would take the step for a true one.
  const retracting = retractStep(message.id ?? "", embateStep.serial);
  retracting.catch(() => {});
  queue.addFirst(() => retracting);
}

export function watchLateWrites(): void {
  watchLateItems();
  Hooks.on("createChatMessage", (message, options, userId) => onCardWrite(message, options as CardOptions, userId));
  Hooks.on("updateChatMessage", (message, _changes, options, userId) =>
    onCardWrite(message, options as CardOptions, userId),
  );
  for (const hook of ["updateActor", "updateItem", "updateCombatant"] as const) Hooks.on(hook, onUpdate as () => void);
}
