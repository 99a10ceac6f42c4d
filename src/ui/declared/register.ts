import { declarationOf } from "../../data/declaration-data.ts";
import { locate, publicName } from "../../data/participants.ts";
import { isOn } from "../../data/settings.ts";
import { finishWithdrawals } from "../../referee/send.ts";
import { commandOf, nextInTurn } from "../../world/declarations.ts";
import { t } from "../i18n.ts";
import { noteFightChange } from "../live.ts";
import { notify } from "../notices.ts";
import { templatePath } from "../window.ts";
import { declareEndTurnIfNeeded, whenDeclared } from "./declare.ts";
import { showDeclared } from "./declared-window.ts";
import { listedDeclarations } from "./view.ts";

/** A player's End turn joins what she has declared. A narrator's passes, and leaves that for the next turn. */
export async function keepsTurn(combat: Combat.Implementation): Promise<boolean> {
  if (!game.user.isGM) return declareEndTurnIfNeeded(combat);
  const next = nextInTurn(combat);
  const participant = next && commandOf(next)?.do !== "endTurn" && locate(combat.combatant?.uuid ?? "");
  if (participant) notify("info", t("EMBATE.Declared.kept", { name: publicName(participant) }));
  return false;
}

function showOnArrival(): void {
  void finishWithdrawals();
  const awaitsNarrator = isOn("playDeclared") ? "refused" : "open";
  const needsAttention = listedDeclarations().some(({ state }) => !game.user.isGM || state === awaitsNarrator);
  if (needsAttention) void showDeclared();
}

/** A refusal stops a turn, and its card may be far up in the chat. */
function showRefusal(message: ChatMessage.Implementation): void {
  if (declarationOf(message)?.state === "refused" && (game.user.isGM || message.author?.isSelf)) void showDeclared();
}

export function registerDeclared(): void {
  void foundry.applications.handlebars.loadTemplates([templatePath("declared/card")]);
  whenDeclared(() => void showDeclared());
  Hooks.once("ready", showOnArrival);
  Hooks.on("updateChatMessage", showRefusal);
  // Buttons say something else once they declare.
  Hooks.on("userConnected", noteFightChange);
}
