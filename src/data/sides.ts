import type { Side } from "../rules/core/vocabulary.ts";

/** By the token's disposition. An NPC with no token goes by the one that it would get; a character is of the party. */
export function sideOf(actor: Actor.Implementation | null, token: TokenDocument.Implementation | null): Side {
  if (!token && actor?.type === "character") return "party";
  const disposition = (token ?? actor?.prototypeToken)?.disposition;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "enemy";
}
