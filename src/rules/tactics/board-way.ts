import { isFoe, type Fight, type Fighter } from "../core/fight.ts";
import { areaOf, boardZone, OFF_BOARD } from "../core/zones.ts";
import { allowed, type Goal, type Step } from "./turn.ts";

const SPOTS = "abcdefghijklmnopqrstuvwxyz".split("");

function placesOfFoes(fight: Fight, actor: Fighter): string[] {
  const places: string[] = [];
  for (const other of fight.roster(actor)) if (isFoe(actor, other) && other.seat?.place) places.push(other.seat.place);
  return places;
}

function nextPlace(
  fight: Fight,
  actor: Fighter,
  from: string,
  there: string,
  wanted: Goal["zone"],
): string | undefined {
  if (wanted === "near" && boardZone(from, there) === "close") return there;
  const taken = [there, ...placesOfFoes(fight, actor)];
  if (from !== OFF_BOARD) {
    const spot = SPOTS.find((each) => !taken.includes(areaOf(there) + each));
    return spot && areaOf(there) + spot;
  }
  // From off the board, one Move leads only to an area that is Far from every enemy.
  let area = 1;
  while (taken.map(areaOf).includes(String(area))) area++;
  return `${area}a`;
}

export function findWayOnBoard(fight: Fight, actor: Fighter, goal: Goal): Step | null {
  const from = actor.seat?.place;
  for (const { seat } of goal.of) {
    if (!from || !seat?.place || seat.place === OFF_BOARD) continue;
    const to = nextPlace(fight, actor, from, seat.place, goal.zone);
    const step = to && allowed(fight, { do: "move", by: actor.id, to });
    if (step) return step;
  }
  return null;
}
