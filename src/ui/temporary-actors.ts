// The demo, NPC copies and the self-check make actors and later delete them. These tell which are still safe to delete.
import { timerOf } from "../data/timers.ts";

/** Stored on an actor when it is made. A duplicate has the same mark under another id, and so is the user's own. */
export interface MadeMark {
  id: string;
  checksum: number;
}

/** What playing changes, which is no edit of the user's. */
const PLAYED = new Set(["equipped", "loaded", "quantity", "shield"]);

/** Fields that came after a release had stored its checksums. They count only once they are set. */
const LATER_ITEM_FIELDS = new Set(["price", "slot", "natural"]);

function inKeyOrder(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // Playing spends the `value` of a pool, but that of a rule or an effect is the user's.
  if (PLAYED.has(key) || (key === "value" && "max" in this)) return undefined;
  if (!value && LATER_ITEM_FIELDS.has(key)) return undefined;
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** v13 stores an effect's changes at its top, and v14 under `system`. */
function wordingOf({ _source: effect }: ActiveEffect.Implementation): unknown[] {
  return ["name", "img", "description", "changes", "system"].map((key) => foundry.utils.getProperty(effect, key));
}

/** All that a user can edit on an actor's sheet, as text. */
export function contentOf(actor: Actor.Implementation): string {
  const { name, img, system } = actor._source;
  const items = actor.items.map(({ _source: item, effects }) => [
    item.name,
    item.img,
    item.system,
    effects.map(wordingOf),
  ]);
  const effects = actor.effects.filter((effect) => !timerOf(effect) && !effect.statuses.size).map(wordingOf);
  return JSON.stringify({ name, img, system, items, effects }, inKeyOrder);
}

function checksumOf(actor: Actor.Implementation): number {
  const { folder, ownership, prototypeToken } = actor._source;
  const text = contentOf(actor) + JSON.stringify({ folder, ownership, prototypeToken }, inKeyOrder);
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return sum;
}

export async function markAsMade(actors: Actor.Implementation[]): Promise<void> {
  await Actor.updateDocuments(
    actors.map((actor) => ({
      _id: actor.id,
      flags: { embate: { made: { id: actor.id ?? "", checksum: checksumOf(actor) } } },
    })),
  );
}

export function isDuplicate(actor: Actor.Implementation): boolean {
  const made = actor.getFlag("embate", "made");
  return Boolean(made && made.id !== actor.id);
}

/** Undefined for an actor without the mark, such as one that the first release made. */
export function isUnchanged(actor: Actor.Implementation): boolean | undefined {
  const made = actor.getFlag("embate", "made");
  return made && made.id === actor.id && made.checksum === checksumOf(actor);
}

/** A user plays it, it has a token, or it is in a fight other than those that are going. */
export function isInUse({ id }: Actor.Implementation, going: Combat.Implementation[] = []): boolean {
  const isIt = ({ actorId }: { actorId: string | null }): boolean => actorId === id;
  return (
    game.users.some(({ character }) => character?.id === id) ||
    game.scenes.some(({ tokens }) => tokens.some(isIt)) ||
    game.combats.some((combat) => !going.includes(combat) && combat.combatants.some(isIt))
  );
}

/** Whether the folder will be empty once these are deleted. */
export function holdsOnly(folder: Folder.Implementation, going: Actor.Implementation[]): boolean {
  const isInside = (entry: { folder: { id: string | null } | null }): boolean => entry.folder?.id === folder.id;
  return !game.folders.some(isInside) && game.actors.filter(isInside).every((actor) => going.includes(actor));
}
