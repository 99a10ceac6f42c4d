// Attacks with a weapon or bare hands, or uses a skill, a spell or a consumable.
import * as v from "valibot";
import { planPower } from "../abilities/power.ts";
import { planWeaponAttack } from "../attack/attack.ts";
import { CIRCUMSTANCES, fighterAction, FLAG, ID, MODIFIER, TARGETS } from "../core/action.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { isPower } from "../core/items.ts";
import { isRefusal, MISSING, targetsOf, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { recordRoll } from "../core/test-roll.ts";

/** An attack or a healing at nobody only shows its roll: it costs nothing, and is open to anyone at any time. */
function asBareRoll(fight: Fight, actor: Fighter, plan: Plan): Plan {
  const { deed, roll } = plan;
  if (deed?.targets?.length || !roll || roll.purpose === "power") return plan;
  const objections = plan.objections.filter((reason) => reason === "cannot-boost" || reason === "not-in-ruleset");
  return { deed, roll, objections, harmless: true, resolve: (total) => recordRoll(fight, actor, total) };
}

export default fighterAction({
  name: "use",
  /** With no `item`, bare hands. */
  fields: { ...CIRCUMSTANCES, ...TARGETS, item: v.optional(ID), boost: FLAG, stealthModifier: MODIFIER },
  headings: ["attack", "power"],
  plan(fight, actor, fields, asIfAimed): Plan | Refusal {
    const item = itemOf(actor, fields.item);
    const targets = targetsOf(fight, fields.targets);
    const weapon = item?.type === "weapon" ? item : undefined;
    if (!targets || (fields.item !== undefined && !weapon && !isPower(item))) return MISSING;
    const plan = isPower(item)
      ? planPower(fight, actor, item, targets, fields)
      : planWeaponAttack(fight, actor, weapon, targets, fields);
    return isRefusal(plan) || asIfAimed ? plan : asBareRoll(fight, actor, plan);
  },
});
