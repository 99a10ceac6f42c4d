// What the self-check makes is flagged, so that it is found again even after a reload.
import { cardOf } from "../../data/card-data.ts";
import { isInUse, isUnchanged } from "../temporary-actors.ts";

interface Flagged {
  flags: { embate?: { selfCheck?: string } };
}

export function selfCheckFlags(): Flagged["flags"] {
  return { embate: { selfCheck: game.user.id } };
}

/** Another narrator who is online may be running her own check. */
function isLeftOver({ flags }: Flagged): boolean {
  const maker = flags.embate?.selfCheck;
  return Boolean(maker && (maker === game.user.id || !game.users.get(maker)?.active));
}

export function hasLeftovers(): boolean {
  return game.combats.some(isLeftOver) || game.actors.some(isLeftOver);
}

/** Tries them all, and then throws the first failure. */
export async function deleteLeftovers(): Promise<void> {
  const fights = game.combats.filter(isLeftOver);
  const actors = game.actors.filter(
    (actor) => isLeftOver(actor) && isUnchanged(actor) !== false && !isInUse(actor, fights),
  );
  if (!fights.length && !actors.length) return;
  const cards = game.messages.filter((message) => {
    const cast = cardOf(message)?.cast ?? [];
    return cast.length > 0 && cast.every(({ id }) => actors.some(({ uuid }) => uuid === id));
  });
  const failures: unknown[] = [];
  for (const made of [...cards, ...fights, ...actors])
    await made.delete().catch((error: unknown) => failures.push(error));
  if (failures.length) throw failures[0];
}
