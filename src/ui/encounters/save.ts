// A fight, or the line-up of a forecast, becomes a saved encounter.
import { areaNames } from "../../data/area-names.ts";
import type { EncounterRow } from "../../data/encounter-data.ts";
import { isGrouped } from "../../data/groups.ts";
import { isHidden, locate, type Participant } from "../../data/participants.ts";
import { usesBoard } from "../../data/seats.ts";
import { footprintOf, type Footprint } from "../../map/footprint.ts";
import { rangeIgnoringWalls } from "../../map/range.ts";
import type { Fighter } from "../../rules/core/fight.ts";
import { startingPlace } from "../../rules/core/zones.ts";
import { hasFled } from "../../world/fled.ts";
import { chosenFighters, readEncounter, type Encounter, type ForecastSource } from "../forecast/encounter.ts";
import { badNumbers, sourceProblem } from "../forecast/run-forecast.ts";
import { t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { originalOf } from "../narrator/copies.ts";
import { notify } from "../notices.ts";
import { isEncounter, mostOf, npcAt, type EncounterItem } from "./cast.ts";

/** On a map everyone stands apart, so only the zone to the nearest hero is kept. */
function placeOnMap({ rules }: Encounter, heroes: Fighter[], fighter: Fighter): string {
  const footprintsOf = (fighters: Fighter[]): Footprint[] =>
    fighters.flatMap(({ id }) => locate(id)?.token ?? []).map((token) => footprintOf(token));
  const [here] = footprintsOf([fighter]);
  const zones = here ? footprintsOf(heroes).map((hero) => rangeIgnoringWalls(rules, hero, here).zone) : [];
  if (zones.includes("near")) return "1a";
  return zones.includes("close") || !zones.length ? "1b" : "2a";
}

/** Whoever has fled is off the board, which is no place to start. */
function placeOnBoard({ id, seat, side }: Fighter): string {
  const { actor, combatant } = locate(id) ?? {};
  if (actor && combatant && hasFled(actor)) return startingPlace(combatant.system.currentSide);
  return seat?.place ?? startingPlace(side);
}

/** Rows of one NPC count together. */
function nameFor(npcs: EncounterRow[]): string {
  const counts = new Map<string, number>();
  for (const { name, count } of npcs) counts.set(name, (counts.get(name) ?? 0) + count);
  return [...counts].map(([name, count]) => `${name} ×${count}`).join(", ");
}

/** A creature with several turns in a round has a combatant for each, and is saved once. */
function isExtraTurn({ actor, combatant }: Participant): boolean {
  return Boolean(combatant && combatant !== combatant.parent?.turns.find((each) => each.actor === actor));
}

async function rowsFor(
  lineUp: Encounter,
  fighters: Fighter[],
  placeOf: (npc: Fighter) => string,
): Promise<EncounterRow[]> {
  const rows = new Map<string, EncounterRow>();
  for (const fighter of fighters) {
    const actor = lineUp.actorOf(fighter);
    if (actor?.type !== "npc") continue;
    const original = (await npcAt(originalOf(actor))) ?? actor;
    const participant = lineUp.combat && locate(fighter.id);
    if (participant && isExtraTurn(participant)) continue;
    const isWaiting = participant?.combatant?.getFlag("embate", "waitsUnseen");
    const kind = {
      uuid: original.uuid,
      name: original.name,
      side: participant?.combatant?.system.currentSide ?? fighter.side,
      place: placeOf(fighter),
      hidden: participant ? isHidden(participant) && !isWaiting : Boolean(fighter.secret),
    };
    const key = JSON.stringify(kind);
    rows.set(key, { ...kind, count: Math.min(mostOf(original), (rows.get(key)?.count ?? 0) + 1) });
  }
  return [...rows.values()];
}

/** With `counts` it takes a forecast's numbers, and without them every NPC, Down or not. Null, with a notice, when refused. */
export async function saveLineUp(
  lineUp: Encounter,
  { name, counts }: { name?: unknown; counts?: Record<string, number> },
): Promise<EncounterItem | null> {
  if (!mayNarrate()) return null;
  const problem = badNumbers(lineUp, { counts });
  const heroes = lineUp.fighters.filter((fighter) => lineUp.actorOf(fighter)?.type === "character");
  const isOnMap = Boolean(lineUp.combat && !usesBoard(lineUp.combat));
  const placeOf = (fighter: Fighter): string => (isOnMap ? placeOnMap(lineUp, heroes, fighter) : placeOnBoard(fighter));
  const npcs = problem ? [] : await rowsFor(lineUp, counts ? chosenFighters(lineUp, counts) : lineUp.fighters, placeOf);
  if (!npcs.length) {
    notify("warn", problem?.message ?? t("EMBATE.Encounter.nothingToSave"));
    return null;
  }
  const created: unknown = await Item.implementation.create({
    name: (typeof name === "string" && name.trim()) || nameFor(npcs),
    type: "encounter",
    system: {
      npcs,
      partyPlace: heroes[0] && !isOnMap ? placeOf(heroes[0]) : startingPlace("party"),
      grouped: isGrouped(lineUp.combat) || lineUp.fighters.some(({ seat }) => seat?.group),
      areaNames: areaNames(lineUp.combat),
    },
  });
  return isEncounter(created) ? created : null;
}

export async function saveEncounter(
  source: ForecastSource,
  options?: { name?: unknown } | null,
): Promise<EncounterItem | null> {
  const problem = sourceProblem(source);
  if (!problem) return saveLineUp(readEncounter(source), { name: options?.name });
  notify("warn", problem.message);
  return null;
}

/** For the buttons: the sheet is where she names it. */
export async function openSaved(saving: Promise<EncounterItem | null>): Promise<void> {
  const sheet = (await saving)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
