import { FORMAT } from "../format.ts";
import type { Migration } from "./list.ts";

/** What the runner needs of any document, valid or not. */
interface Stored {
  documentName: string;
  uuid: string;
  collections?: Record<string, Shelf>;
  actor?: Stored | null;
  actorLink?: boolean;
  toObject(): Record<string, unknown>;
  update(changes: object, options: { diff: boolean; render: boolean }): Promise<unknown>;
}

interface Shelf extends Iterable<Stored> {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): Stored;
}

export interface Progress {
  done: number;
  total: number;
  failed: number;
}

/** How the runner keeps to the line. */
export interface Pace {
  /** Gives a wait for the server its time limit, and throws when that is reached. */
  wait<T>(work: Promise<T>): Promise<T>;
  /** False once another tab has taken the work over. */
  mayGoOn(): boolean;
}

const KINDS_IN_PACKS = ["Actor", "Item", "Scene"];
const EMBEDDED = ["items", "effects", "tokens", "combatants"];
let report: (progress: Progress) => void = () => {};

export function watchMigration(watcher: (progress: Progress) => void): void {
  report = watcher;
}

function everythingOn(collection: object): Stored[] {
  const shelf = collection as Shelf;
  return [...shelf, ...[...shelf.invalidDocumentIds].map((id) => shelf.getInvalid(id))];
}

/** Actors come before scenes, so that a token is left with only what it has of its own to migrate. */
async function topDocuments(pace: Pace): Promise<Stored[]> {
  const packs = game.packs.filter((pack) => !pack.locked && KINDS_IN_PACKS.includes(pack.documentName));
  for (const pack of packs) await pace.wait(pack.getDocuments());
  return [game.actors, game.items, game.scenes, game.combats, game.messages, ...packs].flatMap(everythingOn);
}

async function save(document: Stored, migration: Migration): Promise<boolean> {
  try {
    const changes = migration[document.documentName as keyof Migration]?.(document.toObject(), document);
    // `migrateData` may have made the same change in memory, and a diff would then leave it out.
    if (changes && !(await document.update(changes, { diff: false, render: false }))) throw new Error("Not saved.");
    return true;
  } catch (error) {
    console.error("Embate |", document.uuid, error);
    return false;
  }
}

/** Returns how many of the document and those inside it could not be migrated. */
async function migrate(document: Stored, migration: Migration, pace: Pace): Promise<number> {
  let failed = (await pace.wait(save(document, migration))) ? 0 : 1;
  const inside = EMBEDDED.flatMap((name) => document.collections?.[name] ?? []).flatMap(everythingOn);
  if (document.documentName === "Token" && !document.actorLink && document.actor) inside.push(document.actor);
  for (const child of inside) failed += await migrate(child, migration, pace);
  return failed;
}

async function applyEverywhere(migration: Migration, pace: Pace): Promise<boolean> {
  const documents = await topDocuments(pace);
  let failed = 0;
  for (const [done, document] of documents.entries()) {
    report({ done, total: documents.length, failed });
    if (!pace.mayGoOn()) return false;
    failed += await migrate(document, migration, pace);
  }
  report({ done: documents.length, total: documents.length, failed });
  return !failed;
}

/** Each format's number is stored last, so whatever was interrupted or failed is tried again at the next load. */
export async function migrateWorld(migrations: Migration[], pace: Pace): Promise<void> {
  const stored = game.settings.get("embate", "format");
  // A new world holds nothing old.
  if (!stored) {
    await pace.wait(game.settings.set("embate", "format", FORMAT));
    return;
  }
  for (const [index, migration] of migrations.slice(stored - 1).entries()) {
    const changesAnything = Object.keys(migration).length > 0;
    if (changesAnything && !(await applyEverywhere(migration, pace))) return;
    await pace.wait(game.settings.set("embate", "format", stored + index + 1));
  }
}
