// An attack's middle steps: the target's Defend and its defense.
import { isForbidden } from "../abilities/kinds/forbid.ts";
import type { Situation } from "../abilities/tests.ts";
import { spend } from "../changes/make.ts";
import type { Circumstances } from "../core/action.ts";
import { budgetObjection, spentOn, type Price } from "../core/budget.ts";
import { startNow } from "../core/clock.ts";
import { isDown, type Fight, type Fighter } from "../core/fight.ts";
import { attributeRoll, bareRoll, checkRoll, under, withBonuses } from "../core/roll-specs.ts";
import { rollCheck, rollTotal, sumOfTerms, type Chance, type RollSpec } from "../core/rolls.ts";
import { stepUp } from "../core/vocabulary.ts";
import { NO_DICE } from "./attack-roll.ts";
import { avoid, land } from "./land.ts";
import type { Blow, Strike } from "./strike.ts";

export function defendPrice(boost = false): Price {
  return boost
    ? { deeds: ["defend", "boostDefense"], points: 2, slot: null }
    : { deeds: ["defend"], points: 1, slot: null };
}

export function canDefend(fight: Fight, target: Fighter): boolean {
  if (!fight.rules.defend || isDown(target)) return false;
  return !budgetObjection(fight, target, defendPrice()) && !isForbidden(fight, target, "defend");
}

export function defendDie({ proficiencies }: Fighter, way: "parry" | "evasion", boost = false): number {
  return boost ? stepUp(proficiencies[way]) : proficiencies[way];
}

export function defendRoll(
  fight: Fight,
  { target, asTarget }: Blow,
  way: "parry" | "evasion",
  choice: Circumstances & { boost?: boolean } = {},
): RollSpec {
  return under(choice, checkRoll(fight, "defend", target, defendDie(target, way, choice.boost), [way], asTarget));
}

/** Against a damage die it has no dice: only the bonuses come off. */
export function defenseRoll(fight: Fight, target: Fighter, situation?: Situation): RollSpec {
  if (fight.rules.attack === "contest") return attributeRoll(fight, "defense", target, "v", "defense", situation);
  return withBonuses(fight, bareRoll("defense", target, NO_DICE), ["defense"], situation);
}

export function* meetDefense(fight: Fight, blow: Blow): Chance {
  const roll = defenseRoll(fight, blow.target, blow.asTarget);
  const { terms } = roll;
  const total = roll.formula === NO_DICE ? sumOfTerms(terms) : yield* rollTotal(fight, roll);
  if (roll.formula === NO_DICE && terms.length)
    fight.events.push({ type: "roll", roll: { purpose: "defense", by: blow.target.id, dice: [], terms, total } });
  const rest = land(fight, blow, total, false);
  if (rest) yield* rest;
}

export function* defend(fight: Fight, blow: Blow, roll: RollSpec): Chance {
  const { passed } = yield* rollCheck(fight, roll);
  const rest = passed ? avoid(fight, blow, "defended") : meetDefense(fight, blow);
  if (rest) yield* rest;
}

/** Goes by the target's reaction setting: under `ask` the attack stops here and waits. */
export function offerDefend(fight: Fight, blow: Blow): Chance | null {
  const { target } = blow;
  if (target.reaction === "never" || !canDefend(fight, target)) return meetDefense(fight, blow);
  if (target.reaction === "ask") {
    const before = target.seat && { combat: target.seat.combat, round: 0, seat: "" };
    const strike: Strike = { ...blow.strike, during: startNow(fight, target) ?? before };
    if (!target.seat && blow.attacker?.seat) strike.attackerIn = blow.attacker.seat.combat;
    fight.waiting.push({ ...strike, card: fight.card });
    fight.events.push({ type: "waiting", strike });
    return null;
  }
  const { parry, evasion } = target.proficiencies;
  const way = blow.strike.dodgeable && evasion > parry ? "evasion" : "parry";
  fight.events.push({ type: "deed", deed: way, who: target.id });
  spend(fight, target, spentOn(fight.rules, defendPrice()));
  return defend(fight, blow, defendRoll(fight, blow, way));
}
