import { type StatblockActorData, toActorData } from "../../text/statblock/actor-data.ts";
import type { Statblock } from "../../text/statblock/check.ts";
import { MAX_BYTES, type Problem } from "../../text/statblock/problem.ts";
import { readStatblocks } from "../../text/statblock/read.ts";
import { plural, t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { describeRefusal, notify } from "../notices.ts";
import { catalogFor } from "./catalog.ts";

export function describeImportProblem({ code, line, values }: Problem): string {
  return t(`EMBATE.Statblock.Problem.${code}`, { ...values, line });
}

function refused(text: string): [] {
  notify("warn", text);
  return [];
}

/** Null, with a notice, for a file too large to be worth reading. */
export async function bytesOf(file: Blob): Promise<Uint8Array | null> {
  if (file.size <= MAX_BYTES) return new Uint8Array(await file.arrayBuffer());
  refused(t("EMBATE.Statblock.Problem.tooLarge"));
  return null;
}

/** Takes text, bytes or a file, and creates all of its actors or, with a notice, none. */
export async function importStatblocks(
  given: string | Uint8Array | Blob,
  { type = "npc", encoding }: { type?: string; encoding?: string } = {},
): Promise<Actor.Implementation[]> {
  if (!mayNarrate()) return [];
  if (type !== "npc" && type !== "character") return refused(describeRefusal({ reason: "malformed", name: "type" }));
  const isFile = typeof given === "object" && given !== null && "arrayBuffer" in given;
  const source = isFile ? await bytesOf(given) : given;
  if (isFile && !source) return [];
  const reading = readStatblocks(typeof source === "string" || ArrayBuffer.isView(source) ? source : "", encoding);
  return reading.ok ? createActors(reading.statblocks, type) : refused(describeImportProblem(reading.problem));
}

/** All of them or, with a notice, none. */
export async function createActors(
  statblocks: Statblock[],
  type: StatblockActorData["type"],
): Promise<Actor.Implementation[]> {
  const catalog = await catalogFor(statblocks.flatMap(({ items }) => items));
  const data = statblocks.map((statblock) => toActorData(statblock, type, catalog));
  const actors = await Actor.createDocuments(data as Actor.CreateData[]);
  if (actors.length < data.length) {
    // Foundry creates the rest when a module vetoes some, or their data is invalid.
    await Actor.deleteDocuments(actors.map(({ id }) => id));
    return refused(t("EMBATE.Import.vetoed"));
  }
  notify("info", plural("EMBATE.Import.created", actors.length));
  return actors;
}
