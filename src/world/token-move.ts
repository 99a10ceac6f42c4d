import type { CardData } from "../data/card-data.ts";
import { footprintOf, type Footprint } from "../map/footprint.ts";
import { mapRange, metresMoved, rangeIgnoringWalls } from "../map/range.ts";
import type { Journey } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import type { Fighter } from "../rules/core/fight.ts";
import { isUndone } from "../rules/core/history.ts";
import { findLatestCard } from "./card-index.ts";
import type { WorldFight } from "./world-fight.ts";

/** A Move belongs to the turn in progress, so it is never far back in the log. */
const RECENT_CARDS = 50;

/** The card of the mover's Move in this round, if it has taken no other action since. */
function openMove(fight: WorldFight, { id, seat }: Fighter): string | null {
  const isItsAction = ({ combat, round, steps, events }: CardData): boolean => {
    const [deed] = events;
    const paid = steps[0]?.events.some((event) => event.type === "spent" && event.who === id);
    return (
      combat === seat?.combat &&
      round === seat.round &&
      deed?.type === "deed" &&
      deed.who === id &&
      Boolean(paid) &&
      !isUndone(events)
    );
  };
  const card = findLatestCard(isItsAction, RECENT_CARDS);
  const [deed] = (card && fight.history(card)) || [];
  return card && deed?.type === "deed" && deed.deed === "move" ? card : null;
}

export interface TokenStep {
  from: Position;
  to: Position;
  walked: boolean;
}

export function journeyOf(
  fight: WorldFight,
  mover: Fighter,
  token: TokenDocument.Implementation,
  step: TokenStep,
): Journey {
  const continues = openMove(fight, mover);
  const firstStep = fight.history(continues ?? "")?.find((event) => event.type === "position");
  const start = footprintOf(token, (firstStep ?? step).from);
  const end = footprintOf(token, step.to);
  const zoneFrom = (here: Footprint, other: Fighter, measure: typeof mapRange): ReturnType<Journey["zones"]>[0] => {
    const theirs = fight.participant(other.id)?.token;
    return theirs ? measure(fight.rules, here, footprintOf(theirs)).zone : "out";
  };
  return {
    ...step,
    token: token.uuid,
    continues,
    metres: metresMoved(start, end),
    zones: (other) => [zoneFrom(start, other, rangeIgnoringWalls), zoneFrom(end, other, rangeIgnoringWalls)],
    wasInMelee: (other) => zoneFrom(start, other, mapRange) === "near",
  };
}
