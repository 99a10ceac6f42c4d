// Writes what was chosen in the maker: to a new actor, or to a blank one.
import { grantsOf } from "../../data/read-growth.ts";
import { ATTRIBUTES, recordOf, type Attributes } from "../../rules/core/vocabulary.ts";
import { supply } from "../rules/supplies.ts";
import { lastSort } from "../sheets/item-list.ts";
import { isSameItem } from "./catalogue.ts";

export interface Basics {
  name: string;
  attributes: Attributes;
}

export const BLANK: Basics = { name: "", attributes: recordOf(ATTRIBUTES, () => 1) };

export function basicsOf({ _source, system }: Actor.Implementation): Basics {
  return { name: _source.name, attributes: { ...system._source.attributes } };
}

export function isBlank(actor: Actor.Implementation): boolean {
  if (actor.type !== "character" || actor.pack || actor.items.size) return false;
  return ATTRIBUTES.every((letter) => actor.system._source.attributes[letter] === BLANK.attributes[letter]);
}

export function ownedBy({ id }: User.Implementation): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  return { [id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
}

export function createHero({ name, attributes }: Basics): Promise<Actor.Implementation | undefined> {
  const system = { attributes, budgeted: true };
  return Actor.implementation.create({ type: "character", name, system, ownership: ownedBy(game.user) });
}

export function makersOf(actor: Actor.Implementation | undefined): string[] {
  return Object.keys(actor?.getFlag("embate", "makers") ?? {});
}

/** Whether this maker is the first to be submitted since `earlier`. The server's order settles a tie. */
export async function claim(actor: Actor.Implementation, maker: string, earlier: string[]): Promise<boolean> {
  const first = (): string | undefined => makersOf(actor).find((id) => !earlier.includes(id));
  if (!first()) await actor.update({ flags: { embate: { makers: { [maker]: true } } } });
  return (first() ?? maker) === maker;
}

/** What a class gives at the levels that a hero gained while she was blank. */
export async function missedGrants(
  { system }: Actor.Implementation,
  chosen: Item.Implementation | undefined,
): Promise<Item.Implementation[]> {
  const gained = new Set(system._source.advances.map(({ level }) => level));
  const due = (chosen ? grantsOf(chosen) : []).filter(({ level }) => gained.has(level));
  const found: unknown[] = await Promise.all(due.map(({ uuid }) => fromUuid(uuid)));
  return found.filter((item): item is Item.Implementation => item instanceof Item);
}

/** Sends only what differs from `opened`, since the sheet may have been edited meanwhile. */
export async function updateHero(actor: Actor.Implementation, chosen: Basics, opened: Basics): Promise<void> {
  const changed = ATTRIBUTES.filter((letter) => chosen.attributes[letter] !== opened.attributes[letter]);
  const attributes = recordOf(changed, (letter) => chosen.attributes[letter]);
  await actor.update({
    ...(chosen.name !== opened.name && { name: chosen.name }),
    system: { attributes, budgeted: true },
  });
}

/** Adds those of the items that the hero lacks, and then the mana and the ammunition that they need. */
export async function outfit(actor: Actor.Implementation, items: Item.Implementation[]): Promise<void> {
  const first = lastSort(actor);
  const isRepeat = (item: Item.Implementation, index: number): boolean =>
    item.type !== "gear" && items.slice(0, index).some((other) => isSameItem(other, item));
  const copies = items
    .filter((item, index) => !isRepeat(item, index) && !actor.items.some((own) => isSameItem(own, item)))
    .map((item, index) => ({ ...game.items.fromCompendium(item, { clearFolder: true }), sort: first + index }));
  const added = copies.length ? await actor.createEmbeddedDocuments("Item", copies) : [];
  // One at a time, so that two bows do not bring two quivers.
  for (const item of added ?? []) await supply(item);
}
