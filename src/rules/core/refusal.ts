import type { FormulaProblem } from "../formula/syntax.ts";

/** Refusals of the game itself. The narrator may overrule any of them. */
export const OBJECTIONS = [
  "not-your-turn",
  "down",
  "must-answer",
  "no-budget",
  "repeated",
  "not-in-ruleset",
  "cannot-boost",
  "not-equipped",
  "unloaded",
  "used-up",
  "too-many-targets",
  "target-down",
  "out-of-range",
  "too-far",
  "forbidden",
  "undodgeable",
  "nothing-to-do",
  "enemy-near",
  "prevented",
  "no-resource",
  "cooling-down",
  "out-of-reach",
] as const;

/** Refusals that leave nothing to carry out, or that come from the table and not from the game. */
export const OBSTACLES = [
  "missing",
  "bad-formula",
  "no-target",
  "no-destination",
  "not-in-fight",
  "which-token",
  "one-receiver",
  "item-or-money",
  "not-goods",
  "too-few",
  "too-little-money",
  "purse-full",
  "is-model",
  "not-waiting",
  "undone",
  "cannot-adjust",
  "malformed",
  "not-owner",
  "narrator-only",
  "not-latest",
  "too-fast",
  "blocked",
  "too-many-declared",
  "already-played",
  "no-narrator",
  "no-answer",
  "newer-world",
  "cancelled",
  "failed",
] as const;

export type Reason = (typeof OBJECTIONS)[number] | (typeof OBSTACLES)[number];

/** Holds nothing about anyone but the one who acts, so that a refusal gives away no secret. */
export interface Refusal {
  reason: Reason;
  /** The item or the command field at fault. */
  name?: string;
  problem?: FormulaProblem;
}
