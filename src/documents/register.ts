import { applyEffectsFromItems } from "../compat/effects.ts";
import { EmbateActiveEffect } from "./active-effect.ts";
import { EmbateActor } from "./actor.ts";
import { EmbateChatMessage } from "./chat-message.ts";
import { EmbateCombat } from "./combat.ts";
import { EmbateCombatant } from "./combatant.ts";
import { EmbateItem } from "./item.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = EmbateActor;
  CONFIG.Item.documentClass = EmbateItem;
  CONFIG.ActiveEffect.documentClass = EmbateActiveEffect;
  CONFIG.Combat.documentClass = EmbateCombat;
  CONFIG.Combatant.documentClass = EmbateCombatant;
  CONFIG.ChatMessage.documentClass = EmbateChatMessage;
  applyEffectsFromItems();
}
