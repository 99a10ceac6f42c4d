// Takes up a weapon or gear, or lets go of it.
import * as v from "valibot";
import { setItemState } from "../changes/make.ts";
import { fighterAction, FLAG, ID } from "../core/action.ts";
import type { Price } from "../core/budget.ts";
import { itemOf } from "../core/fight.ts";
import { rivalsFor } from "../core/goods.ts";
import { itemLabel, MISSING, pointlessIf, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";

export const CHANGE_WEAPON_PRICE: Price = { deeds: ["changeWeapon"], points: 1, slot: "move" };

export default fighterAction({
  name: "equip",
  /** `instead` is a weapon to put away. */
  fields: { item: ID, equipped: FLAG, instead: v.optional(ID) },
  headings: ["equip", "unequip"],
  plan(fight, actor, { item: id, equipped = true, instead }): Plan | Refusal {
    const item = itemOf(actor, id);
    const replaced = itemOf(actor, instead);
    if (!item || (instead && replaced?.type !== "weapon")) return MISSING;
    const plan: Plan = {
      deed: { type: "deed", deed: equipped ? "equip" : "unequip", who: actor.id, item: itemLabel(item) },
      objections: pointlessIf(item.equipped === equipped),
      resolve() {
        if (replaced) setItemState(fight, actor, replaced, "equipped", false);
        if (equipped) for (const worn of rivalsFor(actor, item)) setItemState(fight, actor, worn, "equipped", false);
        setItemState(fight, actor, item, "equipped", equipped);
      },
    };
    // Only taking up a weapon costs anything.
    return item.type === "weapon" && equipped ? { ...plan, actor, price: CHANGE_WEAPON_PRICE } : plan;
  },
});
