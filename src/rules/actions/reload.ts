// Loads a weapon.
import { pointsOf } from "../abilities/kinds/points.ts";
import { setItemState } from "../changes/make.ts";
import { fighterAction, ID } from "../core/action.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import type { Weapon } from "../core/items.ts";
import { itemLabel, MISSING, pointlessIf, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";

export function reloadPoints(fight: Fight, actor: Fighter, { reload }: Weapon): number {
  return reload === "round" ? Math.max(1, pointsOf(fight, actor)) : reload;
}

export default fighterAction({
  name: "reload",
  fields: { item: ID },
  plan(fight, actor, { item }): Plan | Refusal {
    const weapon = itemOf(actor, item);
    if (weapon?.type !== "weapon") return MISSING;
    const objections = pointlessIf(weapon.loaded);
    if (!fight.rules.reloading) objections.push("not-in-ruleset");
    return {
      deed: { type: "deed", deed: "reload", who: actor.id, item: itemLabel(weapon) },
      actor,
      price: { deeds: ["reload"], points: reloadPoints(fight, actor, weapon), slot: null },
      objections,
      resolve: () => setItemState(fight, actor, weapon, "loaded", true),
    };
  },
});
