import type { Price } from "./budget.ts";
import type { Heading } from "./events.ts";
import { isSame, type Fight, type Fighter } from "./fight.ts";
import type { FighterItem } from "./items.ts";
import type { Reason, Refusal } from "./refusal.ts";
import type { Chance, RollSpec } from "./rolls.ts";

/** An action worked out but not yet taken. Making a plan changes nothing, so buttons can ask for one. */
export interface Plan {
  /** The card's heading. Absent when it adds to a card without one of its own. */
  deed?: Heading;
  /** Whoever must be able to act now: on their turn, not Down, with no attack to answer. */
  actor?: Fighter;
  /** Whoever pays, if not the actor. */
  payer?: Fighter;
  price?: Price;
  objections: Reason[];
  /** Its objections are only a warning on the card. */
  lenient?: boolean;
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

export function pointlessIf(alreadySo: boolean): Reason[] {
  return alreadySo ? ["nothing-to-do"] : [];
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

/** The same for targets. An actor with two turns in a round is still one creature, and is taken once. */
export function targetsOf(fight: Fight, ids?: string[]): Fighter[] | null {
  const only = ids?.length === 1 && fight.fighter(ids[0] ?? "");
  if (only) return [only];
  const fighters = fightersOf(fight, ids);
  return fighters && distinct(fighters);
}

export function distinct(fighters: Fighter[]): Fighter[] {
  if (fighters.length < 2) return fighters;
  return fighters.filter((fighter) => fighters.find((other) => isSame(fighter, other)) === fighter);
}

/** The plan of a narrator's action that does the same to each of its targets. */
export function planForEach(
  fight: Fight,
  heading: string,
  ids: string[],
  work: (target: Fighter) => void,
): Plan | Refusal {
  const targets = targetsOf(fight, ids);
  if (!targets) return MISSING;
  const deed: Heading = { type: "deed", deed: heading, targets: targets.map(({ id }) => id) };
  return { deed, objections: [], resolve: () => targets.forEach(work) };
}
