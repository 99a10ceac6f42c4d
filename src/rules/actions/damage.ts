// The narrator takes hit points off. With a `type` it is damage like a rule's, which resistances and shields meet.
import * as v from "valibot";
import { dealDamage, loseHp } from "../abilities/damage.ts";
import { KEY } from "../abilities/fields.ts";
import { CHOSEN, narratorAction, whole } from "../core/action.ts";
import { planForEach, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_HP } from "../core/vocabulary.ts";

export default narratorAction({
  name: "damage",
  fields: { ...CHOSEN, amount: whole(0, MAX_HP), type: v.optional(KEY) },
  plan: (fight, { targets, amount, type }): Plan | Refusal =>
    planForEach(fight, "damage", targets, (target) => {
      const pair = { by: target.id, who: target.id };
      if (type) dealDamage(fight, pair, target, { total: amount, type });
      else loseHp(fight, pair, target, amount);
    }),
});
