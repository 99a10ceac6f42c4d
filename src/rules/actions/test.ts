// An attribute test or a proficiency check that costs nothing.
import { CIRCUMSTANCES, DIFFICULTY, fighterAction, ID } from "../core/action.ts";
import type { Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { planTest } from "../core/test-roll.ts";

export default fighterAction({
  name: "test",
  fields: { ...CIRCUMSTANCES, test: ID, difficulty: DIFFICULTY },
  plan: (fight, actor, command): Plan | Refusal => planTest(fight, actor, command),
});
