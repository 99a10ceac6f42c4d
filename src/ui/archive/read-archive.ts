// Finds the journal pages of archived fights, and reads them for the log.
import type { CardData } from "../../data/card-data.ts";
import { t } from "../i18n.ts";
import { sourcesInChat, type Sources, type Speech } from "../log/sources.ts";
import { notify } from "../notices.ts";
import { mapInSlices } from "../slices.ts";
import { cardFrom, unpack, type ArchiveFlag } from "./records.ts";

export type Page = JournalEntryPage.Implementation;

export function archiveOn(page: Page): ArchiveFlag | undefined {
  return page.getFlag("embate", "archive");
}

/** Those that this user may read. A fight that is still going on has none, whatever a page says. */
function readablePages(): { page: Page; archive: ArchiveFlag }[] {
  return game.journal.contents.flatMap(({ pages }) =>
    pages.contents.flatMap((page) => {
      const archive = archiveOn(page);
      const isReadable = archive?.combat && !game.combats.has(archive.combat) && mayRead(page);
      return isReadable ? { page, archive } : [];
    }),
  );
}

function mayRead(page: Page): boolean {
  return [page, page.parent].every((each) => each?.testUserPermission(game.user, "OBSERVER"));
}

/** When each began, by its combat's id. */
export function archivedFights(): Map<string, number> {
  return new Map(readablePages().map(({ archive }) => [archive.combat, archive.began]));
}

/** By message id. */
type Unpacked = [id: string, source: CardData | Speech | null][];

async function readPage(page: Page, { combat, records }: ArchiveFlag): Promise<Unpacked> {
  try {
    const list = await unpack(records);
    return await mapInSlices(list, (record) => [record.id, "steps" in record ? cardFrom(record, combat) : record]);
  } catch {
    notify("warn", t("EMBATE.Archive.damaged", { name: page.parent?.name ?? "" }));
    return [];
  }
}

/** The pages of the fight that was read last, by what they hold. An open log asks again at each change in the world. */
let unpacked = new Map<string, Promise<Unpacked>>();

/** What the journal and the chat hold of a fight. A later page replaces an earlier one's card, and the chat both. */
export async function sourcesOf(combat: string): Promise<Sources> {
  const pages = readablePages().filter(({ archive }) => archive.combat === combat);
  unpacked = new Map(
    pages.map(({ page, archive }) => [archive.records, unpacked.get(archive.records) ?? readPage(page, archive)]),
  );
  const all = new Map((await Promise.all(unpacked.values())).flat());
  const inChat = sourcesInChat(combat);
  for (const card of inChat.cards) all.set(card.parent.id ?? "", card);
  for (const speech of inChat.speeches) all.set(speech.id, speech);
  const sources = [...all.values()].filter((each) => each !== null);
  return { cards: sources.filter((each) => "steps" in each), speeches: sources.filter((each) => "line" in each) };
}
