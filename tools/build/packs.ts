import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import {
  actorDocuments,
  encounterDocuments,
  itemDocuments,
  packName,
  type PackDocument,
} from "../../src/packs/documents.ts";
import { LANGUAGES, type Language } from "../languages.ts";
import { encountersJournal, rulesJournal } from "./packs-journal.ts";

interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
}

function packsIn(language: Language): [name: string, documents: PackDocument[]][] {
  return [
    [packName("rules", language), [rulesJournal(language)]],
    [packName("characters", language), actorDocuments("character", language)],
    [packName("npcs", language), actorDocuments("npc", language)],
    [packName("items", language), itemDocuments(language)],
    [packName("encounters", language), [encountersJournal(language)]],
    [packName("fights", language), encounterDocuments(language)],
  ];
}

/** Foundry cannot load a document from a build newer than its own, so each claims the oldest that we support. */
function stamped(document: PackDocument, { id, version, compatibility }: Manifest): string {
  const stats = { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
  return JSON.stringify(document, (_, value?: Partial<PackDocument>) =>
    value?._key ? { ...value, _stats: Object.assign({}, stats, value._stats) } : value,
  );
}

async function countEntries(pack: string, scratch: string): Promise<number> {
  let count = 0;
  await extractPack(pack, scratch, {
    transformEntry() {
      count++;
      return false;
    },
  });
  return count;
}

async function writePack(pack: string, documents: PackDocument[], manifest: Manifest): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "embate-pack-"));
  try {
    for (const [index, document] of documents.entries())
      writeFileSync(join(scratch, `${index}.json`), stamped(document, manifest));
    await compilePack(scratch, pack);
    // The compiler skips in silence whatever it cannot file.
    const count = await countEntries(pack, scratch);
    if (count !== documents.length) throw new Error(`${pack} holds ${count} of its ${documents.length} documents.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function writePacks(dist: string): Promise<void> {
  const manifest: Manifest = JSON.parse(readFileSync("system.json", "utf8"));
  mkdirSync(`${dist}/packs`, { recursive: true });
  await Promise.all(
    LANGUAGES.flatMap(packsIn).map(([name, documents]) => writePack(`${dist}/packs/${name}`, documents, manifest)),
  );
}
