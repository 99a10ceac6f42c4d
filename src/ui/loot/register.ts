import { onFightChange } from "../live.ts";
import { showLoot } from "./loot-window.ts";
import { closeLootOfRisen, fallenNpcs } from "./open-loot.ts";

/** An unlinked token's flags may be reported as its actor's or as its own. */
const FLAG_PATHS = ["flags.embate.loot", "delta.flags.embate.loot"];

function onUpdate(_document: unknown, changes: Actor.UpdateData | TokenDocument.UpdateData): void {
  const isOpened = FLAG_PATHS.some((path) => foundry.utils.getProperty(changes, path));
  if (isOpened && !game.user.isGM && fallenNpcs().length) void showLoot();
}

/** The players are shown what the narrator opens. */
export function registerLoot(): void {
  Hooks.on("updateActor", onUpdate);
  Hooks.on("updateToken", onUpdate);
  onFightChange(closeLootOfRisen);
}
