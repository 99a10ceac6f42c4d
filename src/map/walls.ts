import { levelOf, standsOn } from "../compat/levels.ts";
import { clamp } from "../rules/core/vocabulary.ts";
import { centerOf, type Footprint, type Point } from "./footprint.ts";
import { wallsNear } from "./wall-index.ts";

// The values of a wall's `sight`, `dir` and `ds`. v14 renamed the constants that hold them.
const SENSE = { none: 0, limited: 10, proximity: 30, distance: 40 } as const;
const BLOCKS_FROM = { left: 1, right: 2 } as const;
const DOOR_OPEN = 1;

function endsOf({ c: [x1, y1, x2, y2] }: WallDocument.Implementation): [Point, Point] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

function crosses(wall: WallDocument.Implementation, from: Point, to: Point): boolean {
  if (wall.door && wall.ds === DOOR_OPEN) return false;
  const [a, b] = endsOf(wall);
  if (!foundry.utils.lineSegmentIntersects(from, to, a, b)) return false;
  return !wall.dir || wall.dir === (foundry.utils.orient2dFast(a, b, from) > 0 ? BLOCKS_FROM.left : BLOCKS_FROM.right);
}

function wallsBetween(scene: Scene.Implementation, from: Footprint, to: Footprint): WallDocument.Implementation[] {
  const [start, end, level] = [centerOf(from), centerOf(to), levelOf(from.token)];
  return wallsNear(scene, start, end).filter((wall) => standsOn(wall, level) && crosses(wall, start, end));
}

function pixelsTo(wall: WallDocument.Implementation, { x, y }: Point): number {
  const [a, b] = endsOf(wall);
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(a.x + along * dx - x, a.y + along * dy - y);
}

/** A window lets sight through from nearby, and its reverse from afar. */
function stopsSight({ grid }: Scene.Implementation, wall: WallDocument.Implementation, viewer: Point): boolean {
  const sight: number = wall.sight ?? SENSE.none;
  if (sight !== SENSE.proximity && sight !== SENSE.distance) return sight !== SENSE.none;
  const threshold = wall.threshold.sight;
  if (!threshold) return true;
  const isNearby = (pixelsTo(wall, viewer) / grid.size) * grid.distance < threshold;
  return isNearby === (sight === SENSE.distance);
}

/** How far along the line it meets the wall. Two walls that it meets at their joint give one value. */
function crossingOf(wall: WallDocument.Implementation, from: Point, to: Point): string {
  const [a, b] = endsOf(wall);
  const [before, after] = [foundry.utils.orient2dFast(a, b, from), foundry.utils.orient2dFast(a, b, to)];
  return (before / (before - after)).toFixed(6);
}

/** Centre to centre, from the scene's documents alone. It takes two limited walls to hide anyone. */
export function sightIsBlocked(scene: Scene.Implementation, from: Footprint, to: Footprint): boolean {
  const walls = wallsBetween(scene, from, to).filter((wall) => stopsSight(scene, wall, centerOf(from)));
  const crossings = new Set(walls.map((wall) => crossingOf(wall, centerOf(from), centerOf(to))));
  return crossings.size > 1 || walls.some((wall) => wall.sight !== SENSE.limited);
}

export function wayIsBlocked(scene: Scene.Implementation, from: Footprint, to: Footprint): boolean {
  return wallsBetween(scene, from, to).some((wall) => Boolean(wall.move));
}
