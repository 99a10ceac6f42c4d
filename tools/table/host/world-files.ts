/**
 * The two files of a saved world. `world.json` is only ever replaced whole. It names a journal, which has a line for
 * each write since then, so that a journal is never played onto a world that already holds it.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import embate from "../../../package.json" with { type: "json" };
import { Failure, reasonOf } from "../../cli/messages.ts";
import type { Generation, Write } from "../core/protocol.ts";
import { isNewerVersion } from "../core/utils.ts";
import type { StoredWorld } from "../server/world-server.ts";

export const WORLD_FILE = "world.json";
export const JOURNAL_NAME = /^changes-[a-z\d]+\.jsonl$/;
const { version } = embate;
const KIND = "Embate practice table";
const LINE_START = '{"write":';

const Header = v.object({ kind: v.literal(KIND), version: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+/)) });
const Documents = v.array(v.object({ _id: v.string() }));
const WorldFile = v.object({
  ...Header.entries,
  generation: v.picklist([13, 14]),
  journal: v.pipe(v.string(), v.regex(JOURNAL_NAME)),
  world: v.object({
    id: v.string(),
    title: v.string(),
    documents: v.objectWithRest({ User: v.pipe(Documents, v.nonEmpty()) }, Documents),
  }),
  changedPacks: v.record(v.string(), Documents),
});
const Line = v.object({
  write: v.object({
    action: v.picklist(["create", "update", "delete"]),
    documentName: v.string(),
    parents: v.array(v.tuple([v.string(), v.string()])),
    pack: v.optional(v.string()),
    entries: Documents,
    options: v.object({}),
  }),
});

export interface SavedWorld extends StoredWorld {
  /** Of the Embate that saved it. */
  version: string;
  generation: Generation;
  journal: string;
  writes: Write[];
  /** Of the journal, only its whole lines count. */
  bytes: { world: number; journal: number };
}

export function worldText(stored: StoredWorld, generation: Generation, journal: string): string {
  return JSON.stringify({ kind: KIND, version, generation, journal, ...stored });
}

/** Throws on a write that could not be read back. */
export function journalLine(write: Write): string {
  v.assert(Line, { write });
  return `${JSON.stringify({ write })}\n`;
}

function read(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new Failure("worldUnreadable", { file, reason: reasonOf(error) });
  }
}

function parse(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}

function readJournal(file: string): { writes: Write[]; length: number } {
  const bytes = existsSync(file) ? read(file) : Buffer.alloc(0);
  const writes: Write[] = [];
  const damage = (): Failure => new Failure("journalDamaged", { file, line: writes.length + 1 });
  let length = 0;
  for (let end = bytes.indexOf("\n"); end >= 0; end = bytes.indexOf("\n", length)) {
    try {
      const line = parse(bytes.subarray(length, end));
      v.assert(Line, line);
      writes.push(line.write as Write);
    } catch {
      throw damage();
    }
    length = end + 1;
  }
  // A kill may cut the last line short, and a power cut may leave zeros. No page was told that it was saved.
  const [rest = ""] = bytes.toString("utf8", length, length + LINE_START.length).split("\0");
  if (!LINE_START.startsWith(rest)) throw damage();
  return { writes, length };
}

function readWorldFile(file: string, bytes: Buffer): Omit<SavedWorld, "writes" | "bytes"> {
  if (bytes.length === 0) throw new Failure("worldEmpty", { file });
  let data: unknown;
  try {
    data = parse(bytes);
  } catch (error) {
    throw new Failure("worldNotJson", { file, reason: reasonOf(error).replace(/\p{Cc}/gu, "�") });
  }
  if (Object(data).kind !== KIND) throw new Failure("worldForeign", { file });
  if (v.is(Header, data) && isNewerVersion(data.version, version))
    throw new Failure("worldNewer", { file, saved: data.version, version });
  const [issue] = v.safeParse(WorldFile, data, { abortEarly: true }).issues ?? [];
  if (issue) throw new Failure("worldDamaged", { file, path: v.getDotPath(issue) ?? "" });
  return data as SavedWorld;
}

/** Undefined if the folder holds no world. Changes nothing. */
export function readWorld(folder: string): SavedWorld | undefined {
  const file = join(folder, WORLD_FILE);
  if (!existsSync(file)) return undefined;
  const bytes = read(file);
  const saved = readWorldFile(file, bytes);
  const { writes, length } = readJournal(join(folder, saved.journal));
  return { ...saved, writes, bytes: { world: bytes.length, journal: length } };
}
