// The narrator sets a condition, in place of any that is there, or lifts it.
import * as v from "valibot";
import { KEY } from "../abilities/fields.ts";
import { applyCondition } from "../abilities/kinds/apply.ts";
import { liftCondition } from "../changes/make.ts";
import { CHOSEN, FLAG, narratorAction, whole } from "../core/action.ts";
import { planForEach, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_ROUNDS } from "../core/vocabulary.ts";

export default narratorAction({
  name: "condition",
  /** With no `rounds` it has no end. */
  fields: { ...CHOSEN, condition: KEY, active: FLAG, rounds: v.optional(whole(1, MAX_ROUNDS)) },
  plan(fight, { targets, condition, active = true, rounds }): Plan | Refusal {
    if (!Object.hasOwn(fight.rules.conditions, condition)) return { reason: "malformed", name: "condition" };
    return planForEach(fight, "condition", targets, (target) => {
      liftCondition(fight, target, condition);
      if (active) applyCondition(fight, target, condition, rounds);
    });
  },
});
