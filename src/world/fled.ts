// Whoever gets away is marked Down, as one who yields is. Only the cards tell the two apart.
import { isMarkedDown } from "../data/down.ts";
import { locate } from "../data/participants.ts";
import type { GameEvent } from "../rules/core/events.ts";
import { findLatestCard, locateFormer, refereedCard } from "./card-index.ts";

export function hasFled(actor: Actor.Implementation): boolean {
  if (actor.system.hp.value <= 0 || !isMarkedDown(actor)) return false;
  const isItsMark = (event: GameEvent): boolean =>
    event.type === "defeated" && (locate(event.who) ?? locateFormer(event.who))?.actor === actor;
  const events = refereedCard(findLatestCard((card) => card.events.some(isItsMark)) ?? "")?.events ?? [];
  const mark = events.findLast(isItsMark);
  const isFlight = events.some((event) => event.type === "deed" && event.deed === "flee");
  return isFlight && mark?.type === "defeated" && mark.on;
}
