import { isFoe, type Fight, type Fighter } from "../core/fight.ts";
import { areaOf, boardZone, OFF_BOARD } from "../core/zones.ts";
import { allowed, type Goal, type Step } from "./turn.ts";

const SPOTS = "abcdefghijklmnopqrstuvwxyz".split("");

function placesOfFoes(fight: Fight, actor: Fighter): string[] {
  return fight.roster(actor).flatMap((other) => (isFoe(actor, other) && other.seat?.place) || []);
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
  if (from !== OFF_BOARD) return SPOTS.map((spot) => areaOf(there) + spot).find((place) => !taken.includes(place));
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
