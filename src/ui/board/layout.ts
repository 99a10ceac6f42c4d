// How many areas and spots a fight's board has. It always has room for everyone that the user sees.
import { groupBy } from "../../data/group-by.ts";
import { clamp } from "../../rules/core/vocabulary.ts";
import { areaOf, isPlace, OFF_BOARD } from "../../rules/core/zones.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Of areas, and of spots in each. */
const MOST = 12;

export type Dimension = "areas" | "spots";

export interface Extent {
  size: number;
  /** The smallest size that leaves nobody outside. */
  least: number;
  most: number;
}

export function extentsOf(combat: Combat.Implementation, places: string[]): Record<Dimension, Extent> {
  const taken = places.filter((place) => place !== OFF_BOARD && fitsOnBoard(place));
  const extent = (dimension: Dimension, used: number[], usual: number): Extent => {
    const least = Math.max(1, ...used);
    const stored = Math.round(Number(combat.getFlag("embate", dimension))) || usual;
    return { size: Math.max(least, clamp(stored, 1, MOST)), least, most: MOST };
  };
  const areas = taken.map((place) => Number(areaOf(place)));
  const spots = taken.map((place) => LETTERS.indexOf(place.slice(-1)) + 1);
  return { areas: extent("areas", areas, 2), spots: extent("spots", spots, 3) };
}

/** A macro may put someone beyond the largest board. That place is added alone, without all that lie between. */
export function placesByArea({ areas, spots }: Record<Dimension, Extent>, taken: string[] = []): string[][] {
  const grid = Array.from({ length: areas.size }, (_, area) =>
    Array.from(LETTERS.slice(0, spots.size), (letter) => `${area + 1}${letter}`),
  );
  const beyond = taken.filter((place) => !fitsOnBoard(place));
  beyond.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return [...groupBy([...grid.flat(), ...beyond], areaOf).values()];
}

/** Whether the largest board has this place. */
export function fitsOnBoard(place: string): boolean {
  if (place === OFF_BOARD) return true;
  return isPlace(place) && Number(areaOf(place)) <= MOST && LETTERS.indexOf(place.slice(-1)) < MOST;
}
