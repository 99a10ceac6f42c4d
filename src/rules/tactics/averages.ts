// Rough figures for rolls. They only rank choices, and decide no outcome.
import { distributionOf, TooManyOutcomes } from "../chance/distribution.ts";
import { rollWith, seededDice } from "../chance/seeded.ts";
import { attackerWins, sumOfTerms, type RollSpec } from "../core/rolls.ts";
import { catchProblem, type Formula } from "../formula/syntax.ts";

export type Totals = readonly (readonly [total: number, chance: number])[];

const SAMPLES = 50;

const known = new WeakMap<Formula, Map<string, Totals>>();

/** Empty for a formula that can fail. */
export function totalsOf(roll: RollSpec): Totals {
  const { formula, by, attributes = by.attributes } = roll;
  const key = [
    roll.complication,
    sumOfTerms(roll.terms),
    ...formula.attributes.map((letter) => attributes[letter]),
  ].join();
  const byKey = known.get(formula) ?? new Map<string, Totals>();
  const totals = byKey.get(key) ?? workOut(roll);
  known.set(formula, byKey.set(key, totals));
  return totals;
}

function workOut(roll: RollSpec): Totals {
  try {
    const totals = catchProblem(() => distributionOf(roll));
    return "cause" in totals ? [] : totals;
  } catch (error) {
    if (!(error instanceof TooManyOutcomes)) throw error;
    const dice = seededDice(1);
    const rolls = Array.from({ length: SAMPLES }, () => rollWith(dice, roll));
    return rolls.some(({ problem }) => problem) ? [] : rolls.map(({ total }) => [total, 1 / SAMPLES]);
  }
}

export function average(totals: Totals, of = (total: number): number => total): number {
  return totals.reduce((sum, [total, chance]) => sum + of(total) * chance, 0);
}

export function chanceToReach(roll: RollSpec, needs: number): number {
  return average(totalsOf(roll), (total) => Number(total >= needs));
}

export function chanceToBeat(target: RollSpec, attacker: RollSpec): number {
  const theirs = totalsOf(target);
  return average(totalsOf(attacker), (total) => average(theirs, (their) => Number(attackerWins(their, total))));
}
