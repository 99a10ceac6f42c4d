import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { itemDocuments } from "../../src/packs/documents.ts";
import { type Catalog, catalogOf, toActorData } from "../../src/text/statblock/actor-data.ts";
import { MAX_BYTES } from "../../src/text/statblock/problem.ts";
import { readStatblocks } from "../../src/text/statblock/read.ts";
import type { ItemData } from "../../src/text/statblock/sheet-code.ts";
import { ITEM_TYPES } from "../../src/text/statblock/vocabulary.ts";
import { isOneOf } from "../../src/rules/core/vocabulary.ts";
import { LANGUAGES } from "../languages.ts";
import { Failure, fill, reasonOf } from "./messages.ts";

/** The texts under `EMBATE.Statblock.Problem` in one language, by code. */
export type ProblemMessages = Record<string, string>;

/** Prints the statblocks in the one file that `args` names as a JSON list of actor data. */
export async function printStatblocks(args: string[], messages: ProblemMessages): Promise<void> {
  const options = { encoding: { type: "string" } } as const;
  const { values: given, positionals } = parseArgs({ args, options, allowPositionals: true, strict: false });
  const { encoding, ...unknown } = given;
  const [option] = Object.keys(unknown);
  if (option) throw new Failure("unknown", { argument: option.length > 1 ? `--${option}` : `-${option}` });
  if (typeof encoding === "boolean") throw new Failure("noEncoding");
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new Failure("oneFile");
  const reading = readStatblocks(await readToLimit(file), encoding);
  if (!reading.ok) {
    const { code, line, values } = reading.problem;
    throw new Failure("refused", { file, problem: fill(messages[code] ?? code, { ...values, line }) });
  }
  const catalog = compendiumCatalog();
  const actors = reading.statblocks.map((statblock) => toActorData(statblock, "npc", catalog));
  console.log(JSON.stringify(actors, null, 2));
}

/** There is no world here, but the system's own items are known by their names in every language. */
function compendiumCatalog(): Catalog {
  const items = LANGUAGES.flatMap(itemDocuments).filter(({ type }) => isOneOf(ITEM_TYPES, type));
  return catalogOf(items.map(({ name, type, img, system }) => ({ name, type, img, system }) as ItemData));
}

/** One byte past the limit is enough for the reader to refuse a file of any size. */
async function readToLimit(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: MAX_BYTES }));
  } catch (error) {
    const missing = error instanceof Error && "code" in error && error.code === "ENOENT";
    throw new Failure(missing ? "noFile" : "unreadable", { file, reason: reasonOf(error) });
  }
}
