// A hero's level and experience, and the record of what each level gave.
import type { Fighter } from "../core/fight.ts";

export const MAX_LEVEL = 999;
export const MAX_XP = 999_999;

/** An item that a class gives at a level. Those of level 1 are its starting gear. */
export interface ClassGrant {
  level: number;
  uuid: string;
  name: string;
}

/** One level gained. The world's options may change, so it keeps its own numbers. */
export interface Advance {
  id: string;
  level: number;
  /** The experience that it took. */
  cost: number;
  hp: number;
  points: number;
  /** The sum of the hero's attributes at the time. */
  had: number;
  /** The ids of the items that it gave. */
  items: string[];
}

export interface Growth {
  level: number;
  /** Gathered since the last level. */
  xp: number;
  /** Oldest first. */
  advances: Advance[];
  /** The sum of the attributes, without bonuses or effects. */
  spent: number;
  /** Those of the hero's classes. */
  grants: ClassGrant[];
  /** The uuids of the grants whose name is listed more than once, and that are not gear. */
  onlyOnce: string[];
  /** The ids of the items that a level gave, and that nobody has changed since. */
  untouched: string[];
}

export function growthOf({ growth }: Fighter): Growth {
  return growth ?? { level: 1, xp: 0, advances: [], spent: 0, grants: [], onlyOnce: [], untouched: [] };
}
