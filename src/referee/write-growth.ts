// Stores experience, levels, and the items that levels give.
import { fingerprintOf, isUntouchedGrant } from "../data/read-growth.ts";
import type { ChangeOf } from "../rules/core/events.ts";
import { clamp, MAX_HP } from "../rules/core/vocabulary.ts";
import { MAX_LEVEL, MAX_XP, type Advance } from "../rules/heroes/growth.ts";

type Patch = Record<string, unknown>;

/** Counts from what is stored, so that an effect's share is never saved. */
function addToStored(
  patch: Patch,
  actor: Actor.Implementation,
  path: string,
  by: number,
  min: number,
  max: number,
): void {
  patch[path] = clamp(Number(patch[path] ?? foundry.utils.getProperty(actor._source, path)) + by, min, max);
}

export function patchXp(patch: Patch, by: number, actor: Actor.Implementation): void {
  addToStored(patch, actor, "system.xp", by, 0, MAX_XP);
}

export function patchLevel(
  patch: Patch,
  { advance, on, healed }: ChangeOf<"level">,
  actor: Actor.Implementation,
): void {
  const sign = on ? 1 : -1;
  patchXp(patch, -sign * advance.cost, actor);
  addToStored(patch, actor, "system.level", sign, 1, MAX_LEVEL);
  addToStored(patch, actor, "system.hp.max", sign * advance.hp, 1, MAX_HP);
  patch["system.hp.value"] = clamp(Number(patch["system.hp.value"] ?? actor.system.hp.value) + healed, 0, MAX_HP);
  const stored = (patch["system.advances"] as Advance[] | undefined) ?? actor.system.toObject().advances;
  patch["system.advances"] = on ? [...stored, advance] : stored.filter(({ id }) => id !== advance.id);
}

export function hasGranted(actor: Actor.Implementation, { id, on }: ChangeOf<"granted">): boolean {
  return actor.items.has(id) === on;
}

/** An item that no longer exists is not written, and the card then says so. */
export async function writeGranted(actor: Actor.Implementation, { id, uuid, on }: ChangeOf<"granted">): Promise<void> {
  if (!on) {
    const item = actor.items.get(id);
    if (item && isUntouchedGrant(item)) await item.delete();
    return;
  }
  const source: unknown = await fromUuid(uuid ?? "");
  if (!(source instanceof Item)) return;
  const data = {
    ...source.toObject(),
    _id: id,
    folder: null,
    flags: { ...source.flags, embate: { granted: fingerprintOf(source) } },
  };
  await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
}
