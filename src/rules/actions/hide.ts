// Becomes Hidden.
import { addCondition } from "../changes/make.ts";
import { fighterAction } from "../core/action.ts";
import { isFoe, nearTo } from "../core/fight.ts";
import { pointlessIf, type Plan } from "../core/plan.ts";

export default fighterAction({
  name: "hide",
  fields: {},
  hasButton: true,
  plan(fight, actor): Plan {
    const objections = pointlessIf(actor.statuses.hidden);
    // A secret enemy is no obstacle, or the refusal would give it away.
    if (nearTo(fight, actor).some((other) => isFoe(actor, other) && !other.secret)) objections.push("enemy-near");
    return {
      deed: { type: "deed", deed: "hide", who: actor.id },
      actor,
      price: { deeds: ["task"], points: 1, slot: "action" },
      objections,
      resolve: () => addCondition(fight, actor, "hidden"),
    };
  },
});
