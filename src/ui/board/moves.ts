import type { Refusal } from "../../rules/core/refusal.ts";
import { movesFreely } from "../../world/free-moves.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { preview } from "../act.ts";
import { actOrDeclare } from "../declared/declare.ts";
import { fightMet } from "../declared/outlook.ts";
import { mayNarrate } from "../narrator/checks.ts";
import type { SeenFight } from "../tracker/seen-fight.ts";

export function moveRefusal(fight: SeenFight, combatant: Combatant.Implementation, to: string): Refusal | null {
  return movesFreely(combatant, game.user) ? null : preview({ do: "move", by: combatant.uuid, to }, fight).refusal;
}

/** Where its next Move would begin, which a declared Move may have changed. */
export function startOf(combatant: Combatant.Implementation, fight = new WorldFight()): string {
  const by = combatant.uuid;
  const met = fightMet(fight, { do: "move", by });
  return (met !== fight && met.fighter(by)?.seat?.place) || combatant.system.currentPlace;
}

export async function moveTo(combatant: Combatant.Implementation, to: string): Promise<void> {
  if (to === startOf(combatant)) return;
  if (!movesFreely(combatant, game.user)) await actOrDeclare({ do: "move", by: combatant.uuid, to });
  else if (mayNarrate()) await combatant.update({ system: { place: to } });
}
