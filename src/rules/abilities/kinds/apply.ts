// Gives a condition, for some rounds or with no end.
import * as v from "valibot";
import { addCondition, addTimedEffect } from "../../changes/make.ts";
import { whole } from "../../core/action.ts";
import { startNow } from "../../core/clock.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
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

/** Its rounds count from the turn in progress. The table names a nameless effect after its condition. */
export function applyCondition(fight: Fight, bearer: Fighter, status: string, rounds?: number, source?: Fighter): void {
  if (!rounds) return addCondition(fight, bearer, status, source);
  const start = startNow(fight, bearer) ?? (source ? startNow(fight, source) : null);
  const id = fight.newId();
  addTimedEffect(fight, bearer, { id, name: "", img: "", rounds, bonuses: {}, status, start, source: source?.id });
}

export function runApply({ condition, rounds }: RuleOf<"apply">, { fight, holder, recipient }: Run): void {
  applyCondition(fight, recipient, condition, rounds, holder);
}
