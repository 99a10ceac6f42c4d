import { ROW_COUNTS } from "../../data/encounter-data.ts";
import { worldRules } from "../../data/settings.ts";
import type { Fighter } from "../../rules/core/fight.ts";
import { balance, DIFFICULTIES, type Balance, type Difficulty, type Stock } from "../../rules/forecast/balance.ts";
import { readEntrant, type Placed } from "../forecast/entrants.ts";
import { problemOfSides, type ForecastProblem } from "../forecast/run-forecast.ts";
import { t } from "../i18n.ts";
import { isCopied } from "../narrator/copies.ts";
import { inSlices } from "../slices.ts";
import { malformed, readCast, rowsOf, type Cast, type CastRequest, type EncounterProblem } from "./cast.ts";

export interface BalanceRequest extends CastRequest {
  difficulty?: unknown;
  /** Unless false, the party is counted as it would be after a rest. */
  rested?: unknown;
  signal?: AbortSignal;
  /** From 0 to 1. The search may well end sooner. */
  onProgress?: (share: number) => void;
}

export function isDifficulty(given: unknown): given is Difficulty {
  return typeof given === "string" && Object.hasOwn(DIFFICULTIES, given);
}

/** Everyone in an encounter, as a forecast takes them. */
export function entrantsOf({ encounter, party, npcs }: Cast, isRested: boolean): Placed[] {
  const inGroup = (npc: Placed): Placed => ({ ...npc, group: `${npc.actor.uuid} ${npc.side}` });
  return [...party.map((hero) => ({ ...hero, isRested })), ...(encounter.system.grouped ? npcs.map(inGroup) : npcs)];
}

/** An individual is neither multiplied nor left out. */
function stockOf({ actor, count }: Placed): Stock {
  return isCopied(actor) ? { count, least: 0, most: ROW_COUNTS.max } : { count, least: count, most: count };
}

/** Finds a number for each of an encounter's rows, and changes nothing. Only the enemies' numbers differ from hers. */
export async function balanceEncounter(
  encounter: unknown,
  request?: BalanceRequest | null,
): Promise<Balance | (EncounterProblem | ForecastProblem)> {
  const { difficulty, rested, signal, onProgress, ...who } = request ?? {};
  const cast = await readCast(encounter, who);
  if ("message" in cast) return cast;
  if (!isDifficulty(difficulty)) return malformed("difficulty");
  if (onProgress != null && typeof onProgress !== "function") return malformed("onProgress");

  const rules = worldRules();
  const entrants = entrantsOf(cast, rested !== false);
  const enemies = entrants.filter(({ side }) => side === "enemy");
  const makers = entrants.map((entrant, index) => ({ entrant, make: readEntrant(entrant, index, rules) }));
  const countOf = (entrant: Placed, counts: number[]): number => counts[enemies.indexOf(entrant)] ?? entrant.count;
  const fightersFor = (counts: number[]): Fighter[] =>
    makers.flatMap(({ entrant, make }) => make(countOf(entrant, counts)));
  const problem = problemOfSides(fightersFor([]));
  if (problem) return problem;

  const rows = rowsOf(cast.encounter);
  const search = balance({ rules, difficulty, stocks: enemies.map(stockOf), fightersFor });
  let step = search.next();
  await inSlices(
    () => !step.done && !(step = search.next()).done,
    () => step.done || onProgress?.(step.value),
    signal,
  );
  if (!step.done) return { reason: "cancelled", message: t("EMBATE.Encounter.cancelled") };
  const { counts } = step.value;
  const countAt = (index: number): number => {
    const entrant = entrants.find((each) => "row" in each && each.row === index);
    return entrant ? countOf(entrant, counts) : 0;
  };
  return { ...step.value, counts: rows.map((_, index) => countAt(index)) };
}
