import type { Price } from "./budget.ts";
import type { Heading } from "./events.ts";
import type { Fight, Fighter, FighterItem } from "./fight.ts";
import type { Reason, Refusal } from "./refusal.ts";
import type { Chance, RollSpec } from "./rolls.ts";

/** An action worked out but not yet taken. Making a plan changes nothing, so buttons can ask for one. */
export interface Plan {
  /** Absent when it adds to a card without a heading of its own. */
  deed?: Heading;
  /** Whoever must be able to act now: on their turn, not Down, with no attack to answer. */
  actor?: Fighter;
  /** Whoever pays, if not the actor. */
  payer?: Fighter;
  price?: Price;
  objections: Reason[];
  /** The earlier card that it adds to. */
  card?: string;
  /** It changes nothing, so it needs no referee. */
  harmless?: boolean;
  /** The main roll. It is made before anything is paid, because a formula can still fail as it is rolled. */
  roll?: RollSpec;
  resolve(total: number): Chance | void;
}

export const MISSING: Refusal = { reason: "missing" };

export function isRefusal(value: object): value is Refusal {
  return "reason" in value;
}

export function itemLabel(item: FighterItem | undefined): Heading["item"] {
  return item && { name: item.name, img: item.img };
}

/** Each fighter once, or null if any no longer exists. */
export function fightersOf(fight: Fight, ids: string[] = []): Fighter[] | null {
  const fighters: Fighter[] = [];
  for (const id of ids) {
    const fighter = fight.fighter(id);
    if (!fighter) return null;
    if (!fighters.includes(fighter)) fighters.push(fighter);
  }
  return fighters;
}
