// A weapon names its ammunition, and must still find it when the gear is renamed.
import { ammoOf } from "../../data/read-fighter.ts";

export async function keepingAmmo(
  renamed: Actor.Implementation | Item.Implementation,
  rename: () => Promise<void>,
): Promise<void> {
  const actor = renamed instanceof Item && renamed.actor;
  if (!actor) return rename();
  const ammoFor = ({ system }: Item.Implementation): Item.Implementation | undefined =>
    "ammo" in system && system.ammo ? ammoOf(actor, system.ammo) : undefined;
  const weapons = actor.items.filter((item) => ammoFor(item)?.id === renamed.id);
  await rename();
  const updates = weapons
    .filter((item) => !ammoFor(item))
    .map(({ id }) => ({ _id: id, system: { ammo: renamed.name } }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
}
