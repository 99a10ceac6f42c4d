// Gives a condition, for some rounds or with no end.
import * as v from "valibot";
import { addCondition, addTimedEffect } from "../../changes/make.ts";
import { whole } from "../../core/action.ts";
import { startNow } from "../../core/clock.ts";
import type { Fight, Fighter, TimedEffect } from "../../core/fight.ts";
import { MAX_ROUNDS } from "../../core/vocabulary.ts";
import { KEY, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const APPLY = v.strictObject({
  ...TRIGGERED,
  do: v.literal("apply"),
  condition: KEY,
  rounds: v.optional(whole(1, MAX_ROUNDS)),
  save: SAVE,
});

/** A condition's rounds count from the turn in progress. */
export function conditionStart(fight: Fight, bearer: Fighter, source?: Fighter): TimedEffect["start"] {
  return startNow(fight, bearer) ?? (source ? startNow(fight, source) : null);
}

/** The table names a nameless effect after its condition. */
export function applyCondition(
  fight: Fight,
  bearer: Fighter,
  status: string,
  rounds?: number,
  source?: Fighter,
  began?: TimedEffect["start"],
): void {
  if (!rounds) return addCondition(fight, bearer, status, source);
  const start = began ?? conditionStart(fight, bearer, source);
  const id = fight.newId();
  addTimedEffect(fight, bearer, { id, name: "", img: "", rounds, bonuses: {}, status, start, source: source?.id });
}

export function runApply({ condition, rounds }: RuleOf<"apply">, { fight, holder, recipient, start }: Run): void {
  applyCondition(fight, recipient, condition, rounds, holder, start);
}
