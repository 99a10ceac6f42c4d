// With no scene there are no unlinked tokens, so each copy of an NPC is a world actor of its own.
import { carriesLoot, goodsOf, isFallenNpc, isOpenLoot, purseOf, quantityOf } from "../../data/goods.ts";
import { locate, publicName } from "../../data/participants.ts";
import { isLiveAction } from "../../rules/changes/live-action.ts";
import type { Side } from "../../rules/core/vocabulary.ts";
import { locateFormer, refereedCard } from "../../world/card-index.ts";
import { hasFled } from "../../world/fled.ts";
import { askToDelete } from "../ask-to-delete.ts";
import { formatList, formatNumber, plural, t } from "../i18n.ts";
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
        flags: { embate: { copyFor: combat.id, original: actor.uuid, demo: false } },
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

/** Names what would be deleted along with them. */
function warnOfLoot(actors: Actor.Implementation[]): string[] {
  const names = new Set(actors.flatMap((actor) => goodsOf(actor).map(({ name }) => name)));
  const money = actors.reduce((sum, actor) => sum + purseOf(actor), 0);
  if (money) names.add(t("EMBATE.Give.money", { amount: formatNumber(money) }));
  return names.size ? [t("EMBATE.Loot.goesToo", { things: formatList([...names]) })] : [];
}

async function deleteCopies(copies: Actor.Implementation[]): Promise<void> {
  await Actor.deleteDocuments(copies.map(({ id }) => id ?? ""));
  const folder = copiesFolder();
  if (folder && holdsOnly(folder, [])) await folder.delete();
}

/** A copy that has outlasted its fight, as one does that was kept for its loot. */
export function isSpareCopy(actor: Actor.Implementation): boolean {
  return isCopy(actor) && !isInUse(actor);
}

export async function offerToDeleteCopy(actor: Actor.Implementation | undefined): Promise<void> {
  if (!actor) return;
  const question = [plural("EMBATE.Narrator.deleteCopies", 1), ...warnOfLoot([actor])].join(" ");
  if (await askToDelete({ title: "EMBATE.Narrator.copies", question, going: [actor.name], staying: [] }))
    await deleteCopies([actor].filter(isSpareCopy));
}

/** A gift that joined a stack changed only its quantity, which counts as play and not as an edit. */
function holdersOfGifts(): Set<Actor.Implementation> {
  const holders = new Set<Actor.Implementation>();
  for (const { id } of game.messages) {
    const events = refereedCard(id)?.events ?? [];
    const gift = events.find((event) => event.type === "transfer");
    if (!gift || !isLiveAction(events)) continue;
    const actor = (locate(gift.to) ?? locateFormer(gift.to))?.actor;
    if (actor && quantityOf(actor.items.get(gift.into))) holders.add(actor);
  }
  return holders;
}

/** Tells whether the narrator chose to keep fallen ones that carry something. */
export async function offerToDeleteCopies(combat: Combat.Implementation): Promise<boolean> {
  const fought = (actor: Actor.Implementation): boolean =>
    combat.combatants.some(({ actorId }) => actorId === actor.id);
  let gifted = holdersOfGifts();
  const isDisposable = (actor: Actor.Implementation): boolean =>
    game.actors.has(actor.id ?? "") &&
    isCopy(actor) &&
    !isInUse(actor, [combat]) &&
    !gifted.has(actor) &&
    !(isOpenLoot(actor) && carriesLoot(actor)) &&
    (isUnchanged(actor) ?? fought(actor));
  const copies = game.actors.filter((actor) => actor.getFlag("embate", "copyFor") === combat.id && !isDuplicate(actor));
  const going = copies.filter(isDisposable);
  const fallen = going.filter((actor) => isFallenNpc(actor) && !hasFled(actor));
  const warning = warnOfLoot(fallen).map((text) => `${text} ${t("EMBATE.Loot.answerNo")}`);
  const isAgreed =
    going.length > 0 &&
    (await askToDelete({
      title: "EMBATE.Narrator.copies",
      question: [plural("EMBATE.Narrator.deleteCopies", going.length), ...warning].join(" "),
      going: going.map(({ name }) => name),
      staying: copies.filter((actor) => !isDisposable(actor)).map(({ name }) => name),
    }));
  // One may have been changed while the question was open.
  gifted = holdersOfGifts();
  if (isAgreed) await deleteCopies(going.filter(isDisposable));
  return !isAgreed && warning.length > 0;
}
