// Turns the source into the documents that Foundry stores, in one language.
import type { Rule } from "../rules/abilities/rule.ts";
import type { ClassGrant } from "../rules/heroes/growth.ts";
import { CHARACTERS } from "./characters.ts";
import { ENCOUNTERS } from "./encounters.ts";
import { CLASS_GRANTS, RARE } from "./class-grants.ts";
import { idOf, TAGS, type ActorEntry, type Tag, type Wording } from "./entries.ts";
import { ITEM_TYPES, ITEMS, type ItemType, type ListedItem } from "./items.ts";
import { NPCS } from "./npcs.ts";

type Language = keyof Wording;
type ActorType = "character" | "npc";

/** `_key` is where the pack files it. */
export type PackDocument = { _id: string; _key: string; name: string } & Record<string, unknown>;

const PACK_TYPES = {
  items: "Item",
  characters: "Actor",
  npcs: "Actor",
  rules: "JournalEntry",
  encounters: "JournalEntry",
  fights: "Item",
} as const;
export type PackKind = keyof typeof PACK_TYPES;

export const ACTORS: Record<ActorType, Record<string, ActorEntry>> = { character: CHARACTERS, npc: NPCS };

const SORT_STEP = 100_000;
// The values of Foundry's TOKEN_DISPOSITIONS and TOKEN_DISPLAY_MODES.
const DISPOSITION = { character: 1, npc: -1 };
const DISPLAY = { hover: 30, owner: 40 };

const FOLDER_NAMES: Record<ItemType, Record<Language, string>> = {
  weapon: { en: "Weapons", "pt-BR": "Armas", ru: "Оружие" },
  skill: { en: "Skills", "pt-BR": "Skills", ru: "Приёмы" },
  spell: { en: "Spells", "pt-BR": "Magias", ru: "Заклинания" },
  class: { en: "Classes", "pt-BR": "Classes", ru: "Классы" },
  gear: { en: "Gear", "pt-BR": "Equipamentos", ru: "Снаряжение" },
  proficiency: { en: "Proficiencies", "pt-BR": "Perícias", ru: "Навыки" },
  condition: { en: "Conditions", "pt-BR": "Condições", ru: "Состояния" },
};

export function packName(kind: PackKind, language: Language): string {
  return `${kind}-${language.toLowerCase()}`;
}

export function uuidOf(kind: PackKind, language: Language, key: string): string {
  return `Compendium.embate.${packName(kind, language)}.${PACK_TYPES[kind]}.${idOf(key)}`;
}

/** Inside the built system. */
export function iconPath(type: ItemType | ActorType, key: string): string {
  return `icons/${type}/${key}.svg`;
}

export function paragraph(text: string): string {
  return `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
}

/** What every document has. `collection` is such as `actors.items`, and `parent` the key of the document that holds it. */
export function filed(collection: string, key: string, name: string, index: number, parent?: string): PackDocument {
  const _id = idOf(key);
  return { _id, _key: `!${collection}!${parent ? `${idOf(parent)}.` : ""}${_id}`, name, sort: (index + 1) * SORT_STEP };
}

function itemOf(key: string): ListedItem {
  const item = ITEMS.find((each) => each.key === key);
  if (!item) throw new Error(`"${key}" is not an item of the compendia.`);
  return item;
}

function withTagsIn(language: Language, rule: Rule): Rule {
  const tests = rule.if?.map((test) => (test.tag ? { ...test, tag: TAGS[test.tag as Tag][language] } : test));
  return tests ? { ...rule, if: tests } : rule;
}

/** In every language, its own first, since a rule asks for a tag in the language of whoever wrote it. */
function wordsFor(tag: Tag, language: Language): string[] {
  return [...new Set([TAGS[tag][language], ...Object.values(TAGS[tag])])];
}

function grantsIn(language: Language, classKey: string): ClassGrant[] {
  return Object.entries(CLASS_GRANTS[classKey] ?? {}).flatMap(([level, keys]) =>
    keys.map((key) => ({ level: Number(level), uuid: uuidOf("items", language, key), name: itemOf(key)[language][0] })),
  );
}

function itemFields({ key, type, system, ...wording }: ListedItem, language: Language): Record<string, unknown> {
  const description = paragraph(wording[language][1]);
  const rules = system.rules?.map((rule) => withTagsIn(language, rule));
  // By name, because the weapon's sheet shows it even where there is no such gear.
  const ammo = "ammo" in system ? itemOf(String(system.ammo))[language][0] : undefined;
  const grants = type === "class" ? grantsIn(language, key) : undefined;
  const img = `systems/embate/${iconPath(type, key)}`;
  return { type, img, system: { key, description, ...system, rules, ammo, grants }, effects: [] };
}

export function itemDocuments(language: Language): PackDocument[] {
  const folders = ITEM_TYPES.map((type, index) => ({
    ...filed("folders", type, FOLDER_NAMES[type][language], index),
    type: "Item",
    sorting: "a",
  }));
  const items = ITEMS.map((item, index) => ({
    ...filed("items", item.key, item[language][0], index),
    ...itemFields(item, language),
    folder: idOf(item.type),
    ...(RARE.includes(item.key) && { flags: { embate: { rare: true } } }),
  }));
  return [...folders, ...items];
}

function carried(owner: string, key: string, index: number, language: Language): PackDocument {
  const item = itemOf(key);
  return {
    ...filed("actors.items", key, item[language][0], index, owner),
    ...itemFields(item, language),
    _stats: { compendiumSource: uuidOf("items", language, key) },
  };
}

export function actorDocuments(type: ActorType, language: Language): PackDocument[] {
  return Object.entries(ACTORS[type]).map(([key, entry], index) => {
    const { attributes, hp, proficiencies, reaction, temperament, mana, rules, tags, size = 1 } = entry;
    const [name, notes] = entry[language];
    const img = `systems/embate/${iconPath(type, key)}`;
    return {
      ...filed("actors", key, name, index),
      type,
      img,
      system: {
        attributes,
        hp: { value: hp, max: hp },
        proficiencies,
        reaction,
        temperament,
        rules,
        tags: tags?.flatMap((tag) => wordsFor(tag, language)),
        resources: mana && { mana: { value: mana, max: mana } },
        notes: paragraph(notes),
      },
      prototypeToken: {
        name,
        texture: { src: img },
        width: size,
        height: size,
        actorLink: type === "character",
        sight: { enabled: type === "character" },
        disposition: DISPOSITION[type],
        displayName: DISPLAY.hover,
        displayBars: DISPLAY.owner,
        bar1: { attribute: "hp" },
        bar2: { attribute: "ap" },
      },
      items: entry.items.map((item, place) => carried(key, item, place, language)),
      effects: [],
    };
  });
}

/** In a pack of their own: a pack holds one kind of document, and `encounters` was released as a journal. */
export function encounterDocuments(language: Language): PackDocument[] {
  return Object.entries(ENCOUNTERS).map(([key, encounter], index) => {
    const [name, text] = encounter[language];
    const npcs = Object.entries(encounter.foes).map(([npc, count]) => ({
      uuid: uuidOf("npcs", language, npc),
      name: ACTORS.npc[npc]?.[language][0],
      count,
    }));
    return {
      ...filed("items", key, name, index),
      type: "encounter",
      img: "systems/embate/icons/encounter.svg",
      system: { key, description: paragraph(text), npcs },
      effects: [],
    };
  });
}
