// Who is in a saved encounter: its rows with their actors, and the party that meets them.
import { placeOf, ROW_COUNTS, type EncounterRow } from "../../data/encounter-data.ts";
import { locate } from "../../data/participants.ts";
import { compareNames, formatList, t } from "../i18n.ts";
import { isCopied, type Entrant } from "../narrator/copies.ts";
import { describeRefusal } from "../notices.ts";

export type EncounterItem = Item.OfType<"encounter">;

export interface EncounterProblem {
  reason: "narrator-only" | "missing" | "malformed" | "no-enemy" | "cancelled";
  message: string;
}

export interface CastRequest {
  /** World actors or their uuids. Absent: the players' characters. */
  party?: unknown;
  /** A number for each row, in place of those that are stored. */
  counts?: unknown;
}

export interface Cast {
  encounter: EncounterItem;
  party: Required<Entrant>[];
  /** With the index of each one's row. Rows with 0 are left out. */
  npcs: (Required<Entrant> & { row: number })[];
}

export function isEncounter(given: unknown): given is EncounterItem {
  return given instanceof Item && given.type === "encounter";
}

export function rowsOf(encounter: EncounterItem): EncounterRow[] {
  return encounter.system.npcs.map((row) => ({ ...row }));
}

/** A uuid comes from stored data or from a macro, and Foundry throws on some that are malformed. */
async function documentAt(uuid: string): Promise<unknown> {
  return fromUuid(uuid).catch(() => null);
}

export async function npcAt(uuid: string): Promise<Actor.Implementation | null> {
  const actor = await documentAt(uuid);
  return actor instanceof Actor && actor.type === "npc" && !actor.isToken ? actor : null;
}

/** How many of it a row can hold. A linked NPC is one individual. */
export function mostOf(npc: Actor.Implementation): number {
  return isCopied(npc) ? ROW_COUNTS.max : 1;
}

export function characters(): Actor.Implementation[] {
  return game.actors.filter(({ type }) => type === "character").sort((a, b) => compareNames(a.name, b.name));
}

/** Before any player has a character, it is every character in the world. */
export function usualParty(): Actor.Implementation[] {
  const played = characters().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length ? played : characters();
}

export function malformed(name: string): EncounterProblem {
  return { reason: "malformed", message: describeRefusal({ reason: "malformed", name }) };
}

function partyFrom(given: unknown): Actor.Implementation[] | null {
  if (given == null) return usualParty();
  if (!Array.isArray(given)) return null;
  const actors = Array.from(
    given as unknown[],
    (each) => locate(each instanceof Actor ? each.uuid : String(each))?.actor,
  );
  return actors.every((actor): actor is Actor.Implementation => actor?.isToken === false) ? [...new Set(actors)] : null;
}

function areCounts(given: unknown, rows: EncounterRow[]): given is number[] {
  const isCount = (count: unknown): boolean =>
    Number.isInteger(count) && Number(count) >= 0 && Number(count) <= ROW_COUNTS.max;
  return Array.isArray(given) && given.length === rows.length && Array.from(given as unknown[]).every(isCount);
}

/** Takes an encounter or its uuid. Refuses one with a missing NPC, since the fight would not be the one that was prepared. */
export async function readCast(given: unknown, request: CastRequest): Promise<Cast | EncounterProblem> {
  if (!game.user.isGM) return { reason: "narrator-only", message: describeRefusal({ reason: "narrator-only" }) };
  const encounter = typeof given === "string" ? await documentAt(given) : given;
  if (!isEncounter(encounter)) return { reason: "missing", message: t("EMBATE.Encounter.notOne") };
  const rows = rowsOf(encounter);
  const counts = request.counts ?? rows.map(({ count }) => count);
  if (!areCounts(counts, rows)) return malformed("counts");
  const heroes = partyFrom(request.party);
  if (!heroes) return malformed("party");

  const npcs: Cast["npcs"] = [];
  const missing = new Set<string>();
  for (const [index, row] of rows.entries()) {
    const count = counts[index] ?? 0;
    const actor = count ? await npcAt(row.uuid) : null;
    if (count && !actor) missing.add(row.name || row.uuid);
    if (!actor) continue;
    const isListedTwice = heroes.includes(actor) || npcs.some((other) => other.actor === actor);
    const { side, hidden } = row;
    if (isCopied(actor)) npcs.push({ actor, count, side, place: placeOf(row), hidden, row: index });
    else if (!isListedTwice) npcs.push({ actor, count: 1, side, place: placeOf(row), hidden, row: index });
  }
  if (missing.size)
    return { reason: "missing", message: t("EMBATE.Encounter.someMissing", { names: formatList([...missing]) }) };
  if (!npcs.length) return { reason: "no-enemy", message: t("EMBATE.Encounter.empty") };
  const place = placeOf({ side: "party", place: encounter.system.partyPlace });
  return { encounter, npcs, party: heroes.map((actor) => ({ actor, count: 1, side: "party", place, hidden: false })) };
}
