import type { Attribute } from "../core/vocabulary.ts";

export const FORMULA_LIMITS = { characters: 200, dice: 100, faces: 1000, nesting: 20 } as const;

export const FUNCTIONS = ["ceil", "floor", "min", "max"] as const;
export type Operation = "+" | "-" | "*" | "/" | (typeof FUNCTIONS)[number];

export interface DiceGroup {
  count: number;
  faces: number;
  keep?: { which: "highest" | "lowest"; count: number };
}

export type Expression =
  | { kind: "number"; value: number }
  | { kind: "attribute"; attribute: Attribute }
  /** `index` is the group's place in the formula's `dice`. */
  | { kind: "dice"; index: number }
  | { kind: "operation"; operation: Operation; operands: Expression[] };

export interface Formula {
  text: string;
  root: Expression;
  /** In the order in which they are rolled. */
  dice: DiceGroup[];
  attributes: Attribute[];
}

export const FORMULA_CAUSES = [
  "empty",
  "tooLong",
  "unknownName",
  "unexpected",
  "unfinished",
  "unclosed",
  "fraction",
  "badDice",
  "tooManyDice",
  "tooManyFaces",
  "tooDeep",
  "arguments",
  "divisionByZero",
  "tooLarge",
] as const;

export interface FormulaProblem {
  cause: (typeof FORMULA_CAUSES)[number];
  /** The character at fault, counted from 1. */
  at: number;
  found: string;
}

export class FormulaError extends Error {
  readonly problem: FormulaProblem;

  constructor(cause: FormulaProblem["cause"], { at, text }: { at: number; text: string } = { at: 1, text: "" }) {
    super(cause);
    this.problem = { cause, at, found: text };
  }
}

export function catchProblem<T>(work: () => T): T | FormulaProblem {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return error.problem;
    throw error;
  }
}
