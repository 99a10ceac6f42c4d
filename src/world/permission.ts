import { isOpenLoot } from "../data/goods.ts";
import { isHidden, type Participant } from "../data/participants.ts";
import { isOn } from "../data/settings.ts";
import { isLiveAction } from "../rules/changes/live-action.ts";
import type { Command } from "../rules/core/commands.ts";
import { isDown } from "../rules/core/fight.ts";
import type { Reason } from "../rules/core/refusal.ts";
import { findLatestCard } from "./card-index.ts";
import type { WorldFight } from "./world-fight.ts";

export function owns(user: User.Implementation, participant: Participant | null): boolean {
  return user.isGM || Boolean(participant?.actor.testUserPermission(user, "OWNER"));
}

/** A narrator may undo any card, and a player only her own latest one. */
export function latestActionFor(user: User.Implementation): string | undefined {
  return findLatestCard((card) => (user.isGM || card.steps[0]?.sender === user.id) && isLiveAction(card.events));
}

function initiativeObstacle(fight: WorldFight, targets: string[], user: User.Implementation): Reason | null {
  if (!targets.every((uuid) => owns(user, fight.participant(uuid)))) return "not-owner";
  return targets.some((uuid) => fight.fighter(uuid)?.seat?.rank) ? "narrator-only" : null;
}

/** Why this user may not send this command, whatever the rules would make of it. */
export function permissionObstacle(fight: WorldFight, command: Command, user: User.Implementation): Reason | null {
  if (user.isGM) return null;
  if (command.do === "undo" && isOn("playerUndo")) return command.card === latestActionFor(user) ? null : "not-latest";
  if (command.do === "initiative" && !command.first) return initiativeObstacle(fight, command.targets, user);
  if (!("by" in command) || command.ruling || (command.do === "move" && command.position)) return "narrator-only";
  const actor = fight.participant(command.by);
  if (!actor) return "missing";
  const isLooting = command.do === "give" && isOpenLoot(actor.actor) && !isHidden(actor);
  if (!owns(user, actor) && !isLooting) return "not-owner";
  // To a player a hidden combatant does not exist, and no refusal may say otherwise.
  const targets = (("targets" in command && command.targets) || []).map((uuid) => fight.participant(uuid));
  const others = targets.filter((target) => target && !owns(user, target));
  if (others.some((target) => target && isHidden(target))) return "missing";
  // From someone who is Down it is the receiver who takes, and pays.
  const giver = command.do === "give" && others.length > 0 && fight.fighter(actor.id);
  if (giver && isDown(giver)) return isLooting ? "not-owner" : "down";
  return null;
}
