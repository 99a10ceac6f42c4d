// A sender who stops waiting withdraws the request by writing its id to her user. Every tab hears writes in the same
// order, so all agree on which came first: a card that comes after the withdrawal is taken down, and changes nothing.
import type { Step } from "../data/card-data.ts";
import { cardOfRequest, refereedCard } from "../world/card-index.ts";
import { hasBegun } from "../world/declarations.ts";
import { inTime } from "./line.ts";

const KEPT = 30;

/** On narrators' tabs: the requests that were withdrawn in time, as `sender.id`. */
const withdrawn = new Set<string>();
/** This tab's own withdrawals, which the server may not have confirmed yet. */
let own: string[] = [];

function storedBy(user: User.Implementation): string[] {
  const ids: unknown = user.getFlag("embate", "withdrawn");
  return Array.isArray(ids) ? ids.slice(-KEPT).filter((id) => typeof id === "string") : [];
}

export function stepOfRequest(sender: string, id: string): { card: string; step: Step } | null {
  const card = cardOfRequest(sender, id) ?? "";
  const step = refereedCard(card)?.steps.find((each) => each.sender === sender && each.id === id);
  return step ? { card, step } : null;
}

async function store(ids: string[]): Promise<void> {
  await inTime(game.user.setFlag("embate", "withdrawn", [...new Set(ids)].slice(-KEPT)));
}

/** True when the request will never happen, and false when its card came first. Throws when it cannot tell. */
export async function withdraw(id: string): Promise<boolean> {
  own = [...own.slice(-KEPT), id];
  await store([...storedBy(game.user).filter((other) => !own.includes(other)), ...own]);
  if (!storedBy(game.user).includes(id)) throw new Error("The withdrawal was not saved.");
  if (!hasBegun(game.user.id, id)) return true;
  // A narrator's tab that opens later cannot see which came first.
  own = own.filter((other) => other !== id);
  await store([...storedBy(game.user).filter((other) => other !== id), ...own]);
  return false;
}

export function isWithdrawn({ sender, id }: { sender: string; id: string }): boolean {
  return withdrawn.has(`${sender}.${id}`);
}

export function watchWithdrawals(): void {
  for (const user of game.users) for (const id of storedBy(user)) withdrawn.add(`${user.id}.${id}`);
  Hooks.on("updateUser", (user) => {
    const sender = user.id ?? "";
    for (const id of storedBy(user)) if (!hasBegun(sender, id)) withdrawn.add(`${sender}.${id}`);
  });
}
