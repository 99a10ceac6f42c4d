// The classes and the starting gear that a new hero is offered.
import { grantsOf } from "../../data/read-growth.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { catalogue, GEAR_TYPES, isSameItem } from "./catalogue.ts";

export interface Offer {
  classes: Item.Implementation[];
  gear: Item.Implementation[];
  /** What each class starts with. All of it is among `gear`. */
  kits: Map<Item.Implementation, Item.Implementation[]>;
}

function isGear(item: unknown): item is Item.Implementation {
  return item instanceof Item && isOneOf(GEAR_TYPES, item.type);
}

export async function loadOffer(): Promise<Offer> {
  const all = await catalogue();
  const classes = all.filter(({ type }) => type === "class");
  const gear = all.filter((item) => isGear(item) && !(item.pack && item.flags.embate?.rare));
  const kits: Offer["kits"] = new Map();
  for (const each of classes) {
    const starting = grantsOf(each).filter(({ level }) => level === 1);
    const found: unknown[] = await Promise.all(starting.map(({ uuid }) => fromUuid(uuid)));
    const kit = found
      .filter(isGear)
      .map((item) => gear.find(({ uuid }) => uuid === item.uuid) ?? gear.find((own) => isSameItem(own, item)) ?? item);
    gear.push(...new Set(kit.filter((item) => !gear.includes(item))));
    kits.set(each, kit);
  }
  return { classes, gear, kits };
}
