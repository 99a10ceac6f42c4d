// What this client's user may see. Every view asks here.
import { isHidden, type Participant } from "../data/participants.ts";
import { usesBoard } from "../data/seats.ts";
import { isOn } from "../data/settings.ts";

/** An NPC's hit points, attributes, bonuses and dodges. Pass no actor for an NPC that has been deleted. */
export function seesNumbers(actor: Actor.Implementation | undefined): boolean {
  return (
    game.user.isGM ||
    isOn("showNpcNumbers") ||
    actor?.type === "character" ||
    Boolean(actor?.testUserPermission(game.user, "OBSERVER"))
  );
}

/** Odds against someone give their numbers away. */
export function seesOdds(target: Actor.Implementation): boolean {
  return (
    isOn("showOdds") ||
    game.user.isGM ||
    target.type === "character" ||
    target.testUserPermission(game.user, "OBSERVER")
  );
}

function isNarratorsNpc({ actor }: Combatant.Implementation): boolean {
  return actor?.type === "npc" && !actor.hasPlayerOwner;
}

/** On the board, a prepared fight's NPCs wait unseen until one of them has rolled. A hero's own roll shows her nothing. */
function waitsOnBoard(combatant: Combatant.Implementation): boolean {
  const { parent: combat } = combatant;
  if (!combat || combat.started || !combat.getFlag("embate", "board")) return false;
  const hasRolled = (each: Combatant.Implementation): boolean => each.initiative !== null && isNarratorsNpc(each);
  return isNarratorsNpc(combatant) && !combat.combatants.some(hasRolled);
}

/** A linked NPC whom the user is looking at does not vanish because a fight with it is being prepared. */
function standsInSight({ id }: Actor.Implementation): boolean {
  const isIt = ({ actorId, actorLink }: TokenDocument.Implementation): boolean => actorLink && actorId === id;
  return Boolean(
    game.scenes.current?.tokens.some((token) => isIt(token) && !token.hidden && token.object?.visible !== false),
  );
}

export function seesParticipant(participant: Participant): boolean {
  const { actor, token, combatant } = participant;
  if (actor.isOwner) return true;
  const isWaiting = !token && combatant && waitsOnBoard(combatant) && !standsInSight(actor);
  return !isWaiting && !isHidden(participant);
}

/** Until initiative is rolled, a fight on the board is only prepared, and a player sees no row but her own. */
export function isKeptForLater(combatant: Combatant.Implementation, isOwn = combatant.isOwner): boolean {
  const { parent: combat } = combatant;
  if (isOwn || !combat || combat.started || !usesBoard(combat)) return false;
  return waitsOnBoard(combatant) || combat.combatants.contents.every(({ initiative }) => initiative === null);
}
