// Writes a fight's journal entry. Pages are only ever added, so no write can replace what another has kept.
import { FORMAT } from "../../data/format.ts";
import { journalHtml } from "../../text/journal-log.ts";
import { t } from "../i18n.ts";
import { sectionsOf, sumsNote, toldByCard, toldBySpeech, type Told } from "../log/read-log.ts";
import { fightName } from "../log/sources.ts";
import { summaryOf } from "../log/summary.ts";
import type { FinishedFight } from "./finished-fights.ts";
import { archiveOn, type Page } from "./read-archive.ts";
import { cardFrom, pack, type MessageRecord } from "./records.ts";
import { mapInSlices } from "../slices.ts";

const RECORDS_PER_PAGE = 500;

/** The oldest, which is the same one for every narrator. An entry that a player can edit or delete keeps nothing safe. */
export function entryOf(combat: string): JournalEntry.Implementation | undefined {
  return game.journal.find(
    (entry) => !entry.hasPlayerOwner && entry.pages.some((page) => archiveOn(page)?.combat === combat),
  );
}

function archiveFolder(): Folder.Implementation | undefined {
  return game.folders.find((folder) => Boolean(folder.getFlag("embate", "archives")));
}

async function folderId(): Promise<string | null | undefined> {
  const data = {
    name: t("EMBATE.Archive.folder"),
    type: "JournalEntry",
    flags: { embate: { archives: true } },
  } as const;
  const made = archiveFolder() ? undefined : await Folder.create(data);
  if (made && made !== archiveFolder()) await made.delete();
  return archiveFolder()?.id;
}

/** What every player may see of a record, and what became of a card that an earlier page tells of. */
function publicly(json: string, combat: string, told: Set<string>): Told[] {
  const record = JSON.parse(json) as MessageRecord;
  if (!("steps" in record)) return toldBySpeech(record, true);
  const card = cardFrom(record, combat);
  return card ? toldByCard(card, { since: told.has(record.id) ? Infinity : undefined }, true) : [];
}

/** Adds records to a fight's entry, which is made if there is none. `held`: the ids of those that it has. */
export async function writeRecords(
  { combat, began }: FinishedFight,
  entry: JournalEntry.Implementation | undefined,
  records: string[],
  held: Set<string>,
): Promise<void> {
  const told = await mapInSlices(records, (json) => publicly(json, combat, held));
  const views = told.flat().flatMap(({ view }) => view ?? []);
  const last = Math.max(0, ...(entry?.pages.map(({ sort }) => sort) ?? []));
  const pages: JournalEntryPage.CreateData[] = [];
  for (let start = 0; start < records.length; start += RECORDS_PER_PAGE) {
    const end = start + RECORDS_PER_PAGE;
    const sections = sectionsOf(combat, told.slice(start, end).flat());
    if (!entry && end >= records.length && views.length) {
      const { heading, entries } = summaryOf(views);
      sections.push({ heading, entries: [...entries, ...sumsNote(views)] });
    }
    const number = (entry?.pages.size ?? 0) + pages.length + 1;
    const archive = { combat, began, format: FORMAT, records: await pack(records.slice(start, end)) };
    pages.push({
      name: `${t("EMBATE.Log.title")}${number > 1 ? ` ${number}` : ""}`,
      type: "text",
      sort: last + pages.length + 1,
      text: { content: `<p>[[/fightlog ${combat}]]</p>${journalHtml(sections)}` },
      flags: { embate: { archive } },
    });
  }
  // Every tab hears writes in one order, so of two narrators who wrote the same, the later one takes hers back.
  if (entry) {
    for (const page of (await entry.createEmbeddedDocuments("JournalEntryPage", pages)) ?? []) {
      const isSame = (other: Page): boolean => archiveOn(other)?.records === archiveOn(page)?.records;
      if (entry.pages.find(isSame) !== page) await page.delete();
    }
    return;
  }
  // That a fight took place out of the players' sight is a secret too.
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: told.some((each) => each.length) ? OBSERVER : NONE };
  const made = await JournalEntry.create({ name: fightName(began), folder: await folderId(), ownership, pages });
  if (made && made !== entryOf(combat)) await made.delete();
}
