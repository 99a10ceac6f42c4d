import { onFightChange } from "../live.ts";
import { templatePath } from "../window.ts";
import { refreshRestlessCards } from "./draw.ts";
import { holdForDice } from "./visibility.ts";

export function registerCards(): void {
  // On v13 a message that is updated before its first drawing has ended shows twice, so that drawing must not wait.
  void foundry.applications.handlebars.loadTemplates([templatePath("cards/card")]);
  Hooks.on("createChatMessage", holdForDice);
  Hooks.on("updateChatMessage", (message, changed) => changed.rolls && holdForDice(message));
  onFightChange(refreshRestlessCards);
}
