// Which documents belong to the demo, and which of them the narrator has since made her own.
import { contentOf, isDuplicate, isInUse, isUnchanged } from "../temporary-actors.ts";

export const DEMO_FLAG = { embate: { demo: true } };

export function isDemo({ flags }: { flags: { embate?: { demo?: boolean } } }): boolean {
  return flags.embate?.demo === true;
}

/** Copies and duplicates of a demo actor carry its flag too. */
export function isDemoActor(actor: Actor.Implementation): boolean {
  return isDemo(actor) && !actor.getFlag("embate", "copyFor") && !isDuplicate(actor);
}

/** The demo's fights, unless someone from outside has joined. */
export function disposableFights(): Combat.Implementation[] {
  return game.combats.filter(
    (combat) => isDemo(combat) && combat.combatants.contents.every(({ actor }) => !actor || isDemoActor(actor)),
  );
}

const discarded = new WeakSet<Combat.Implementation>();

/** Deletes fights that the demo has done with. The narrator has not ended them, so she is offered no archive. */
export async function discardFights(fights: Combat.Implementation[]): Promise<void> {
  for (const fight of fights) discarded.add(fight);
  await Combat.implementation.deleteDocuments(fights.flatMap(({ id }) => id ?? []));
}

export function wasDiscarded(combat: Combat.Implementation): boolean {
  return discarded.has(combat);
}

/** For an actor with no mark of how it was made. */
async function matchesCompendium(actor: Actor.Implementation): Promise<boolean> {
  if (actor.hasPlayerOwner || !actor.folder || !isDemo(actor.folder)) return false;
  const source = await fromUuid(actor._stats.compendiumSource ?? "");
  return source instanceof Actor && contentOf(source) === contentOf(actor);
}

/** The demo's actors that nobody has changed or put to other use. */
export async function disposableActors(): Promise<Actor.Implementation[]> {
  const fights = disposableFights();
  const found = [];
  for (const actor of game.actors.filter(isDemoActor)) {
    if (!isInUse(actor, fights) && (isUnchanged(actor) ?? (await matchesCompendium(actor)))) found.push(actor);
  }
  return found;
}
