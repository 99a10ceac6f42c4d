// The narrator asks several for the same test.
import { CHOSEN, DIFFICULTY, ID, narratorAction } from "../core/action.ts";
import type { Heading } from "../core/events.ts";
import { itemLabel, MISSING, targetsOf, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { proficiencyItem } from "../core/test-roll.ts";

export default narratorAction({
  name: "request",
  fields: { ...CHOSEN, test: ID, difficulty: DIFFICULTY },
  plan(fight, { targets, test, difficulty }): Plan | Refusal {
    const asked = targetsOf(fight, targets);
    if (!asked) return MISSING;
    const item = itemLabel(asked.map((fighter) => proficiencyItem(fighter, test)).find(Boolean));
    const deed: Heading = { type: "deed", deed: "request", targets: asked.map(({ id }) => id), test, difficulty, item };
    return { deed, objections: [], resolve() {} };
  },
});
