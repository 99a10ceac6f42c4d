// A task or another deed that the rules know nothing more of, with a test if it needs one.
import * as v from "valibot";
import { CIRCUMSTANCES, DIFFICULTY, fighterAction, ID, whole } from "../core/action.ts";
import type { Price } from "../core/budget.ts";
import type { Heading } from "../core/events.ts";
import { countedSeat } from "../core/fight.ts";
import { isRefusal, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { planTest } from "../core/test-roll.ts";
import { MAX_POINTS } from "../core/vocabulary.ts";

export default fighterAction({
  name: "spend",
  fields: {
    ...CIRCUMSTANCES,
    action: v.picklist(["task", "other"]),
    cost: v.optional(whole(0, MAX_POINTS)),
    test: v.optional(ID),
    difficulty: DIFFICULTY,
    text: v.optional(v.pipe(v.string(), v.maxLength(500))),
  },
  headings: ["task", "other"],
  plan(fight, actor, command): Plan | Refusal {
    const { action, cost = 1, test, text } = command;
    // A task is never trivial, but another deed may be.
    const price: Price =
      action === "task"
        ? { deeds: [action], points: Math.max(1, cost), slot: "action" }
        : { deeds: [action], points: cost, slot: "move" };
    const deed: Heading = { type: "deed", deed: action, who: actor.id, text };
    const harmless = !countedSeat(actor);
    if (!test) return { deed, actor, price, harmless, objections: [], resolve() {} };
    const plan = planTest(fight, actor, { ...command, test });
    return isRefusal(plan) ? plan : { ...plan, deed: { ...plan.deed, ...deed }, actor, price, harmless };
  },
});
