import type { Range } from "../rules/core/fight.ts";
import type { Rules } from "../rules/content/rulesets.ts";
import { zoneAt } from "../rules/core/zones.ts";
import { pathLength, separation } from "./distance.ts";
import { centerOf, type Footprint } from "./footprint.ts";
import { metresPer } from "./units.ts";
import { sightIsBlocked } from "./walls.ts";

const OUT_OF_REACH: Range = { zone: "out" };

/** The zone by distance alone, as a Move counts it. */
export function rangeIgnoringWalls(rules: Rules, from: Footprint, to: Footprint): Range {
  const scene = from.token.parent;
  if (!scene || scene !== to.token.parent) return OUT_OF_REACH;
  const { units } = scene.grid;
  const { distance, touching } = separation(scene.grid, from, to);
  const metres = metresPer(units);
  return {
    zone: touching ? "near" : zoneAt(rules, distance * (metres ?? 1)),
    distance: Math.round(distance * 100) / 100,
    units,
    unknownUnits: metres === null,
  };
}

export function mapRange(rules: Rules, from: Footprint, to: Footprint): Range {
  const range = rangeIgnoringWalls(rules, from, to);
  const scene = from.token.parent;
  return scene && range.zone !== "out" && sightIsBlocked(scene, from, to) ? { zone: "out", wall: true } : range;
}

/** How far one token's two positions are apart. */
export function metresMoved(from: Footprint, to: Footprint): number {
  const grid = from.token.parent?.grid;
  if (!grid) return 0;
  return (
    pathLength(grid, centerOf(from), centerOf(to), Math.abs(to.elevation - from.elevation)) *
    (metresPer(grid.units) ?? 1)
  );
}
