// The exact distribution of a roll's total.
import { sumOfTerms, type RollSpec } from "../core/rolls.ts";
import { operate, roundUp, type Fraction } from "../formula/evaluate.ts";
import type { DiceGroup, Expression, Formula, Operation } from "../formula/syntax.ts";

/** Each total with its probability, lowest first. */
export type Distribution = [total: number, chance: number][];
type Spread = [value: Fraction, chance: number][];

/** These keep exact odds to a fraction of a second. */
const MAX_STEPS = 600_000;
const MAX_TOTALS = 1000;

export class TooManyOutcomes extends Error {}

function afford(steps: number): void {
  if (steps > MAX_STEPS) throw new TooManyOutcomes();
}

function plainSums({ count, faces }: DiceGroup): number[] {
  afford((count * count * faces * faces) / 2 - (faces * faces) / 2);
  let chances = [1];
  for (let thrown = 0; thrown < count; thrown++) {
    const next = Array.from({ length: chances.length + faces }, () => 0);
    chances.forEach((chance, sum) => {
      for (let face = 1; face <= faces; face++) next[sum + face] = (next[sum + face] ?? 0) + chance / faces;
    });
    chances = next;
  }
  return chances;
}

/** Goes through the faces from the best down, deciding how many dice show each; the first `kept` dice count. */
function keptSums({ count, faces }: DiceGroup, kept: number, highest: boolean): number[] {
  afford((faces * faces * count * count * kept) / 6);
  // chances[dice placed][sum of the kept]
  let chances: number[][] = [[1]];
  for (let rank = 0; rank < faces; rank++) {
    const face = highest ? faces - rank : rank + 1;
    const next: number[][] = [];
    chances.forEach((sums, placed) =>
      sums.forEach((chance, sum) => {
        for (let showing = 0, ways = 1; placed + showing <= count; showing++) {
          const row = (next[placed + showing] ??= []);
          const total = sum + face * Math.max(0, Math.min(showing, kept - placed));
          row[total] = (row[total] ?? 0) + chance * ways;
          ways *= (count - placed - showing) / (showing + 1) / faces;
        }
      }),
    );
    chances = next;
  }
  return chances[count] ?? [];
}

function diceSpread(dice: DiceGroup): Spread {
  const sums = dice.keep ? keptSums(dice, dice.keep.count, dice.keep.which === "highest") : plainSums(dice);
  return sums.flatMap((chance, sum): Spread => (chance ? [[[sum, 1], chance]] : []));
}

function merged(spread: Spread): Spread {
  const byValue = new Map<number, Spread[number]>();
  for (const [value, chance] of spread) {
    const key = value[0] / value[1];
    byValue.set(key, [value, chance + (byValue.get(key)?.[1] ?? 0)]);
  }
  return [...byValue.values()];
}

function combined(operation: Operation, left: Spread, right: Spread): Spread {
  afford(left.length * right.length * 20);
  return merged(left.flatMap(([a, p]) => right.map(([b, q]): Spread[number] => [operate(operation, a, b), p * q])));
}

function spreadOf(node: Expression, spec: RollSpec): Spread {
  if (node.kind === "number") return [[[node.value, 1], 1]];
  if (node.kind === "attribute") return [[[(spec.attributes ?? spec.by.attributes)[node.attribute], 1], 1]];
  if (node.kind === "dice") return diceSpread(spec.formula.dice[node.index] ?? { count: 0, faces: 1 });
  const operands = node.operands.map((operand) => spreadOf(operand, spec));
  const spread = operands.reduce((left, right) => combined(node.operation, left, right));
  return operands.length > 1
    ? spread
    : merged(spread.map(([value, chance]) => [operate(node.operation, value), chance]));
}

/** The lower of two rolls. */
function complicated(totals: Distribution): Distribution {
  let atLeast = 1;
  return totals.map(([total, chance]) => {
    const above = Math.max(0, atLeast - chance);
    const lower = atLeast ** 2 - above ** 2;
    atLeast = above;
    return [total, lower];
  });
}

/** By formula, then by the attributes that it reads. Exact odds ask for the same few again and again. */
const known = new WeakMap<Formula, Map<string, Distribution>>();

function formulaTotals(spec: RollSpec): Distribution {
  const { formula, by, attributes = by.attributes } = spec;
  const byAttributes = known.get(formula) ?? new Map<string, Distribution>();
  known.set(formula, byAttributes);
  const key = formula.attributes.map((letter) => attributes[letter]).join();
  const earlier = byAttributes.get(key);
  if (earlier) return earlier;
  const rounded = merged(spreadOf(formula.root, spec).map(([value, chance]) => [[roundUp(value), 1], chance]));
  if (rounded.length > MAX_TOTALS) throw new TooManyOutcomes();
  const totals = rounded.map(([[total], chance]): Distribution[number] => [total, chance]).sort(([a], [b]) => a - b);
  byAttributes.set(key, totals);
  return totals;
}

/** Throws TooManyOutcomes for a formula too large to work out, and a FormulaError for one that can fail. */
export function distributionOf(spec: RollSpec): Distribution {
  const bonus = sumOfTerms(spec.terms);
  const totals = formulaTotals(spec).map(([total, chance]): Distribution[number] => [total + bonus, chance]);
  return spec.complication ? complicated(totals) : totals;
}
