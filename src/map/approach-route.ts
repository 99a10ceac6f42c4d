import { boundsFor, stepsFrom, strides } from "./approach-steps.ts";
import type { Footprint } from "./footprint.ts";
import { wayIsBlocked } from "./walls.ts";

export interface Waypoint {
  at: Footprint;
  /** Pixels from the start. */
  walked: number;
  previous: Waypoint | null;
}

export interface Search {
  targets: Footprint[];
  /** Pixels still to go, or fewer. */
  remaining(at: Footprint): number;
  isPassable(at: Footprint): boolean;
  isGoal(waypoint: Waypoint): boolean;
}

/** Enough for some 60 by 60 squares, and still a moment's work when there is no way. */
const MAX_PLACES = 4000;

function keyOf({ x, y }: Footprint): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

function routeTo(end: Waypoint): Waypoint[] {
  const route: Waypoint[] = [];
  for (let waypoint = end; waypoint.previous; waypoint = waypoint.previous) route.unshift(waypoint);
  return route;
}

/** The shortest way round the walls to a goal (A*), without its start. Null if none is found. It yields at each step. */
export function* findRoute(
  scene: Scene.Implementation,
  start: Footprint,
  search: Search,
): Generator<void, Waypoint[] | null> {
  const isInBounds = boundsFor(scene, start);
  const by = strides(scene.grid);
  const reached = new Set<string>();
  // The most promising last.
  const open: (Waypoint & { estimate: number })[] = [{ at: start, walked: 0, previous: null, estimate: 0 }];
  for (let here; reached.size < MAX_PLACES && (here = open.pop());) {
    yield;
    const { at, previous } = here;
    // Walls are the dear part, so a step is tested only when its turn comes.
    if (reached.has(keyOf(at)) || (previous && wayIsBlocked(scene, previous.at, at))) continue;
    reached.add(keyOf(at));
    if (previous && !search.isPassable(at)) continue;
    if (previous && search.isGoal(here)) return routeTo(here);
    for (const next of stepsFrom(scene.grid, at, by, search.targets)) {
      if (reached.has(keyOf(next)) || !isInBounds(next)) continue;
      const walked: number = here.walked + Math.hypot(next.x - at.x, next.y - at.y);
      const estimate = walked + search.remaining(next);
      const place = open.findLastIndex((other) => other.estimate >= estimate) + 1;
      open.splice(place, 0, { at: next, walked, previous: here, estimate });
    }
  }
  return null;
}
