// The items that a user may choose from: the world's, and those of the compendium in her language.
import { fold } from "../../rules/core/attribute-names.ts";
import { compareNames } from "../i18n.ts";
import { shippedItems } from "../rules/shipped-items.ts";

/** What a hero can be given, besides a class. */
export const GEAR_TYPES = ["weapon", "gear", "skill", "spell", "proficiency"] as const;

export function isSameItem(a: Item.Implementation, b: Item.Implementation): boolean {
  const haveSameKey = a.system.key !== "" && a.system.key === b.system.key;
  return a.type === b.type && (haveSameKey || fold(a.name) === fold(b.name));
}

/** A world's item that she may read takes the place of the compendium's. */
export async function catalogue(): Promise<Item.Implementation[]> {
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const shipped = (await shippedItems()).filter((item) => !own.some((each) => isSameItem(each, item)));
  return [...own, ...shipped].sort((a, b) => compareNames(a.name, b.name));
}
