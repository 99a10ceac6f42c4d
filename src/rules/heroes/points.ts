// The points that a hero may put into attributes. An option of 0 is switched off.
import type { Rules } from "../content/rulesets.ts";
import { ATTRIBUTES, MAX_ATTRIBUTE, type Attribute, type Attributes } from "../core/vocabulary.ts";
import type { Advance } from "./growth.ts";

type Options = Pick<Rules, "attributeBudget" | "attributeCap" | "levelPoints">;

export interface Hero {
  /** Without bonuses or effects. */
  attributes: Attributes;
  level: number;
  advances: Advance[];
  /** Made from the world's budget. Any other hero is taken as she came. */
  budgeted: boolean;
}

export interface Points {
  spent: number;
  /** Null when nothing is counted. */
  allowed: number | null;
  left: number;
  over: number;
  pastCap: Attribute[];
}

export function sumOf(attributes: Attributes): number {
  return ATTRIBUTES.reduce((sum, letter) => sum + attributes[letter], 0);
}

export function capOf({ attributeCap }: Options): number {
  return attributeCap || MAX_ATTRIBUTE;
}

function allowanceOf({ attributeBudget, levelPoints }: Options, { level, advances, budgeted }: Hero): number | null {
  // A level that was typed lower, and gained again, counts once.
  const byLevel = new Map(advances.filter((advance) => advance.level <= level).map((each) => [each.level, each]));
  const gained = [...byLevel.values()];
  const earned = gained.reduce((sum, { points }) => sum + points, 0);
  const typedLevels = Math.max(0, level - 1 - gained.length);
  if (budgeted && attributeBudget) return attributeBudget + earned + typedLevels * levelPoints;
  const first = gained.find(({ points }) => points);
  return first ? first.had + earned : null;
}

export function pointsOf(options: Options, hero: Hero): Points {
  const spent = sumOf(hero.attributes);
  const allowed = allowanceOf(options, hero);
  const balance = (allowed ?? spent) - spent;
  const pastCap = ATTRIBUTES.filter((letter) => hero.budgeted && hero.attributes[letter] > capOf(options));
  return { spent, allowed, left: Math.max(0, balance), over: Math.max(0, -balance), pastCap };
}
