// An actor's weapons and gear, as things that change hands.
import { isGoods } from "../rules/core/goods.ts";
import { isMarkedDown } from "./down.ts";
import { readItem, type ItemLike } from "./read-item.ts";

/** Where an item or an effect is kept, and how it is held, make it no other thing. */
const INCIDENTAL = ["_id", "_stats", "sort", "folder", "ownership", "origin"];
const BOOKKEEPING = /^(system\.(quantity|equipped)|flags|flags\.embate(\..*)?)$/;

export function quantityOf(item: Item.Implementation | undefined): number {
  if (!item) return 0;
  return "quantity" in item.system ? Number(item.system.quantity) : 1;
}

export function purseOf(actor: Actor.Implementation): number {
  return actor.system._source.purse;
}

export function isGoodsItem(item: Item.Implementation): boolean {
  const plain: unknown = item;
  return (item.type === "weapon" || item.type === "gear") && isGoods(readItem(plain as ItemLike));
}

function canBeGiven(item: Item.Implementation): boolean {
  return isGoodsItem(item) && quantityOf(item) > 0;
}

export function goodsOf(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.filter(canBeGiven).sort((a, b) => a.sort - b.sort);
}

function essenceOf(item: Item.Implementation): Record<string, unknown> {
  const data = item.toObject();
  for (const part of [data, ...data.effects]) for (const key of INCIDENTAL) Reflect.deleteProperty(part, key);
  const fields = Object.entries(foundry.utils.flattenObject(data)).filter(([path]) => !BOOKKEEPING.test(path));
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Whether two stacks of gear are of the very same thing. */
export function areAlike(a: Item.Implementation, b: Item.Implementation): boolean {
  const isLikely = a.type === "gear" && b.type === "gear" && a.name === b.name;
  return isLikely && JSON.stringify(essenceOf(a)) === JSON.stringify(essenceOf(b));
}

/** An actor whose unlinked tokens each have whatever it has. What it gained or lost would be multiplied. */
export function isModelForTokens(actor: Actor.Implementation): boolean {
  const copiesIt = ({ actorLink, actorId }: TokenDocument.Implementation): boolean =>
    !actorLink && actorId === actor.id;
  return !actor.isToken && game.scenes.some(({ tokens }) => tokens.some(copiesIt));
}

export function isFallenNpc(actor: Actor.Implementation): boolean {
  return actor.type === "npc" && (actor.system.hp.value <= 0 || isMarkedDown(actor));
}

/** The flag holds the actor's uuid, so that neither a copy nor an unlinked token inherits it. */
export function isOpenLoot(actor: Actor.Implementation): boolean {
  return actor.getFlag("embate", "loot") === actor.uuid && isFallenNpc(actor);
}

export function carriesLoot(actor: Actor.Implementation): boolean {
  return purseOf(actor) > 0 || actor.items.some(canBeGiven);
}
