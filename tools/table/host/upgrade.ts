import { EMBEDDED_IN } from "../core/changes.ts";
import { migrateToV14 } from "../core/documents/effect-migration.ts";
import { asData, asList } from "../core/objects.ts";
import type { Data } from "../core/protocol.ts";
import type { SavedWorld } from "./world-files.ts";

function upgradeEffectsIn(document: Data): void {
  for (const effect of asList(document.effects)) migrateToV14(effect);
  if (document.delta) upgradeEffectsIn(asData(document.delta));
  for (const field of Object.values(EMBEDDED_IN)) for (const child of asList(document[field])) upgradeEffectsIn(child);
}

/** Gives stored effects their v14 shape, as Foundry's server does when a world goes from v13 to v14. */
export function upgradeToV14({ world, changedPacks, writes }: SavedWorld): void {
  for (const document of [world.documents, changedPacks].flatMap(Object.values).flat()) upgradeEffectsIn(document);
  for (const { documentName, entries } of writes)
    for (const entry of entries) (documentName === "ActiveEffect" ? migrateToV14 : upgradeEffectsIn)(entry);
}
