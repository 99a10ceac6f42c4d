// Which levels a user has not been shown yet. It is stored on her user, so news waits while she is offline.
import type { Advance } from "../../rules/heroes/growth.ts";

function seenIds(): string[] {
  const seen = game.user.getFlag("embate", "seenLevels");
  return Array.isArray(seen) ? seen : [];
}

export function advancesOf(actor: Actor.Implementation): Advance[] {
  return actor.type.includes(".") ? [] : actor.system._source.advances;
}

export function unseenAdvances(actor: Actor.Implementation): Advance[] {
  return advancesOf(actor).filter(({ id }) => !seenIds().includes(id));
}

/** Two windows may close before the first one's flag is saved. */
const seenHere = new Set<string>();

export async function markSeen(ids: Iterable<string>): Promise<void> {
  for (const id of [...ids, ...seenIds()]) seenHere.add(id);
  const existing = game.actors.contents.flatMap(advancesOf).map(({ id }) => id);
  await game.user.setFlag(
    "embate",
    "seenLevels",
    existing.filter((id) => seenHere.has(id)),
  );
}
