// What can change hands, and what is worn in a slot.
import type { Fighter } from "./fight.ts";
import { usesOf, type FighterItem } from "./items.ts";

/** Gear, and any weapon that is not part of its bearer's body. */
export function isGoods(item: FighterItem): boolean {
  if (item.type === "weapon") return !item.natural;
  return item.type === "consumable" || (item.type === "passive" && item.uses !== undefined);
}

/** A weapon is one, and gear is a stack. */
export function countOf(item: FighterItem | undefined): number {
  return item ? (usesOf(item)?.left ?? 1) : 0;
}

/** The other gear that is worn where this item would be. */
export function rivalsFor(fighter: Fighter, { id, slot }: Pick<FighterItem, "slot"> & { id: string }): FighterItem[] {
  return slot ? fighter.items.filter((other) => other.id !== id && other.slot === slot && other.equipped) : [];
}
