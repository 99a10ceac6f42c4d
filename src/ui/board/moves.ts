import type { Refusal } from "../../rules/core/refusal.ts";
import { movesFreely } from "../../world/free-moves.ts";
import { preview } from "../act.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { mayNarrate } from "../narrator/checks.ts";
import type { SeenFight } from "../tracker/seen-fight.ts";

export function moveRefusal(fight: SeenFight, combatant: Combatant.Implementation, to: string): Refusal | null {
  return movesFreely(combatant, game.user) ? null : preview({ do: "move", by: combatant.uuid, to }, fight).refusal;
}

export async function moveTo(combatant: Combatant.Implementation, to: string): Promise<void> {
  if (to === combatant.system.currentPlace) return;
  if (!movesFreely(combatant, game.user)) await actOrDeclare({ do: "move", by: combatant.uuid, to });
  else if (mayNarrate()) await combatant.update({ system: { place: to } });
}
