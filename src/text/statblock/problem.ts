export const MAX_BYTES = 1024 * 1024;
export const MAX_STATBLOCKS = 2000;

export type ProblemCode =
  | "tooLarge"
  | "tooMany"
  | "notText"
  | "encoding"
  | "damaged"
  | "nothing"
  | "noName"
  | "twoNames"
  | "missing"
  | "twice"
  | "twoColumns"
  | "noNumber"
  | "notWhole"
  | "outOfRange"
  | "strayNumber"
  | "noHeader"
  | "cellCount"
  | "quotes"
  | "badCode";

/** Its message is in the language files under its code, filled in with `line` and `values`. */
export interface Problem {
  code: ProblemCode;
  /** Counted from 1. A problem with the input as a whole is at line 1, and its message names no line. */
  line: number;
  values: Record<string, string | number>;
}

const QUOTED_LENGTH = 60;

export function problem(code: ProblemCode, line: number, values: Problem["values"] = {}): Problem {
  for (const [key, value] of Object.entries(values)) {
    if (typeof value === "string" && value.length > QUOTED_LENGTH) values[key] = `${value.slice(0, QUOTED_LENGTH)}…`;
  }
  return { code, line, values };
}
