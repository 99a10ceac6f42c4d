// The narrator restores hit points.
import { restoreHp } from "../abilities/damage.ts";
import { CHOSEN, narratorAction, whole } from "../core/action.ts";
import { planForEach, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_HP } from "../core/vocabulary.ts";

export default narratorAction({
  name: "heal",
  fields: { ...CHOSEN, amount: whole(0, MAX_HP) },
  plan: (fight, { targets, amount }): Plan | Refusal =>
    planForEach(fight, "heal", targets, (target) =>
      restoreHp(fight, { by: target.id, who: target.id }, target, amount),
    ),
});
