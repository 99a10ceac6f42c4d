// An attack, and its way to one target.
import type { AttackFacts, Situation } from "../abilities/tests.ts";
import type { Trigger } from "../abilities/triggers.ts";
import type { Cause, Pair } from "../core/events.ts";
import { itemOf, type Fight, type Fighter, type TimedEffect } from "../core/fight.ts";
import type { Power, Weapon } from "../core/items.ts";

export interface Attack {
  attacker: Fighter;
  /** Absent: bare hands. */
  item: Weapon | Power | undefined;
  targets: Fighter[];
  /** The rule that makes it a strike. */
  cause?: Cause;
}

/** An attack that has been rolled, on its way to one target. A card stores it while it waits. */
export interface Strike extends Pair {
  total: number;
  dodgeable: boolean;
  effect: TimedEffect | null;
  /** Format 1 has none of these. */
  attack?: AttackFacts;
  damageType?: string;
  cause?: Cause;
  /** The turn in which it began to wait; round 0 in a combat that had not started. */
  during?: TimedEffect["start"];
  /** The attacker's combat, where the target is in none. */
  attackerIn?: string;
}

/** A strike with all that the rules of both sides need. */
export interface Blow {
  strike: Strike;
  /** Undefined if it has been deleted while its attack waited. */
  attacker: Fighter | undefined;
  target: Fighter;
  /** The moment as each side's rules see it. */
  asAttacker: Situation;
  asTarget: Situation;
  /** How the target strikes back. Absent when the blow is itself a strike. */
  counter: Trigger["strike"];
}

export function factsOf({ attacker, item }: Attack): AttackFacts {
  const reach = !item || item.reach === "melee" ? "melee" : "ranged";
  return { by: attacker.id, reach, kind: item?.type ?? "weapon", item: item?.id };
}

export function blowOf(fight: Fight, strike: Strike, target: Fighter, counter?: Trigger["strike"]): Blow {
  const attacker = fight.fighter(strike.by);
  const attack = strike.attack ?? { by: strike.by, reach: "melee", kind: "weapon" };
  return {
    strike,
    attacker,
    target,
    asAttacker: { other: target, attack, using: attacker && itemOf(attacker, attack.item) },
    asTarget: { other: attacker, attack },
    counter: strike.cause ? undefined : counter,
  };
}

export function recordMiss(
  fight: Fight,
  { by, who, line, cause }: Strike,
  result: "dodged" | "defended" | "dropped",
): void {
  fight.events.push(line ? { type: "outcome", by, who, line, cause, result } : { type: "outcome", by, who, result });
}
