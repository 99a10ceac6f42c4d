import { CLASSES } from "./classes.ts";
import { CONDITION_ITEMS } from "./conditions.ts";
import type { ItemEntry } from "./entries.ts";
import { GEAR } from "./gear.ts";
import { PROFICIENCY_ITEMS } from "./proficiencies.ts";
import { SKILLS } from "./skills.ts";
import { SPELLS } from "./spells.ts";
import { WEAPONS } from "./weapons.ts";

const BY_TYPE = {
  weapon: WEAPONS,
  skill: SKILLS,
  spell: SPELLS,
  class: CLASSES,
  gear: GEAR,
  proficiency: PROFICIENCY_ITEMS,
  condition: CONDITION_ITEMS,
};

export type ItemType = keyof typeof BY_TYPE;
export type ItemKey = { [Type in ItemType]: keyof (typeof BY_TYPE)[Type] }[ItemType];
export type ListedItem = ItemEntry & { key: string; type: ItemType };

export const ITEM_TYPES = Object.keys(BY_TYPE) as ItemType[];

export const ITEMS: ListedItem[] = ITEM_TYPES.flatMap((type) =>
  Object.entries<ItemEntry>(BY_TYPE[type]).map(([key, entry]) => ({ ...entry, key, type })),
);
