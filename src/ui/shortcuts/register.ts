import { registerBoost } from "../actions/boost.ts";
import { onFightChange } from "../live.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { keepKeyboardOnControls } from "./keyboard-focus.ts";
import { registerKeys } from "./keys.ts";
import { refreshPointBars } from "./point-bars.ts";
import { registerTestLinks } from "./test-links.ts";

export function registerShortcuts(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => onHotbarDrop(data, slot));
  Hooks.once("ready", keepKeyboardOnControls);
  registerBoost();
  registerKeys();
  registerTestLinks();
  onFightChange(refreshPointBars);
}
