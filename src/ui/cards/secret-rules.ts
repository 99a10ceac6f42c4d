// An NPC's rule that changes nothing a player can see leaves no trace for her: no roll, no save, and no turn card.
import type { CardData } from "../../data/card-data.ts";
import { currentEvents } from "../../rules/core/current-events.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { resultsAt } from "../../rules/core/followers.ts";
import { knowsRule } from "./causes.ts";
import { headlinesOf } from "./headlines.ts";
import { isTurnHeading } from "./title.ts";
import { visibilityOf, type Visibility } from "./visibility.ts";

/** A card's events as adjusted, without such rules. */
export function shownEvents(recorded: GameEvent[], visibility: Visibility): GameEvent[] {
  const events = currentEvents(recorded);
  const secret = events.flatMap((event, index) => {
    if (event.type !== "rule" || knowsRule(event.cause, visibility) || visibility.numbers(event.who)) return [];
    const results = resultsAt(events, index);
    const shows = results.some(({ type }) => type === "outcome" || type === "status" || type === "effect");
    const isOwnAffair = event.who === event.cause.holder;
    return !shows && isOwnAffair ? [event, ...results] : [];
  });
  return events.filter((event) => !secret.includes(event));
}

export function isSecretTurn(events: GameEvent[], visibility: Visibility): boolean {
  const [heading] = events;
  if (heading?.type !== "deed" || !isTurnHeading(heading) || visibility.numbers(heading.who ?? "")) return false;
  return !visibility.knows(heading.who ?? "") || !headlinesOf(shownEvents(events, visibility), visibility).length;
}

export function isSecretCard(card: CardData): boolean {
  return isSecretTurn(card.events, visibilityOf(card));
}
