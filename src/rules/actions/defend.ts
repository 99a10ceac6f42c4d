// An attack's last steps: the target's Defend, its defense, and the damage.
import { bonusTerms } from "../abilities/bonuses.ts";
import { budgetObjection, spentOn, type Price } from "../core/budget.ts";
import { impact, setEffect, spend } from "../core/changes.ts";
import type { Circumstances } from "../core/commands.ts";
import { isDown, type Fight, type Fighter, type Strike } from "../core/fight.ts";
import type { Formula } from "../formula/syntax.ts";
import { attributeRoll, proficiencyRoll, under } from "../core/roll-specs.ts";
import { rollCheck, rollTotal, sumOfTerms, type Chance, type RollSpec } from "../core/rolls.ts";
import type { Rules } from "../content/rulesets.ts";

const NO_DICE: Formula = { text: "0", root: { kind: "number", value: 0 }, dice: [], attributes: [] };

export function defendPrice(boost = false): Price {
  return boost
    ? { deeds: ["defend", "boostDefense"], points: 2, slot: null }
    : { deeds: ["defend"], points: 1, slot: null };
}

export function canDefend({ rules }: Fight, target: Fighter): boolean {
  return rules.defend && !isDown(target) && !budgetObjection(rules, target, defendPrice());
}

export function defendRoll(
  target: Fighter,
  way: "parry" | "evasion",
  choice: Circumstances & { boost?: boolean } = {},
): RollSpec {
  const complication = choice.complication || target.statuses.prone;
  return under({ modifier: choice.modifier, complication }, proficiencyRoll("defend", target, way, choice.boost));
}

export function land(fight: Fight, strike: Strike, target: Fighter, defense: number): void {
  impact(fight, strike.by, target, "hit", strike.total, defense);
  if (strike.effect) setEffect(fight, target, strike.effect, true);
}

/** Against a damage die it has no dice: only the bonuses come off. */
export function defenseRoll(rules: Rules, target: Fighter): RollSpec {
  if (rules.attack === "contest") return attributeRoll("defense", target, "v", ["defense"]);
  return {
    purpose: "defense",
    by: target,
    formula: NO_DICE,
    terms: bonusTerms(target, ["defense"]),
    complication: false,
  };
}

export function* meetDefense(fight: Fight, strike: Strike, target: Fighter): Chance {
  const roll = defenseRoll(fight.rules, target);
  if (roll.formula !== NO_DICE) return land(fight, strike, target, yield* rollTotal(fight, roll));
  const { terms } = roll;
  const total = sumOfTerms(terms);
  if (terms.length)
    fight.events.push({ type: "roll", roll: { purpose: "defense", by: target.id, dice: [], terms, total } });
  land(fight, strike, target, total);
}

export function* defend(fight: Fight, strike: Strike, roll: RollSpec): Chance {
  const { passed } = yield* rollCheck(fight, roll);
  if (passed) fight.events.push({ type: "outcome", by: strike.by, who: strike.who, result: "defended" });
  else yield* meetDefense(fight, strike, roll.by);
}

/** Goes by the target's reaction setting: under `ask` the attack stops here and waits. */
export function offerDefend(fight: Fight, strike: Strike, target: Fighter): Chance | null {
  if (target.reaction === "never" || !canDefend(fight, target)) return meetDefense(fight, strike, target);
  if (target.reaction === "ask") {
    fight.waiting.push({ ...strike, card: fight.card });
    fight.events.push({ type: "waiting", strike });
    return null;
  }
  const { parry, evasion } = target.proficiencies;
  const way = strike.dodgeable && evasion > parry ? "evasion" : "parry";
  fight.events.push({ type: "deed", deed: way, who: target.id });
  spend(fight, target, spentOn(fight.rules, defendPrice()));
  return defend(fight, strike, defendRoll(target, way));
}
