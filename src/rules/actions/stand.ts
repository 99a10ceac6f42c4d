// Stands up.
import { liftCondition } from "../changes/make.ts";
import { fighterAction } from "../core/action.ts";
import { pointlessIf, type Plan } from "../core/plan.ts";

export default fighterAction({
  name: "stand",
  fields: {},
  hasButton: true,
  plan: (fight, actor): Plan => ({
    deed: { type: "deed", deed: "stand", who: actor.id },
    actor,
    price: { deeds: ["stand"], points: 1, slot: "move" },
    objections: pointlessIf(!actor.statuses.prone),
    resolve: () => liftCondition(fight, actor, "prone"),
  }),
});
