import { noteFightChange } from "../live.ts";
import { EmbateActorSheet } from "./actor-sheet.ts";
import { EmbateItemSheet } from "./item-sheet.ts";
import { ITEM_TYPES } from "./item-list.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "EMBATE.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "embate", EmbateActorSheet, { ...options, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, "embate", EmbateItemSheet, {
    ...options,
    types: [...ITEM_TYPES, "condition"],
  });
  // An item's sheet names other items: conditions, ammunition, and those that a rule can be copied to.
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}Item`, noteFightChange);
  // Whether an attack is in reach depends on who is marked.
  Hooks.on("targetToken", (user) => user.isSelf && noteFightChange());
}
