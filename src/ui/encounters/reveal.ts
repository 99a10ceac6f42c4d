// The tokens of an encounter wait on the map unseen. Those not meant to stay hidden appear when their fight begins.
import { locate } from "../../data/participants.ts";
import type { Command } from "../../rules/core/commands.ts";
import { COPY } from "../tracker/hiding.ts";

async function reveal(combat: Combat.Implementation): Promise<void> {
  const waiting = combat.combatants.filter((combatant) => Boolean(combatant.getFlag("embate", "waitsUnseen")));
  if (!waiting.length) return;
  const tokens = waiting.flatMap(({ token }) => token ?? []);
  await tokens[0]?.parent?.updateEmbeddedDocuments(
    "Token",
    tokens.map(({ id }) => ({ _id: id, hidden: false })),
    { ...COPY },
  );
  await combat.updateEmbeddedDocuments(
    "Combatant",
    waiting.map(({ id }) => ({ _id: id, hidden: false })),
    { ...COPY },
  );
}

/** Before the narrator's roll and not after it, because its card leaves the hidden out. */
export function revealBefore(command: Command): Promise<void> | undefined {
  if (command.do !== "initiative" || !game.user.isGM || !Array.isArray(command.targets)) return undefined;
  const combatants = command.targets.map((target) => locate(String(target))?.combatant);
  const combat = combatants.find((combatant) => combatant?.getFlag("embate", "waitsUnseen"))?.parent;
  return combat ? reveal(combat) : undefined;
}

export function registerReveal(): void {
  // With typed initiatives, a fight begins without a roll.
  Hooks.on("updateCombat", (combat, changed, _options, userId) => {
    if (changed.round && userId === game.user.id && game.user.isGM) void reveal(combat);
  });
  // Once revealed, or hidden again by the narrator, it is hers to decide.
  Hooks.on("preUpdateCombatant", (combatant, changed) => {
    if ("hidden" in changed && combatant.getFlag("embate", "waitsUnseen"))
      foundry.utils.setProperty(changed, "flags.embate.waitsUnseen", false);
  });
}
