// From an actor to its level, its experience and its points.
import { fold } from "../rules/core/attribute-names.ts";
import type { ClassGrant, Growth } from "../rules/heroes/growth.ts";
import { sumOf, type Hero } from "../rules/heroes/points.ts";

/** What an item is, without the state that play changes. */
export function fingerprintOf(item: Item.Implementation): string {
  const { name, img, system, effects } = item.toObject();
  const maxUses = "uses" in system ? system.uses.max : undefined;
  const lasting = { ...system, equipped: undefined, loaded: undefined, uses: maxUses };
  return JSON.stringify([name, img, lasting, effects.map((effect) => ({ ...effect, _stats: undefined }))]);
}

export function isUntouchedGrant(item: Item.Implementation): boolean {
  const granted = item.flags.embate?.granted;
  return granted !== undefined && granted === fingerprintOf(item);
}

export function grantsOf({ type, system }: Item.Implementation): ClassGrant[] {
  return (type === "class" && system.grants) || [];
}

export function readHero({ system }: Actor.Implementation): Hero {
  const { attributes, level, advances, budgeted } = system._source;
  return { attributes, level, advances, budgeted };
}

function onlyOnceOf(grants: ClassGrant[]): string[] {
  const names = grants.map(({ name }) => fold(name));
  const repeated = grants.filter((_grant, index) =>
    names.some((name, other) => other !== index && name === names[index]),
  );
  return repeated.flatMap(({ uuid }) => {
    const { type }: { type?: string } = Object(foundry.utils.fromUuidSync(uuid, { strict: false }));
    return type && type !== "gear" ? uuid : [];
  });
}

export function readGrowth(actor: Actor.Implementation): Growth {
  const { attributes, level, xp, advances } = actor.system._source;
  const grants = actor.items.contents.flatMap(grantsOf);
  return {
    level,
    xp,
    advances,
    spent: sumOf(attributes),
    grants,
    onlyOnce: onlyOnceOf(grants),
    // A getter, because fighters are read often and only Undo asks.
    get untouched() {
      return actor.items.filter(isUntouchedGrant).flatMap(({ id }) => id ?? []);
    },
  };
}
