// Conditions are token statuses. A world's own come and go with its condition items.
import { conditionTypes } from "../data/content.ts";
import { DOWN } from "../data/down.ts";

/** Foundry's vision needs these two. */
const KEPT = ["invisible", "blind"];

let ownIds: string[] = [];

function listStatuses(isKept: (id: string) => boolean): void {
  const down = { id: DOWN, name: "EMBATE.Status.down", img: "systems/embate/icons/down.svg" };
  const own = [down, ...Object.entries(conditionTypes()).map(([id, { name, img }]) => ({ id, name, img }))];
  const others = [...CONFIG.statusEffects].filter(({ id }) => isKept(id) && !own.some((status) => status.id === id));
  ownIds = own.map(({ id }) => id);
  CONFIG.statusEffects = [...own, ...others];
}

export function registerStatuses(): void {
  listStatuses((id) => KEPT.includes(id));
  CONFIG.specialStatusEffects.DEFEATED = DOWN;
  const refresh = (): void => listStatuses((id) => !ownIds.includes(id));
  // Modules have added theirs by then, and the world's items are loaded.
  Hooks.once("setup", refresh);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => {
      if (item.type === "condition") refresh();
    });
}
