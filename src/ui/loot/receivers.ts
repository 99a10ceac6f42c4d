// Whom this user can give something to.
import { isModelForTokens } from "../../data/goods.ts";
import { locate, publicName, type Participant } from "../../data/participants.ts";
import { partyMembers } from "../party/members.ts";
import { isKeptForLater, seesParticipant } from "../secrets.ts";

export interface Receiver {
  id: string;
  name: string;
}

/** A player is not told of a token that is out of her sight. */
function tokensInSight(): TokenDocument.Implementation[] {
  return (game.scenes.current?.tokens.contents ?? []).filter(({ object }) => game.user.isGM || object?.visible);
}

function fellowCombatants(giver: Actor.Implementation): Combatant.Implementation[] {
  const combatants = locate(giver.uuid)?.combatant?.parent?.turns ?? [];
  return combatants.filter((combatant) => !isKeptForLater(combatant));
}

/** The party first, then those in the giver's fight or on the map, then the other actors that this user knows. */
export function receiversFor(giver: Actor.Implementation): Receiver[] {
  const known = game.actors.filter(({ visible }) => visible);
  const documents = [...partyMembers(), ...fellowCombatants(giver), ...tokensInSight(), ...known];
  const receivers = new Map<Actor.Implementation, Participant>();
  for (const participant of documents.flatMap(({ uuid }) => locate(uuid) ?? [])) {
    const { actor } = participant;
    if (actor !== giver && !receivers.has(actor) && seesParticipant(participant)) receivers.set(actor, participant);
  }
  return [...receivers.values()]
    .filter(({ actor }) => !isModelForTokens(actor))
    .map((participant) => ({ id: participant.id, name: publicName(participant) }));
}
