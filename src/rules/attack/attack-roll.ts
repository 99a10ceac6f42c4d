// The one roll of an attack, and what is added to it for each target.
import { holdsRules } from "../abilities/gather.ts";
import { attributesOf } from "../abilities/kinds/attribute.ts";
import { addListedBonuses, addRuleBonuses } from "../abilities/kinds/bonus.ts";
import { complicatedBy } from "../abilities/kinds/complication.ts";
import type { Rule } from "../abilities/rule.ts";
import { testsOther, type AttackFacts } from "../abilities/tests.ts";
import type { Rules } from "../content/rulesets.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { formulaOf, isPower, type Weapon } from "../core/items.ts";
import { attributeTerm, bareRoll, complicate, powerBonusNames } from "../core/roll-specs.ts";
import { sumOfTerms, type RollSpec, type Term } from "../core/rolls.ts";
import { stepUp, type BonusName } from "../core/vocabulary.ts";
import { die } from "../formula/parse.ts";
import type { Formula } from "../formula/syntax.ts";
import { factsOf, type Attack } from "./strike.ts";

export const NO_DICE: Formula = { text: "0", root: { kind: "number", value: 0 }, dice: [], attributes: [] };

/** The die of an attack with this weapon, or with none. */
export function attackDie(rules: Rules, weapon: Weapon | undefined, boost = false): number {
  const faces = rules.weaponDice ? (weapon?.die ?? 4) : 6;
  return boost ? stepUp(faces) : faces;
}

function bonusNames({ item }: Attack, { reach }: AttackFacts): BonusName[] {
  return isPower(item) ? [...powerBonusNames(item), reach] : ["all", reach];
}

function withoutBonuses(fight: Fight, { attacker, item }: Attack, boost: boolean): RollSpec {
  const attributes = attributesOf(fight, attacker);
  if (isPower(item)) {
    const written = formulaOf(fight.rules, item);
    const formula = written && !("cause" in written) ? written : NO_DICE;
    const roll = bareRoll("attack", attacker, formula);
    roll.attributes = attributes;
    return roll;
  }
  const faces = attackDie(fight.rules, item, boost);
  const letter = item?.reach === "ranged" ? "m" : "f";
  const terms =
    fight.rules.attack === "contest" ? [attributeTerm(attributes, "h"), attributeTerm(attributes, letter)] : [];
  return bareRoll("attack", attacker, die(faces), terms);
}

function isForAllTargets(rule: Rule): boolean {
  return !testsOther(rule);
}

export function attackRoll(fight: Fight, attack: Attack, boost = false): RollSpec {
  const { attacker, item: using, targets } = attack;
  const facts = factsOf(attack);
  const names = bonusNames(attack, facts);
  const roll = withoutBonuses(fight, attack, boost);
  addListedBonuses(roll.terms, attacker, names, using);
  if (!holdsRules(fight, attacker)) return roll;
  addRuleBonuses(roll.terms, fight, attacker, names, { other: undefined, attack: facts, using }, isForAllTargets);
  for (const other of targets.length ? targets : [undefined])
    if (!roll.complication) complicate(roll, complicatedBy(fight, attacker, names, { other, attack: facts, using }));
  return roll;
}

/** The bonuses that test the other, which count for one target alone. */
export function bonusesAgainst(fight: Fight, attack: Attack, facts: AttackFacts, other: Fighter): Term[] {
  const terms: Term[] = [];
  if (!holdsRules(fight, attack.attacker)) return terms;
  const situation = { other, attack: facts, using: attack.item };
  addRuleBonuses(terms, fight, attack.attacker, bonusNames(attack, facts), situation, testsOther);
  return terms;
}

/** Read from the total, so that exact odds, which know no single dice, get it right too. */
export function isCritical({ item }: Attack, roll: RollSpec | undefined, total: number): boolean {
  return !isPower(item) && roll !== undefined && total - sumOfTerms(roll.terms) === roll.formula.dice[0]?.faces;
}
