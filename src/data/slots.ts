// Of the gear in one slot, only one piece is worn.

export const SLOTS = ["body", "shield", "head", "back", "neck", "hands", "waist", "feet"] as const;

/** The slot in which an item is stored as worn; blank if none. */
export function wornSlotOf({ _source: { system } }: Item.Implementation): string {
  const { slot = "", equipped }: { slot?: string; equipped?: boolean } = Object(system);
  return equipped ? slot : "";
}

export function wornIn(actor: Actor.Implementation | null, slot: string): Item.Implementation[] {
  return actor && slot ? actor.items.filter((item) => wornSlotOf(item) === slot) : [];
}

/** For items that are about to be created together: each that comes after another in its slot arrives unworn. */
export function wearOnePerSlot(items: Item.Implementation[]): void {
  const taken = new Set<string>();
  for (const item of items) {
    const slot = wornSlotOf(item);
    if (slot && taken.has(slot)) item.updateSource({ system: { equipped: false } });
    taken.add(slot);
  }
}
