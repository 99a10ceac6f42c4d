import { isDown, type Fighter } from "../../rules/core/fight.ts";
import { Forecaster, type Forecast } from "../../rules/forecast/forecast.ts";
import { t } from "../i18n.ts";
import { describeRefusal } from "../notices.ts";
import { inSlices } from "../slices.ts";
import { describeLimits } from "../typed-number.ts";
import { muster, readEncounter, type Encounter, type ForecastSource } from "./encounter.ts";

export interface ForecastRequest {
  seed?: number;
  fights?: number;
  /** How many of each kind of NPC fight, by the uuid of its first. 0 leaves anyone out. */
  counts?: Record<string, number>;
  /** Aborting stops early, with the forecast of the fights played so far. */
  signal?: AbortSignal;
  onProgress?: (played: number, fights: number) => void;
}

export interface ForecastProblem {
  reason: "narrator-only" | "no-source" | "no-party" | "no-enemy" | "bad-number" | "too-many";
  message: string;
  /** `seed`, `fights` or a key of `counts`. */
  field?: string;
}

const LIMITS = { seed: 999_999_999, fights: 100_000, count: 50, fighters: 200 } as const;
/** More than may fight, because some may be Down, neutral or left out. */
const MOST_LISTED = 1000;

function malformed(field: string): ForecastProblem {
  return { reason: "bad-number", field, message: describeRefusal({ reason: "malformed", name: field }) };
}

function badNumber(field: string, name: string, value: unknown, min: number, max: number): ForecastProblem | null {
  if (value === undefined || (Number.isInteger(value) && Number(value) >= min && Number(value) <= max)) return null;
  return {
    reason: "bad-number",
    field,
    message: describeLimits(name, { min, max }),
  };
}

export function badNumbers(
  { troops }: Encounter,
  { seed, fights, counts = {} }: ForecastRequest,
): ForecastProblem | null {
  const problems = Object.entries(counts).map(([id, count]): ForecastProblem | null => {
    const troop = troops.find((each) => each.id === id);
    if (!troop) return malformed(id);
    return badNumber(id, troop.name, count, 0, troop.isNpc ? Math.max(LIMITS.count, troop.count) : 1);
  });
  return (
    problems.find(Boolean) ??
    badNumber("fights", t("EMBATE.Forecast.fights"), fights, 1, LIMITS.fights) ??
    badNumber("seed", t("EMBATE.Forecast.seed"), seed, 0, LIMITS.seed)
  );
}

function tooMany(): ForecastProblem {
  return { reason: "too-many", message: t("EMBATE.Forecast.tooMany", { max: LIMITS.fighters }) };
}

export function sourceProblem(source: unknown): ForecastProblem | null {
  if (!game.user.isGM) return { reason: "narrator-only", message: describeRefusal({ reason: "narrator-only" }) };
  const { combat, actors }: { combat?: unknown; actors?: unknown } = Object(source);
  const isUsable = combat instanceof Combat || (Array.isArray(actors) && !("combat" in Object(source)));
  if (!isUsable) return { reason: "no-source", message: t("EMBATE.Forecast.noSource") };
  // Counted before anyone is read, which is slow.
  const listed = combat instanceof Combat ? combat.combatants.size : (actors as unknown[]).length;
  return listed > MOST_LISTED ? tooMany() : null;
}

export function problemOfSides(fighters: Fighter[]): ForecastProblem | null {
  const standing = fighters.filter((each) => each.side !== "neutral" && !isDown(each)).map(({ side }) => side);
  if (!standing.includes("party")) return { reason: "no-party", message: t("EMBATE.Forecast.noParty") };
  if (!standing.includes("enemy")) return { reason: "no-enemy", message: t("EMBATE.Forecast.noEnemy") };
  return standing.length > LIMITS.fighters ? tooMany() : null;
}

export async function runForecast(encounter: Encounter, request: ForecastRequest): Promise<Forecast | ForecastProblem> {
  const problem = badNumbers(encounter, request);
  if (problem) return problem;
  const { seed, fights, counts = {}, signal, onProgress } = request;
  const wanted = encounter.troops.reduce((sum, { id, count }) => sum + (counts[id] ?? count), 0);
  if (wanted > MOST_LISTED) return tooMany();
  const fighters = muster(encounter, counts);
  const lopsided = problemOfSides(fighters);
  if (lopsided) return lopsided;

  const forecaster = new Forecaster(encounter.rules, fighters, { seed, fights, waiting: encounter.waiting });
  await inSlices(
    () => forecaster.advance(),
    () => onProgress?.(forecaster.played, forecaster.fights),
    signal,
  );
  return forecaster.result();
}

/** The forecast without its window, for narrators' macros. */
export async function forecastFor(
  source: ForecastSource,
  request?: ForecastRequest | null,
): Promise<Forecast | ForecastProblem> {
  const { seed, fights, counts, signal, onProgress } = request ?? {};
  const isRecord = typeof counts === "object" && !Array.isArray(counts);
  if (counts != null && !isRecord) return malformed("counts");
  if (onProgress != null && typeof onProgress !== "function") return malformed("onProgress");
  const options = { seed, fights, counts: counts ?? {}, signal, onProgress };
  return sourceProblem(source) ?? runForecast(readEncounter(source), options);
}
