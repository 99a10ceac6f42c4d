// Where one Move can take a token, on foot, toward a zone of other tokens.
import type { Position } from "../rules/core/events.ts";
import type { Rules } from "../rules/content/rulesets.ts";
import { isWithin, reaches } from "../rules/core/zones.ts";
import { findRoute, type Waypoint } from "./approach-route.ts";
import { gapsBetween, overlap, straddlesWall } from "./approach-steps.ts";
import { footprintOf, type Footprint } from "./footprint.ts";
import { mapRange, rangeIgnoringWalls } from "./range.ts";
import { metresPer } from "./units.ts";

export interface Approach {
  mover: TokenDocument.Implementation;
  /** `close` is any place to shoot from that is in nobody's melee. */
  zone: "near" | "close";
  /** The one with the shortest way wins. */
  targets: TokenDocument.Implementation[];
  /** They bar the way; other tokens may be passed, but not stood on. */
  foes: TokenDocument.Implementation[];
  isLegal: (position: Position) => boolean;
}

/** Each line of sight is tested against every wall, so only the nearest few are tried. */
const MAX_SIGHT_LINES = 4;

function pixelsBetween(a: Footprint, b: Footprint): number {
  const { x, y } = gapsBetween(a, b);
  return Math.hypot(Math.max(0, x), Math.max(0, y));
}

function wholePosition({ x, y, elevation }: Footprint): Position {
  return { x: Math.round(x), y: Math.round(y), elevation };
}

/** The goal itself if one Move gets there, or else the farthest point on the way to it. Null if there is no way. */
export function* approach(
  rules: Rules,
  { mover, zone, isLegal, ...others }: Approach,
): Generator<void, Position | null> {
  const scene = mover.parent;
  if (!scene) return null;
  const { grid } = scene;
  const start = footprintOf(mover);
  const inScene = (tokens: TokenDocument.Implementation[]): Footprint[] =>
    tokens.filter((token) => token.parent === scene && token !== mover).map((token) => footprintOf(token));
  const [everyone, foes] = [inScene(scene.tokens.contents), inScene(others.foes)];
  const targets = inScene(others.targets)
    .sort((a, b) => pixelsBetween(start, a) - pixelsBetween(start, b))
    .slice(0, zone === "near" ? undefined : MAX_SIGHT_LINES);
  const [nearest] = targets;
  if (!nearest) return null;

  const metresPerPixel = (grid.distance * (metresPer(grid.units) ?? 1)) / grid.size;
  const meleePixels = rules.near / metresPerPixel + grid.size;
  const isNear = (at: Footprint, other: Footprint): boolean =>
    pixelsBetween(at, other) <= meleePixels && mapRange(rules, at, other).zone === "near";
  const isThere = (at: Footprint): boolean =>
    zone === "near"
      ? targets.some((target) => isNear(at, target))
      : !foes.some((foe) => isNear(at, foe)) &&
        targets.some((each) => reaches("ranged", mapRange(rules, at, each).zone));
  const isFree = (at: Footprint): boolean =>
    !everyone.some((other) => overlap(grid, at, other)) && !straddlesWall(scene, at);
  const isOneMove = ({ walked }: Waypoint): boolean => isWithin(walked * metresPerPixel, rules.close);
  const isFar = (at: Footprint): boolean => targets.every((each) => rangeIgnoringWalls(rules, at, each).zone === "far");
  const startsFar = isFar(start);

  const route = yield* findRoute(scene, start, {
    targets,
    remaining: (at) => (zone === "near" ? Math.min(...targets.map((target) => pixelsBetween(at, target))) : 0),
    isPassable: (at) => !foes.some((foe) => overlap(grid, at, foe)),
    isGoal: (end) =>
      isThere(end.at) && isFree(end.at) && (startsFar || !isOneMove(end) || isLegal(wholePosition(end.at))),
  });
  if (!route) return null;
  // A Move covers the Close distance, or as much more as brings a Far enemy Close.
  const firstClose = startsFar ? route.findIndex(({ at }) => !isFar(at) && isFree(at)) : -1;
  const covered = route.slice(0, Math.max(route.findLastIndex(isOneMove), firstClose) + 1);
  for (const { at } of covered.reverse()) {
    if (isFree(at) && isLegal(wholePosition(at))) return wholePosition(at);
    yield;
  }
  return null;
}
