import { tokenAt } from "../data/participants.ts";
import { positionOf, samePosition } from "../map/footprint.ts";
import type { ChangeOf, Position } from "../rules/core/events.ts";

/** Puts a token somewhere, past any wall, without it counting as a Move. */
export async function displace(token: TokenDocument.Implementation, position: Position): Promise<void> {
  await token.move({ ...positionOf(position), action: "displace" });
}

/** A token that has been put elsewhere since stays there. */
export function isTokenMoved({ token, from }: ChangeOf<"position">): boolean {
  const document = tokenAt(token);
  return !document || !samePosition(positionOf(document._source), from);
}

export async function moveToken({ token, to }: ChangeOf<"position">): Promise<void> {
  const document = tokenAt(token);
  if (document) await displace(document, to);
}
