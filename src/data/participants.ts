import { allCombatantsOf, combatantsOf, currentOf } from "./seats.ts";

/** The documents behind one fighter. */
export interface Participant {
  /** The actor's uuid. An actor with several combatants or tokens is several fighters, and each goes by its own. */
  id: string;
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
  combatant: Combatant.Implementation | null;
}

export function tokenAt(uuid: string): TokenDocument.Implementation | null {
  const [, scene = "", token = ""] = /^Scene\.(\w+)\.Token\.(\w+)(?:\.Actor\.\w+)?$/.exec(uuid) ?? [];
  return game.scenes.get(scene)?.tokens.get(token) ?? null;
}

export function combatantAt(uuid: string): Combatant.Implementation | null {
  const [, combat = "", combatant = ""] = /^Combat\.(\w+)\.Combatant\.(\w+)$/.exec(uuid) ?? [];
  return game.combats.get(combat)?.combatants.get(combatant) ?? null;
}

/** Types added by modules have other data, and take no part. */
function isFighter(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  return actor?.type === "character" || actor?.type === "npc";
}

/** `seats` are the actor's combatants, which take a scan of the combat to find. */
function seated(
  actor: Actor.Implementation,
  combatant: Combatant.Implementation,
  seats: Combatant.Implementation[],
): Participant {
  const isOnly = seats.length === 1 && seats[0] === combatant;
  return { id: isOnly ? actor.uuid : combatant.uuid, actor, token: combatant.token, combatant };
}

export function participantOf(combatant: Combatant.Implementation): Participant | null {
  const { actor } = combatant;
  return isFighter(actor) ? seated(actor, combatant, combatantsOf(actor)) : null;
}

/** A token's own running fight counts before any other that its actor is in. */
function combatantOfToken(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation,
  seats: Combatant.Implementation[],
): Combatant.Implementation | undefined {
  const current = currentOf(seats.filter((each) => each.token === token));
  return current ?? allCombatantsOf(actor).find((each) => each.token === token && each.parent?.started);
}

/** Takes the uuid of a world actor, a token, a token's actor or a combatant. */
export function locate(uuid: string): Participant | null {
  const named = combatantAt(uuid);
  if (named) return participantOf(named);
  const token = tokenAt(uuid);
  const actor = token ? token.actor : game.actors.get(/^Actor\.(\w+)$/.exec(uuid)?.[1] ?? "");
  // A token that has since been linked to another actor is no longer the one that was named.
  if (!isFighter(actor) || (uuid.includes(".Actor.") && actor.uuid !== uuid)) return null;
  const seats = combatantsOf(actor);
  const combatant = (token && combatantOfToken(actor, token, seats)) ?? currentOf(seats);
  if (!combatant) return { id: actor.uuid, actor, token, combatant: null };
  // A second token of a fighting actor takes the same turns, but stands somewhere else.
  const isSecondToken = token && combatant.token && combatant.token !== token;
  return isSecondToken ? { id: token.uuid, actor, token, combatant } : seated(actor, combatant, seats);
}

/** The name that players may see: an NPC goes by its token's. */
export function publicName({ actor, token, combatant }: Omit<Participant, "id">): string {
  return token?.name || combatant?.name || (actor.type === "npc" && actor.prototypeToken.name) || actor.name;
}

export function isHidden({ token, combatant }: Participant): boolean {
  return Boolean(token?.hidden || combatant?.hidden);
}
