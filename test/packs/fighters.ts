// The compendia's actors and items as the rules see them, read from their source with no table.
import { readFileSync } from "node:fs";
import { readItem } from "../../src/data/read-item.ts";
import { CHARACTERS } from "../../src/packs/characters.ts";
import { actorDocuments, encounterDocuments, itemDocuments } from "../../src/packs/documents.ts";
import { idOf } from "../../src/packs/entries.ts";
import { NPCS } from "../../src/packs/npcs.ts";
import { createFighter, rulesOf } from "../../src/rules/index.ts";

const TEMPLATE = JSON.parse(readFileSync("template.json", "utf8"));

function withDefaults(defaults, given) {
  if (given === undefined) return defaults;
  if (typeof given !== "object" || Array.isArray(given)) return given;
  const keys = Object.keys({ ...defaults, ...given });
  return Object.fromEntries(keys.map((key) => [key, withDefaults(defaults?.[key], given[key])]));
}

export const ITEM_SOURCES = itemDocuments("en").filter(({ system }) => system);

export function itemFrom({ _id, name, img, type, system }) {
  return readItem({ id: _id, name, img, type, system: withDefaults(TEMPLATE.Item[type], system) });
}

/** With the compendium's conditions imported. */
export function packRules(ruleset) {
  const conditions = ITEM_SOURCES.filter(({ type }) => type === "condition").map(({ system }) => [system.key, system]);
  return rulesOf(ruleset, {}, { conditions: Object.fromEntries(conditions) });
}

function packFighter(type, key, copy = 0) {
  const source = actorDocuments(type, "en").find(({ _id }) => _id === idOf(key));
  const { hp, ap, attributes, proficiencies, reaction, rules, tags, resources, temperament } = withDefaults(
    TEMPLATE.Actor[type],
    source.system,
  );
  const items = source.items.map(itemFrom);
  for (const item of items) if (item.ammo) item.ammo = items.find(({ name }) => name === item.ammo).id;
  return createFighter({
    id: `${key}${copy}`,
    side: type === "character" ? "party" : "enemy",
    hp: hp.max,
    maxAp: ap.max,
    // As in a forecast, nobody is asked.
    reaction: reaction === "never" ? "never" : "always",
    attributes,
    proficiencies,
    rules,
    tags,
    resources,
    temperament,
    items,
  });
}

/** Read back from the compendium's document, so that what is tested is what ships. */
export function packEncounter(key) {
  const { npcs } = encounterDocuments("en").find(({ _id }) => _id === idOf(key)).system;
  const keyOf = (uuid) => Object.keys(NPCS).find((npc) => uuid.endsWith(idOf(npc)));
  return { foes: Object.fromEntries(npcs.map(({ uuid, count }) => [keyOf(uuid), count])) };
}

export function lineUpOf({ foes }) {
  const party = Object.keys(CHARACTERS).map((key) => packFighter("character", key));
  const copies = ([key, count]) => Array.from({ length: count }, (_, copy) => packFighter("npc", key, copy));
  return [...party, ...Object.entries(foes).flatMap(copies)];
}
