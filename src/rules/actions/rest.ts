// The narrator gives a rest: all comes back, and all that was put on a fighter goes, except Hidden.
import { conditionsOf } from "../abilities/gather.ts";
import {
  changeHp,
  changeResource,
  changeShield,
  changeUses,
  clearDefeated,
  liftCondition,
  removeTimedEffect,
  setItemState,
} from "../changes/make.ts";
import { CHOSEN, narratorAction } from "../core/action.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { isPower } from "../core/items.ts";
import { planForEach, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_HP } from "../core/vocabulary.ts";

function rest(fight: Fight, fighter: Fighter): void {
  clearDefeated(fight, fighter);
  changeHp(fight, fighter, fighter.maxHp);
  changeShield(fight, fighter, -MAX_HP);
  for (const [key, { max }] of Object.entries(fighter.resources ?? {})) changeResource(fight, fighter, key, max);
  for (const effect of fighter.timed) removeTimedEffect(fight, fighter, effect);
  for (const status of conditionsOf(fighter)) if (status !== "hidden") liftCondition(fight, fighter, status);
  for (const item of fighter.items) {
    if (item.type === "weapon") setItemState(fight, fighter, item, "loaded", true);
    if (isPower(item) && item.uses?.max) changeUses(fight, fighter, item, item.uses.max);
  }
}

export default narratorAction({
  name: "rest",
  fields: CHOSEN,
  plan: (fight, { targets }): Plan | Refusal => planForEach(fight, "rest", targets, (target) => rest(fight, target)),
});
