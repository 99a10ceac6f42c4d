import { registerBoost } from "../actions/boost.ts";
import { onFightChange } from "../live.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { keepKeyboardOnControls } from "./keyboard-focus.ts";
import { registerKeys } from "./keys.ts";
import { registerTestLinks } from "./test-links.ts";

/** Action points are kept on the combatant, so Foundry does not know when their bar is out of date. */
function refreshBars(): void {
  if (!canvas?.ready) return;
  for (const { document, renderFlags } of canvas.tokens?.placeables ?? []) {
    if (document.bar1.attribute === "ap" || document.bar2.attribute === "ap") renderFlags.set({ refreshBars: true });
  }
}

export function registerShortcuts(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => onHotbarDrop(data, slot));
  Hooks.once("ready", keepKeyboardOnControls);
  registerBoost();
  registerKeys();
  registerTestLinks();
  onFightChange(refreshBars);
}
