// Ends a condition, whatever gave it.
import * as v from "valibot";
import { liftCondition } from "../../changes/make.ts";
import { KEY, SAVE, TRIGGERED } from "../fields.ts";
import type { RuleOf } from "../rule.ts";
import type { Run } from "../triggers.ts";

export const REMOVE = v.strictObject({ ...TRIGGERED, do: v.literal("remove"), condition: KEY, save: SAVE });

export function runRemove({ condition }: RuleOf<"remove">, { fight, recipient }: Run): void {
  liftCondition(fight, recipient, condition);
}
