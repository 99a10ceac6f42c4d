import type { Refusal } from "../../rules/core/refusal.ts";
import { act, preview } from "../act.ts";
import { mayNarrate } from "../narrator/checks.ts";
import type { SeenFight } from "../tracker/seen-fight.ts";
import { isRepositioning } from "../tracker/reposition.ts";

/** As on a map, a narrator's hand is free, except on whoever has the turn, and then too while repositioning. */
export function movesFreely(combatant: Combatant.Implementation): boolean {
  const combat = combatant.parent;
  return game.user.isGM && (!combat?.started || combat.combatant !== combatant || isRepositioning());
}

export function moveRefusal(fight: SeenFight, combatant: Combatant.Implementation, to: string): Refusal | null {
  return movesFreely(combatant) ? null : preview({ do: "move", by: combatant.uuid, to }, fight).refusal;
}

export async function moveTo(combatant: Combatant.Implementation, to: string): Promise<void> {
  if (to === combatant.system.currentPlace) return;
  if (!movesFreely(combatant)) await act({ do: "move", by: combatant.uuid, to });
  else if (mayNarrate()) await combatant.update({ system: { place: to } });
}
