import { t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import { refuse } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { isEncounter } from "./cast.ts";
import { EncounterSheet } from "./encounter-sheet.ts";
import { registerReveal } from "./reveal.ts";
import { offerToDeleteTokens } from "./unused-tokens.ts";

function mayCreate(item: Item.Implementation): boolean {
  if (!isEncounter(item)) return true;
  if (!game.user.isGM) return refuse("narrator-only");
  if (item.actor) notify("warn", t("EMBATE.Encounter.notCarried"));
  return !item.actor;
}

export function registerEncounters(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, "embate", EncounterSheet, {
    makeDefault: true,
    label: "EMBATE.Sheet.label",
    types: ["encounter"],
  });
  Hooks.on("preCreateItem", mayCreate);
  // The sheet lists the world's characters and NPCs.
  for (const change of ["create", "delete"] as const) Hooks.on(`${change}Actor`, noteFightChange);
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id && game.user.isGM) void offerToDeleteTokens(combat);
  });
  registerReveal();
}
