import { evaluate, keptResults } from "../formula/evaluate.ts";
import { catchProblem, type DiceGroup, type Formula, type FormulaProblem } from "../formula/syntax.ts";
import type { RuleSource } from "./events.ts";
import type { Fight, Fighter } from "./fight.ts";
import type { Attributes } from "./vocabulary.ts";

export const ROLL_PURPOSES = [
  "attack",
  "heal",
  "power",
  "notice",
  "stealth",
  "dodge",
  "accuracy",
  "defend",
  "defense",
  "resist",
  "feint",
  "test",
  "initiative",
  "tiebreak",
  "against",
  "save",
  "rule",
] as const;
export type RollPurpose = (typeof ROLL_PURPOSES)[number];

export interface Term {
  kind: "attribute" | "half" | "bonus" | "modifier" | "condition" | "house";
  /** The attribute's letter, the condition's key, or the name of the item or effect. */
  source: string;
  value: number;
}

export interface RollSpec {
  purpose: RollPurpose;
  by: Fighter;
  /** What the formula reads, where rules have changed the fighter's own. */
  attributes?: Attributes;
  formula: Formula;
  terms: Term[];
  /** Rolled twice; the lower total counts. */
  complication: boolean;
  complicatedBy?: RuleSource;
}

export interface RolledDice extends DiceGroup {
  results: number[];
}

export interface Rolled {
  purpose: RollPurpose;
  by: string;
  dice: RolledDice[];
  terms: Term[];
  total: number;
  /** Only for a formula that is more than its dice, with the attributes that it read. */
  formula?: { text: string; attributes: Partial<Attributes> };
  /** The dice that a Complication set aside. */
  discarded?: RolledDice[];
  /** What holds the rule that gave the Complication. */
  complicatedBy?: RuleSource;
  problem?: FormulaProblem;
}

/**
 * All that the rules ask of chance. The answer is one Rolled for each of `rolls`, in order. The kind says how much
 * of it matters, so that exact odds need two answers for a contest or a check, not one for every face.
 */
export type Question =
  | { ask: "total"; rolls: [RollSpec] }
  | { ask: "contest"; rolls: [target: RollSpec, attacker: RollSpec] }
  | { ask: "check"; rolls: [RollSpec]; needs: number };

export type Chance<Result = void> = Generator<Question, Result, Rolled[]>;

/** The target wins a tie. */
export function attackerWins(targetTotal: number, attackerTotal: number): boolean {
  return attackerTotal > targetTotal;
}

export function sumOfTerms(terms: Term[]): number {
  return terms.reduce((sum, term) => sum + term.value, 0);
}

export function keptSum(dice: RolledDice): number {
  return keptResults(dice, dice.results).reduce((sum, result) => sum + result, 0);
}

/** For a formula that is more than its dice. */
function addFormula(rolled: Rolled, { by, attributes = by.attributes, formula }: RollSpec): void {
  const value = catchProblem(() => evaluate(formula, attributes, rolled.dice.map(keptSum)));
  if (typeof value === "number") rolled.total += value;
  else rolled.problem = value;
  rolled.formula = { text: formula.text, attributes: {} };
  for (const letter of formula.attributes) rolled.formula.attributes[letter] = attributes[letter];
}

function tallyOnce(spec: RollSpec, dice: RolledDice[]): Rolled {
  const { purpose, by, formula, terms } = spec;
  const rolled: Rolled = { purpose, by: by.id, dice, terms, total: sumOfTerms(terms) };
  if (formula.root.kind === "dice" && dice[0]) rolled.total += keptSum(dice[0]);
  else addFormula(rolled, spec);
  return rolled;
}

/** The dice to throw for a roll, in order. */
export function diceFor({ formula, complication }: RollSpec): DiceGroup[] {
  return complication ? [...formula.dice, ...formula.dice] : formula.dice;
}

/** Adds up the results of `diceFor(spec)`. */
export function tally(spec: RollSpec, dice: RolledDice[]): Rolled {
  return spec.complication ? tallyTwice(spec, dice) : tallyOnce(spec, dice);
}

function tallyTwice(spec: RollSpec, dice: RolledDice[]): Rolled {
  const first = tallyOnce(spec, dice.slice(0, dice.length / 2));
  const second = tallyOnce(spec, dice.slice(dice.length / 2));
  const [kept, discarded] =
    second.problem || (!first.problem && second.total < first.total) ? [second, first] : [first, second];
  kept.discarded = discarded.dice;
  if (spec.complicatedBy) kept.complicatedBy = spec.complicatedBy;
  return kept;
}

export function answerAt(answer: Rolled[], index: number): Rolled {
  const rolled = answer[index];
  if (!rolled) throw new Error("A question about chance was left unanswered.");
  return rolled;
}

export function* rollTotal(fight: Fight, spec: RollSpec): Chance<number> {
  const roll = answerAt(yield { ask: "total", rolls: [spec] }, 0);
  fight.events.push({ type: "roll", roll });
  return roll.total;
}

export interface Attempt {
  total: number;
  needs: number;
  passed: boolean;
}

export function* rollContest(
  fight: Fight,
  targetSpec: RollSpec,
  attackerSpec: RollSpec,
  main = false,
): Chance<Attempt> {
  const answer = yield { ask: "contest", rolls: [targetSpec, attackerSpec] };
  const target = answerAt(answer, 0);
  const attacker = answerAt(answer, 1);
  const won = attackerWins(target.total, attacker.total);
  fight.events.push({ type: "contest", target, attacker, won, main });
  return { total: attacker.total, needs: target.total + 1, passed: won };
}

export function* rollCheck(
  fight: Fight,
  spec: RollSpec,
  main = false,
  needs = fight.rules.checkTarget,
): Chance<Attempt> {
  const roll = answerAt(yield { ask: "check", rolls: [spec], needs }, 0);
  const passed = roll.total >= needs;
  fight.events.push({ type: "check", roll, needs, passed, main });
  return { total: roll.total, needs, passed };
}
