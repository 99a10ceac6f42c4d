// With no scene there are no unlinked tokens, so each copy of an NPC is a world actor of its own.
import { publicName } from "../../data/participants.ts";
import type { Side } from "../../rules/core/vocabulary.ts";
import { askToDelete } from "../ask-to-delete.ts";
import { plural, t } from "../i18n.ts";
import { holdsOnly, isDuplicate, isInUse, isUnchanged, markAsMade } from "../temporary-actors.ts";

export const COUNT_LIMITS = { min: 1, max: 99 };

export interface Entrant {
  actor: Actor.Implementation;
  count: number;
  /** Absent: the side that its token would be on. */
  side?: Side;
  /** On the board. Absent: its side's starting place. */
  place?: string;
  hidden?: boolean;
}

/** A copy that the narrator has moved out of its folder, or duplicated, is an NPC like any other. */
function isCopy(actor: Actor.Implementation): boolean {
  return (
    Boolean(actor.getFlag("embate", "copyFor") && actor.folder?.getFlag("embate", "copies")) && !isDuplicate(actor)
  );
}

/** Whether it joins a fight as copies. A linked NPC is one individual, as on a map, and so is a copy from an earlier fight. */
export function isCopied(actor: Actor.Implementation): boolean {
  return actor.type === "npc" && (Boolean(actor.pack) || (!actor.prototypeToken.actorLink && !isCopy(actor)));
}

export function nameInFight(actor: Actor.Implementation): string {
  return publicName({ actor, token: null, combatant: null });
}

function copiesFolder(): Folder.Implementation | undefined {
  return game.folders.find((folder) => folder.type === "Actor" && Boolean(folder.getFlag("embate", "copies")));
}

/** Numbers go on from those in the fight. The only one of its name gets none, and counts as the first. */
export function suffixFor(name: string, isAlone: boolean, taken: Set<string>): string {
  let number = taken.has(name) ? 2 : 1;
  while (taken.has(`${name} ${number}`)) number++;
  const suffix = isAlone && number === 1 ? "" : ` ${number}`;
  taken.add(name + suffix);
  return suffix;
}

/** Gives an entrant for each copy, with the side and place of its original. */
export async function createCopies(combat: Combat.Implementation, entrants: Entrant[]): Promise<Entrant[]> {
  if (!entrants.length) return [];
  const folder =
    copiesFolder() ??
    (await Folder.create({ name: t("EMBATE.Narrator.copies"), type: "Actor", flags: { embate: { copies: true } } }));
  const taken = new Set(combat.combatants.map(({ name }) => name ?? ""));
  const copies = entrants.flatMap((entrant) =>
    Array.from({ length: entrant.count }, () => {
      const { actor, count } = entrant;
      const id = foundry.utils.randomID();
      const suffix = suffixFor(nameInFight(actor), count === 1, taken);
      const data = foundry.utils.mergeObject(actor.pack ? game.actors.fromCompendium(actor) : actor.toObject(), {
        _id: id,
        name: actor.name + suffix,
        folder: folder?.id,
        prototypeToken: { name: nameInFight(actor) + suffix },
        flags: { embate: { copyFor: combat.id, copyOf: actor.id, original: actor.uuid, demo: false } },
      });
      return { entrant, id, data: data as Actor.CreateData };
    }),
  );
  const created = await Actor.createDocuments(
    copies.map(({ data }) => data),
    { keepId: true },
  );
  await markAsMade(created);
  return copies.flatMap(({ entrant, id }) => {
    const actor = game.actors.get(id);
    return actor ? { ...entrant, actor, count: 1 } : [];
  });
}

/** The NPC that a copy was made from. Any other actor is its own original. */
export function originalOf(actor: Actor.Implementation): string {
  return (isCopy(actor) && actor.getFlag("embate", "original")) || (actor.token?.baseActor ?? actor).uuid;
}

export async function offerToDeleteCopies(combat: Combat.Implementation): Promise<void> {
  const fought = (actor: Actor.Implementation): boolean =>
    combat.combatants.some(({ actorId }) => actorId === actor.id);
  const isDisposable = (actor: Actor.Implementation): boolean =>
    game.actors.has(actor.id ?? "") &&
    isCopy(actor) &&
    !isInUse(actor, [combat]) &&
    (isUnchanged(actor) ?? fought(actor));
  const copies = game.actors.filter((actor) => actor.getFlag("embate", "copyFor") === combat.id && !isDuplicate(actor));
  const going = copies.filter(isDisposable);
  if (!going.length) return;
  const isAgreed = await askToDelete({
    title: "EMBATE.Narrator.copies",
    question: plural("EMBATE.Narrator.deleteCopies", going.length),
    going: going.map(({ name }) => name),
    staying: copies.filter((actor) => !isDisposable(actor)).map(({ name }) => name),
  });
  if (!isAgreed) return;
  // One may have been changed while the question was open.
  await Actor.deleteDocuments(going.filter(isDisposable).map(({ id }) => id));
  const folder = copiesFolder();
  if (folder && holdsOnly(folder, [])) await folder.delete();
}
