import { tidyAreaNames } from "../../data/area-names.ts";
import { openBoard } from "../board/open-board.ts";
import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { enlist, obstacleTo, showInTracker } from "../narrator/start-fight.ts";
import { notify } from "../notices.ts";
import { malformed, readCast, type Cast, type CastRequest } from "./cast.ts";
import { startOnMap } from "./start-on-map.ts";

interface StartRequest extends CastRequest {
  /** `board`, or `map` for the scene in view. */
  on?: unknown;
}

/** A string is the reason why not. */
type Started = Combat.Implementation | string | undefined;

let latestStart: Promise<unknown> = Promise.resolve();

async function startOnBoard({ encounter, party, npcs }: Cast): Promise<Started> {
  const areaNames = tidyAreaNames(encounter.system.areaNames);
  // The board has two areas unless it is told otherwise, and a named one may have nobody in it.
  const areas = Math.max(2, ...Object.keys(areaNames).map((area) => Number(area) || 0));
  const embate = { board: true, encounter: encounter.uuid, grouped: encounter.system.grouped, areaNames, areas };
  const combat = await Combat.create({ scene: null, flags: { embate } });
  if (!combat) return undefined;
  await enlist(combat, [...party, ...npcs]);
  await showInTracker(combat);
  await openBoard(combat);
  return combat;
}

async function start(given: unknown, { on = "board", ...request }: StartRequest): Promise<Started> {
  if (on !== "board" && on !== "map") return malformed("on").message;
  const cast = await readCast(given, request);
  if ("message" in cast) return cast.message;
  const { encounter, party, npcs } = cast;
  const prepared = game.combats.find(
    (combat) => !combat.started && combat.getFlag("embate", "encounter") === encounter.uuid,
  );
  if (prepared) return t("EMBATE.Encounter.alreadyPrepared", { name: encounter.name });
  // The hidden get the last numbers, so that no gap in the others' gives them away.
  npcs.sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return obstacleTo([...party, ...npcs]) ?? (on === "map" ? startOnMap(cast) : startOnBoard(cast));
}

/** Sets an encounter up as a fight, ready for initiative. Null, with a notice, when refused. */
export async function startEncounter(
  encounter: unknown,
  request?: StartRequest | null,
): Promise<Combat.Implementation | null> {
  if (!mayNarrate()) return null;
  // One at a time, so that a second click finds the fight that the first one made.
  const starting = latestStart.then(() => start(encounter, request ?? {}));
  latestStart = Promise.allSettled([starting]);
  const started = await starting;
  if (typeof started !== "string") return started ?? null;
  notify("warn", started);
  return null;
}
