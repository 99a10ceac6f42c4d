import type { CardData } from "../data/card-data.ts";
import { isOn } from "../data/settings.ts";
import { footprintOf, samePosition, type Footprint } from "../map/footprint.ts";
import { mapRange, metresMoved, rangeIgnoringWalls } from "../map/range.ts";
import type { Position } from "../rules/core/events.ts";
import type { Fighter } from "../rules/core/fight.ts";
import { isUndone } from "../rules/core/history.ts";
import type { TokenMove } from "../rules/core/movement.ts";
import type { Zone } from "../rules/core/vocabulary.ts";
import { findLatestCard } from "./card-index.ts";
import type { WorldFight } from "./world-fight.ts";

/** A Move belongs to the turn in progress, so it is never far back in the log. */
const RECENT_CARDS = 50;

/** The card of the mover's Move in this round, if it has taken no other action since. */
function openMove(fight: WorldFight, { id, seat }: Fighter): string | null {
  const isItsAction = ({ combat, round, steps, events }: CardData): boolean => {
    const [deed] = events;
    const paid = steps[0]?.events.some(
      (event) => event.type === "spent" && event.who === id && (event.restarts ?? 0) === (seat?.restarts ?? 0),
    );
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

export interface PositionChange {
  from: Position;
  to: Position;
  walked: boolean;
}

/** The stretches that a Move has walked. A teleport between two steps is no part of it, and begins a new one. */
function stretchesOf(steps: Pick<PositionChange, "from" | "to">[]): [start: Position, end: Position][] {
  const stretches: [Position, Position][] = [];
  for (const { from, to } of steps) {
    const last = stretches.at(-1);
    if (last && samePosition(last[1], from)) last[1] = to;
    else stretches.push([from, to]);
  }
  return stretches;
}

export function tokenMoveOf(
  fight: WorldFight,
  mover: Fighter,
  token: TokenDocument.Implementation,
  step: PositionChange,
): TokenMove {
  const continues = openMove(fight, mover);
  const earlier = fight.history(continues ?? "")?.filter((event) => event.type === "position") ?? [];
  const stretches = stretchesOf([...earlier, step]);
  const at = (position: Position): Footprint => footprintOf(token, position);
  const zoneFrom = (here: Position, other: Fighter, measure: typeof mapRange): Zone => {
    const theirs = fight.participant(other.id)?.token;
    return theirs ? measure(fight.rules, at(here), footprintOf(theirs)).zone : "out";
  };
  return {
    ...step,
    token: token.uuid,
    continues,
    lenient: isOn("lenientMoves"),
    metres: stretches.reduce((sum, [start, end]) => sum + metresMoved(at(start), at(end)), 0),
    zones: (other) =>
      stretches.map(([start, end]) => [
        zoneFrom(start, other, rangeIgnoringWalls),
        zoneFrom(end, other, rangeIgnoringWalls),
      ]),
    wasInMelee: (other) => zoneFrom(stretches.at(-1)?.[0] ?? step.from, other, mapRange) === "near",
  };
}
