import type { Attributes } from "../core/vocabulary.ts";
import { FormulaError, type DiceGroup, type Expression, type Formula, type Operation } from "./syntax.ts";

/** Exact, so that 1/10 + 2/10 never rounds up past 3/10. The denominator is positive. */
export type Fraction = readonly [numerator: number, denominator: number];

function gcd(a: number, b: number): number {
  return b ? gcd(b, a % b) : Math.abs(a);
}

function fraction(numerator: number, denominator: number): Fraction {
  if (!denominator) throw new FormulaError("divisionByZero");
  if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) throw new FormulaError("tooLarge");
  if (denominator === 1) return [numerator, 1];
  const divisor = gcd(numerator, denominator) * Math.sign(denominator);
  return [numerator / divisor, denominator / divisor];
}

export function roundUp([numerator, denominator]: Fraction): number {
  // Adding zero turns -0 into 0.
  return Math.ceil(numerator / denominator) + 0;
}

/** `ceil` and `floor` take one operand; the others are applied pairwise from the left. */
export function operate(operation: Operation, left: Fraction, right: Fraction = left): Fraction {
  const [a, b] = left;
  const [c, d] = right;
  switch (operation) {
    case "+":
      return fraction(a * d + c * b, b * d);
    case "-":
      return fraction(a * d - c * b, b * d);
    case "*":
      return fraction(a * c, b * d);
    case "/":
      return fraction(a * d, b * c);
    case "min":
      return a * d <= c * b ? left : right;
    case "max":
      return a * d >= c * b ? left : right;
    case "ceil":
      return [roundUp(left), 1];
    case "floor":
      return [Math.floor(a / b), 1];
  }
}

export function keptResults({ keep }: Pick<DiceGroup, "keep">, results: number[]): number[] {
  if (!keep) return results;
  return results.toSorted((a, b) => (keep.which === "highest" ? b - a : a - b)).slice(0, keep.count);
}

function valueOf(node: Expression, attributes: Attributes, sums: number[]): Fraction {
  if (node.kind === "number") return [node.value, 1];
  if (node.kind === "attribute") return [attributes[node.attribute], 1];
  if (node.kind === "dice") return [sums[node.index] ?? 0, 1];
  const operands = node.operands.map((operand) => valueOf(operand, attributes, sums));
  const value = operands.reduce((left, right) => operate(node.operation, left, right));
  return operands.length === 1 ? operate(node.operation, value) : value;
}

/** `sums` holds each dice group's kept sum. Throws a FormulaError on division by zero or overflow. */
export function evaluate(formula: Formula, attributes: Attributes, sums: number[]): number {
  return formula.root.kind === "dice" ? (sums[0] ?? 0) : roundUp(valueOf(formula.root, attributes, sums));
}
