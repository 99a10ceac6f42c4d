// Folds fights into the journal. A message is deleted only once it has been read back from there, as it now is, so the
// work can be cut short anywhere and begun again.
import { cardOf } from "../../data/card-data.ts";
import { refereeStatus } from "../../referee/send.ts";
import { t } from "../i18n.ts";
import { messagesOf, serialOf } from "../log/sources.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { finishedFights, mustStay, type FinishedFight } from "./finished-fights.ts";
import { archiveOn, type Page } from "./read-archive.ts";
import { recordOf, unpack } from "./records.ts";
import { mapInSlices } from "../slices.ts";
import { entryOf, writeRecords } from "./write-entry.ts";

type Message = ChatMessage.Implementation;

export interface Archived {
  combat: string;
  /** The uuid of its journal entry, or null if that could not be written. */
  entry: string | null;
  /** False while the chat has cards of it that should have gone. */
  ok: boolean;
}

const BATCH = 100;
/** A quiet fight takes three: one writes, one deletes, and one finds nothing changed. */
const MOST_PASSES = 8;

/** By message id: its latest record, and the page that holds it. */
async function readBack(
  entry: JournalEntry.Implementation | undefined,
): Promise<Map<string, { json: string; page: Page }>> {
  const held = new Map<string, { json: string; page: Page }>();
  for (const page of entry?.pages.contents ?? []) {
    // A damaged page holds nothing.
    const records = await unpack(archiveOn(page)?.records ?? "").catch(() => []);
    for (const record of records) held.set(record.id, { json: JSON.stringify(record), page });
  }
  return held;
}

function isInChat({ id }: Message): boolean {
  return game.messages.has(id ?? "");
}

function warn(error: unknown): void {
  console.warn("Embate |", error);
}

/** Tells whether nothing is left to do. */
async function fold(fight: FinishedFight, onDeleted: (count: number) => void): Promise<boolean> {
  const { combat } = fight;
  // Deleted messages stay here: a card may have changed, or the entry gone, while their deletion was on the way.
  const deleted: Message[] = [];
  // A deleted line can no longer be checked against its card, so it keeps the record that it had.
  const lines = new Map<Message, string | undefined>();
  let written: string[] = [];
  for (let pass = 0; pass < MOST_PASSES && !refereeStatus(); pass++) {
    const messages = [...messagesOf(combat), ...deleted].sort((a, b) => serialOf(a) - serialOf(b));
    const entry = entryOf(combat);
    const held = await readBack(entry);
    const unsaved = (message: Message): string[] => {
      const json = !isInChat(message) && lines.has(message) ? lines.get(message) : recordOf(message);
      const { json: saved, page } = held.get(message.id ?? "") ?? {};
      return !json || (json === saved && entryOf(combat)?.pages.has(page?.id ?? "")) ? [] : [json];
    };
    const records = (await mapInSlices(messages, unsaved)).flat();
    if (records.length) {
      // The same once more: a module has vetoed the write, or spoilt it.
      if (records.length === written.length && records.every((json, index) => json === written[index])) return false;
      written = records;
      await writeRecords(fight, entry, records, new Set(held.keys()));
      continue;
    }
    written = [];
    // A player's line is believed only while its card is there, so lines go first.
    messages.sort((a, b) => Number(Boolean(cardOf(a))) - Number(Boolean(cardOf(b))));
    let [isDone, isStuck] = [true, true];
    for (let start = 0; start < messages.length; start += BATCH) {
      if (refereeStatus() || game.combats.has(combat)) return false;
      const spare = messages.slice(start, start + BATCH).filter((each) => isInChat(each) && !mustStay(each));
      const batch = spare.filter((each) => !unsaved(each).length);
      for (const each of batch) if (!cardOf(each)) lines.set(each, recordOf(each));
      // It fails if another narrator has just deleted one of them.
      await ChatMessage.implementation.deleteDocuments(batch.map(({ id }) => id ?? "")).catch(warn);
      const gone = batch.filter((each) => !isInChat(each));
      deleted.push(...gone);
      onDeleted(gone.length);
      isDone &&= !spare.length;
      isStuck &&= !gone.length && batch.length === spare.length;
    }
    if (isDone || isStuck) return isDone;
  }
  return false;
}

let running: Promise<unknown> = Promise.resolve();

/** Archives these combats, or else all that have ended, and asks nothing. One call waits for another. */
export function archiveFights(combats?: unknown[], onDeleted = (_count: number): void => {}): Promise<Archived[]> {
  const work = async (): Promise<Archived[]> => {
    if (!mayNarrate()) return [];
    // With nobody refereeing, the latest card may be half written.
    const status = refereeStatus();
    if (status) notify("warn", t(`EMBATE.Line.${status}`));
    const results: Archived[] = [];
    for (const fight of (await finishedFights(combats)).reverse()) {
      const ok = Boolean(await fold(fight, onDeleted).catch(warn));
      results.push({ combat: fight.combat, entry: entryOf(fight.combat)?.uuid ?? null, ok });
    }
    return results;
  };
  const result = running.then(work, work);
  running = result;
  return result;
}
