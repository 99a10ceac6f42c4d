// What the self-check makes is flagged, so that it is found again even after a reload.
import { cardOf } from "../../data/card-data.ts";
import { isInUse, isUnchanged } from "../temporary-actors.ts";

interface Flagged {
  flags: { embate?: { selfCheck?: string; selfCheckTab?: string } };
}

let tab: string | undefined;

/** Tells this tab's check from one that the same narrator runs in another. */
export function ownTab(): string {
  return (tab ??= foundry.utils.randomID());
}

function tabOf({ flags }: Flagged): string {
  return flags.embate?.selfCheckTab ?? "";
}

export function selfCheckFlags(): Flagged["flags"] {
  return { embate: { selfCheck: game.user.id, selfCheckTab: ownTab() } };
}

/** Another narrator who is online may be running her own check. */
function isLeftOver({ flags }: Flagged): boolean {
  const maker = flags.embate?.selfCheck;
  return Boolean(maker && (maker === game.user.id || !game.users.get(maker)?.active));
}

export function tabsWithLeftovers(): Set<string> {
  const all: Flagged[] = [...game.combats, ...game.actors];
  return new Set(all.filter(isLeftOver).map(tabOf));
}

/** Deletes what these tabs made. Tries it all, and then throws the first failure. */
export async function deleteLeftovers(tabs: Set<string>): Promise<void> {
  const isMeant = (made: Flagged): boolean => isLeftOver(made) && tabs.has(tabOf(made));
  const fights = game.combats.filter(isMeant);
  const actors = game.actors.filter(
    (actor) => isMeant(actor) && isUnchanged(actor) !== false && !isInUse(actor, fights),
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
