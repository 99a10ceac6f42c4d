import { guardHouseRules } from "./house-guard.ts";
import { HouseWindow } from "./house-window.ts";
import { SettingsWindow } from "./settings-window.ts";

export function registerSettingsMenu(): void {
  game.settings.registerMenu("embate", "rules", {
    name: "EMBATE.Settings.title",
    label: "EMBATE.Settings.open",
    hint: "EMBATE.Settings.hint",
    icon: "fa-solid fa-scale-balanced",
    type: SettingsWindow,
    restricted: true,
  });
  game.settings.registerMenu("embate", "house", {
    name: "EMBATE.House.title",
    label: "EMBATE.House.open",
    hint: "EMBATE.House.hint",
    icon: "fa-solid fa-scroll",
    type: HouseWindow,
    restricted: true,
  });
  guardHouseRules();
}
