// The table of rolls: which dice, attributes and bonuses each one takes.
import { holdsRules, NOWHERE } from "../abilities/gather.ts";
import { attributesOf } from "../abilities/kinds/attribute.ts";
import { addListedBonuses, addRuleBonuses } from "../abilities/kinds/bonus.ts";
import { complicatedBy } from "../abilities/kinds/complication.ts";
import type { Situation } from "../abilities/tests.ts";
import { die } from "../formula/parse.ts";
import type { Formula } from "../formula/syntax.ts";
import type { Circumstances } from "./action.ts";
import type { RuleSource } from "./events.ts";
import type { Fight, Fighter } from "./fight.ts";
import type { Power } from "./items.ts";
import type { RollPurpose, RollSpec, Term } from "./rolls.ts";
import type { Attribute, Attributes, BonusName } from "./vocabulary.ts";

const D6 = die(6);

export function attributeTerm(attributes: Attributes, letter: Attribute): Term {
  return { kind: "attribute", source: letter, value: attributes[letter] };
}

export function complicate(roll: RollSpec, source: RuleSource | undefined): RollSpec {
  if (source && roll.formula.dice.length) {
    roll.complication = true;
    roll.complicatedBy = source;
  }
  return roll;
}

/** Adds the bonuses of these names to a roll, and any Complication that a rule gives to them. */
export function withBonuses(fight: Fight, roll: RollSpec, names: readonly BonusName[], situation = NOWHERE): RollSpec {
  addListedBonuses(roll.terms, roll.by, names, situation.using);
  if (!holdsRules(fight, roll.by)) return roll;
  addRuleBonuses(roll.terms, fight, roll.by, names, situation);
  return complicate(roll, complicatedBy(fight, roll.by, names, situation));
}

export function bareRoll(purpose: RollPurpose, by: Fighter, formula: Formula, terms: Term[] = []): RollSpec {
  return { purpose, by, attributes: undefined, formula, terms, complication: false, complicatedBy: undefined };
}

export function under({ modifier, complication }: Circumstances, roll: RollSpec): RollSpec {
  if (modifier) roll.terms.push({ kind: "modifier", source: "", value: modifier });
  if (complication) roll.complication = true;
  return roll;
}

/** 1d6 + an attribute + the bonuses of these names. */
export function attributeRoll(
  fight: Fight,
  purpose: RollPurpose,
  by: Fighter,
  letter: Attribute,
  names: BonusName | BonusName[],
  situation?: Situation,
): RollSpec {
  const terms = [attributeTerm(attributesOf(fight, by), letter)];
  return withBonuses(
    fight,
    bareRoll(purpose, by, D6, terms),
    typeof names === "string" ? ["all", names] : ["all", ...names],
    situation,
  );
}

export function accuracyRoll(fight: Fight, by: Fighter, situation: Situation): RollSpec {
  const attributes = attributesOf(fight, by);
  const terms: Term[] = [
    attributeTerm(attributes, "h"),
    { kind: "half", source: "h", value: Math.ceil(attributes.h / 2) },
  ];
  return withBonuses(fight, bareRoll("accuracy", by, D6, terms), ["all", "accuracy"], situation);
}

export function checkRoll(
  fight: Fight,
  purpose: RollPurpose,
  by: Fighter,
  faces: number,
  names: BonusName[] = [],
  situation?: Situation,
): RollSpec {
  return withBonuses(fight, bareRoll(purpose, by, die(faces)), ["all", "check", ...names], situation);
}

export function powerBonusNames({ type }: Power): BonusName[] {
  return type === "consumable" ? ["all"] : ["all", "skill"];
}

/** For a power that does not attack. */
export function powerRoll(fight: Fight, by: Fighter, power: Power, formula: Formula): RollSpec {
  const roll = bareRoll(power.effect === "heal" ? "heal" : "power", by, formula);
  roll.attributes = attributesOf(fight, by);
  return withBonuses(fight, roll, powerBonusNames(power), { using: power });
}

/** For a rule's formula, which takes no bonuses. */
export function ruleRoll(fight: Fight, by: Fighter, formula: Formula): RollSpec {
  const roll = bareRoll("rule", by, formula);
  roll.attributes = attributesOf(fight, by);
  return roll;
}
