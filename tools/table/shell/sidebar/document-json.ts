/** An actor or item as the JSON of Foundry's Export Data, and back. Needs no page. */
import { EMBEDDED_IN } from "../../core/changes.ts";
import { asData, asList, isPlain } from "../../core/objects.ts";
import type { Data } from "../../core/protocol.ts";
import { isNewerVersion } from "../../core/utils.ts";
import type { Word } from "../../wording.ts";
import type { Client, Doc } from "../client.ts";

type Scope = Pick<Client, "game" | "getDocumentClass">;

/** Foundry's `preserveOnImport`. */
const PRESERVED = ["_id", "sort", "ownership", "folder"];
const MAX_BYTES = 5_000_000;

/** Why a file was not imported: one of the table's words, and what goes in its gap. */
export class WrongFile extends Error {
  constructor(
    readonly word: Word,
    readonly detail: string = "",
  ) {
    super(word);
  }
}

function childrenOf(data: Data): [string, unknown][] {
  return ["Item", "ActiveEffect"].flatMap((name) =>
    asList<unknown>(data[EMBEDDED_IN[name] ?? ""]).map((child): [string, unknown] => [name, child]),
  );
}

/** Foundry takes data with no `coreVersion` for that of an ancient release, and migrates it. */
function stamp(data: Data, versions: Data): void {
  data._stats = { compendiumSource: null, duplicateSource: null, ...asData(data._stats), ...versions };
  if ("ownership" in data) data.ownership = { default: asData(data.ownership).default ?? 0 };
  for (const [, child] of childrenOf(data)) stamp(asData(child), versions);
}

export function exportDocument(entry: Doc, { game }: Scope): { fileName: string; text: string } {
  const { _id, sort: _sort, ...data } = entry.toObject();
  const versions = { coreVersion: game.version, systemId: game.system.id, systemVersion: game.system.version };
  stamp(data, versions);
  asData(data._stats).exportSource = { worldId: game.world.id, uuid: entry.uuid, ...versions };
  const slug = entry.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const fileName = `${["fvtt", entry.documentName, ...slug, entry.id].join("-")}.json`;
  return { fileName, text: JSON.stringify(data, null, 2) };
}

/** Windows editors add a byte order mark, or save as UTF-16 or in the local code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The English keys would mislead a detector. Portuguese never has three accented letters in a row.
    const cyrillic = new TextDecoder("windows-1251").decode(bytes);
    return /[А-я]{3}/.test(cyrillic) ? cyrillic : new TextDecoder("windows-1252").decode(bytes);
  }
}

async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MAX_BYTES) throw new WrongFile("fileTooLarge", String(MAX_BYTES / 1e6));
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return JSON.parse(decode(bytes));
  } catch (error) {
    throw new WrongFile("fileNotJson", (error as Error).message);
  }
}

/** Fields that this table does not know would be dropped without a word. */
function checkOrigin({ _stats, flags }: Data, { game }: Scope): void {
  // Before v13 the origin was a flag.
  const { system, ...flagged } = asData(asData(flags).exportSource);
  const origin: Data = { systemId: system, ...asData(_stats), ...flagged, ...asData(asData(_stats).exportSource) };
  const { systemId, systemVersion, coreVersion } = origin;
  if (typeof systemId === "string" && systemId !== game.system.id) throw new WrongFile("fileOfSystem", systemId);
  if (typeof systemVersion === "string" && isNewerVersion(systemVersion, game.system.version))
    throw new WrongFile("fileNewer", `${game.system.title} ${systemVersion}`);
  if (typeof coreVersion === "string" && parseInt(coreVersion) > game.release.generation)
    throw new WrongFile("fileNewer", `Foundry ${coreVersion}`);
}

function checkKind({ type }: Data, documentName: string, { game }: Scope): void {
  const kind = ["Actor", "Item"].find((name) => Object.hasOwn(game.system.documentTypes[name] ?? {}, String(type)));
  if (!kind) throw new WrongFile("fileOfType", String(type));
  if (kind !== documentName) throw new WrongFile(kind === "Actor" ? "fileOfActor" : "fileOfItem");
}

/** Each embedded document is built alone first, because its parent would only leave a wrong one out. */
function build(documentName: string, data: unknown, scope: Scope): Data {
  if (!isPlain(data)) throw new WrongFile("fileInvalid", `${documentName}: ${JSON.stringify(data)}`);
  const children = childrenOf(data);
  for (const [name, child] of children) build(name, child, scope);
  const ids = children.flatMap(([name, child]) => (asData(child)._id ? [`${name} ${String(asData(child)._id)}`] : []));
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new WrongFile("fileRepeats", repeated);
  try {
    return new (scope.getDocumentClass(documentName))(data).toObject();
  } catch (error) {
    throw new WrongFile(
      "fileInvalid",
      `${typeof data.name === "string" ? data.name : documentName}: ${(error as Error).message}`,
    );
  }
}

/** Replaces the document with the file's, in one write. False if the system or a module stopped it. */
export async function importDocument(entry: Doc, file: Blob, scope: Scope): Promise<boolean> {
  const data = await readJson(file);
  if (!isPlain(data) || typeof data.type !== "string" || !isPlain(data.system)) throw new WrongFile("fileNotExport");
  checkOrigin(data, scope);
  checkKind(data, entry.documentName, scope);
  for (const key of PRESERVED) delete data[key];
  const source = build(entry.documentName, data, scope);
  for (const key of PRESERVED) delete source[key];
  return Boolean(await entry.update(source, { diff: false, recursive: false }));
}
