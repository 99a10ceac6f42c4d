// Rough figures for rolls. They only rank choices, and decide no outcome.
import { distributionOf, TooManyOutcomes } from "../chance/distribution.ts";
import { rollWith, seededDice } from "../chance/seeded.ts";
import { attackerWins, type RollSpec } from "../core/rolls.ts";
import { catchProblem } from "../formula/syntax.ts";

export type Totals = readonly (readonly [total: number, chance: number])[];

const SAMPLES = 50;

/** Empty for a formula that can fail. */
export function totalsOf(roll: RollSpec): Totals {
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
