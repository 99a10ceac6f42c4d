import { followDiceSoNice } from "../../compat/dice-so-nice.ts";
import { EmbateChatMessage } from "../../documents/chat-message.ts";
import { onFightChange } from "../live.ts";
import { templatePath } from "../window.ts";
import { drawCard, noteOwnership, refreshCards } from "./draw.ts";
import { noteRanOut } from "./ran-out.ts";
import { isSecretCard } from "./secret-rules.ts";
import { summaryOf } from "./summary.ts";
import { holdForDice, rollerOf } from "./visibility.ts";

export function registerCards(): void {
  EmbateChatMessage.drawCard = drawCard;
  EmbateChatMessage.summarise = summaryOf;
  EmbateChatMessage.isSecret = isSecretCard;
  followDiceSoNice(rollerOf);
  // On v13 a message that is updated before its first drawing has ended shows twice, so that drawing must not wait.
  void foundry.applications.handlebars.loadTemplates([templatePath("cards/card")]);
  Hooks.on("createChatMessage", holdForDice);
  Hooks.on("updateChatMessage", (message, changed) => changed.rolls && holdForDice(message));
  Hooks.on("updateActiveEffect", noteRanOut);
  Hooks.on("updateActor", noteOwnership);
  onFightChange(refreshCards);
}
