// Writes what was chosen in the maker: to a new actor, or to a blank one.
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
  const copies = items
    .filter((item) => !actor.items.some((own) => isSameItem(own, item)))
    .map((item, index) => ({ ...game.items.fromCompendium(item, { clearFolder: true }), sort: first + index }));
  const added = copies.length ? await actor.createEmbeddedDocuments("Item", copies) : [];
  // One at a time, so that two bows do not bring two quivers.
  for (const item of added ?? []) await supply(item);
}
