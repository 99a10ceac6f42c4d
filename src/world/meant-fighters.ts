// Which fighter a command means. It may name an actor, a token or a combatant; the rules know each fighter by one id.
import { isModelForTokens } from "../data/goods.ts";
import { combatsByPriority } from "../data/seats.ts";
import type { Command } from "../rules/core/commands.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { fightingTokensOf } from "./fighting-tokens.ts";
import { WorldFight } from "./world-fight.ts";

type Naming = { by?: string; attacker?: string; target?: string; targets?: string[] };

/** Of the combats that all of these actors are in, the one that counts first. */
function sharedCombat(fight: WorldFight, uuids: string[]): Combat.Implementation | undefined {
  const actors = uuids.flatMap((uuid) => fight.participant(uuid)?.actor ?? []);
  const holdsAll = (combat: Combat.Implementation): boolean =>
    combat.started && actors.every((actor) => combat.combatants.some((combatant) => combatant.actor === actor));
  return actors.length > 1 && game.combats.size > 1 ? combatsByPriority().find(holdsAll) : undefined;
}

/** An NPC from the actors list acts as its token, while one fights. */
function actingUuid(fight: WorldFight, by: string): string | Refusal {
  const participant = fight.participant(by);
  const tokens =
    participant && !participant.combatant?.parent?.started && !participant.token
      ? fightingTokensOf(participant.actor)
      : [];
  return tokens.length > 1 ? { reason: "which-token" } : (tokens[0]?.uuid ?? by);
}

function isModel(fight: WorldFight, uuid: string): boolean {
  const actor = fight.participant(uuid)?.actor;
  return actor !== undefined && isModelForTokens(actor);
}

export function withFighterIds(fight: WorldFight, command: Command): Command | Refusal {
  const named: Naming & Command = { ...command };
  const by = named.by && actingUuid(fight, named.by);
  if (typeof by === "object") return by;
  if (by) named.by = by;
  if (named.do === "give" && [named.by, ...(named.targets ?? [])].some((uuid) => isModel(fight, uuid)))
    return { reason: "is-model" };
  const combat = sharedCombat(fight, [...(by ? [by] : []), ...(named.targets ?? [])]);
  const idOf = (uuid: string): string => {
    const inCombat = combat && uuid.startsWith("Actor.") && combat.combatants.find(({ actor }) => actor?.uuid === uuid);
    const isElsewhere = inCombat && fight.participant(uuid)?.combatant?.parent !== combat;
    return fight.participant(isElsewhere ? inCombat.uuid : uuid)?.id ?? uuid;
  };
  for (const field of ["by", "attacker", "target"] as const) if (named[field]) named[field] = idOf(named[field]);
  if (named.targets) named.targets = [...new Set(named.targets.map(idOf))];
  return named;
}
