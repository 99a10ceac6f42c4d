// The table of rolls: which dice, attributes and bonuses each one takes.
import { bonusTerms } from "../abilities/bonuses.ts";
import type { Circumstances } from "./commands.ts";
import type { Fighter, FighterItem, Power, Weapon } from "./fight.ts";
import { die } from "../formula/parse.ts";
import type { Formula } from "../formula/syntax.ts";
import type { RollPurpose, RollSpec, Term } from "./rolls.ts";
import type { Rules } from "../content/rulesets.ts";
import { stepUp, type Attribute, type BonusName, type Proficiency } from "./vocabulary.ts";

const D6 = die(6);

function attributeTerm(fighter: Fighter, letter: Attribute): Term {
  return { kind: "attribute", source: letter, value: fighter.attributes[letter] };
}

function spec(purpose: RollPurpose, by: Fighter, formula: Formula, terms: Term[]): RollSpec {
  return { purpose, by, formula, terms, complication: false };
}

export function under({ modifier, complication }: Circumstances, roll: RollSpec): RollSpec {
  if (modifier) roll.terms.push({ kind: "modifier", source: "", value: modifier });
  if (complication) roll.complication = true;
  return roll;
}

/** 1d6 + an attribute + the bonuses of these names. */
export function attributeRoll(
  purpose: RollPurpose,
  by: Fighter,
  letter: Attribute,
  names: BonusName[],
  using?: FighterItem,
): RollSpec {
  return spec(purpose, by, D6, bonusTerms(by, ["all", ...names], using, [attributeTerm(by, letter)]));
}

export function accuracyRoll(by: Fighter, using: FighterItem | undefined): RollSpec {
  const half: Term = { kind: "half", source: "h", value: Math.ceil(by.attributes.h / 2) };
  return spec("accuracy", by, D6, bonusTerms(by, ["all", "accuracy"], using, [attributeTerm(by, "h"), half]));
}

export function checkRoll(purpose: RollPurpose, by: Fighter, faces: number, names: BonusName[] = []): RollSpec {
  return spec(purpose, by, die(faces), bonusTerms(by, ["all", "check", ...names]));
}

export function proficiencyRoll(purpose: RollPurpose, by: Fighter, proficiency: Proficiency, boost = false): RollSpec {
  const faces = by.proficiencies[proficiency];
  return checkRoll(purpose, by, boost ? stepUp(faces) : faces, [proficiency]);
}

/** The die of an attack with this weapon, or with none, before any Boost. */
export function attackDie(rules: Rules, weapon: Weapon | undefined): number {
  if (!rules.weaponDice) return 6;
  return weapon?.die ?? (rules.attack === "contest" ? 6 : 4);
}

export function weaponRoll(rules: Rules, by: Fighter, weapon: Weapon | undefined, boost = false): RollSpec {
  const reach = weapon?.reach ?? "melee";
  const faces = attackDie(rules, weapon);
  const attributes =
    rules.attack === "contest" ? [attributeTerm(by, "h"), attributeTerm(by, reach === "melee" ? "f" : "m")] : [];
  const terms = bonusTerms(by, ["all", reach], weapon, attributes);
  return spec("attack", by, die(boost ? stepUp(faces) : faces), terms);
}

export function powerRoll(by: Fighter, power: Power, formula: Formula): RollSpec {
  const names: BonusName[] = power.type === "consumable" ? ["all"] : ["all", "skill"];
  if (power.effect === "attack") names.push(power.reach === "melee" ? "melee" : "ranged");
  return spec(power.effect === "utility" ? "power" : power.effect, by, formula, bonusTerms(by, names, power));
}
