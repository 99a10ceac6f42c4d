// Leaves the fight. Whoever gets away is marked Down, so that every rule passes over them.
import { freeAttack } from "../attack/free-attack.ts";
import { setPlace } from "../changes/make.ts";
import { makeChange } from "../changes/table.ts";
import { fighterAction } from "../core/action.ts";
import { countedSeat, isDown, isFoe, nearTo, type Fight, type Fighter } from "../core/fight.ts";
import { bareMove } from "../core/movement.ts";
import { distinct, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Chance } from "../core/rolls.ts";
import { OFF_BOARD } from "../core/zones.ts";

function* getAway(fight: Fight, actor: Fighter): Chance {
  for (const enemy of distinct(nearTo(fight, actor).filter((other) => isFoe(actor, other))))
    yield* freeAttack(fight, enemy, actor);
  if (isDown(actor)) return;
  setPlace(fight, actor, OFF_BOARD);
  makeChange(fight, actor, { type: "defeated", who: actor.id, on: true });
}

export default fighterAction({
  name: "flee",
  fields: {},
  plan(fight, actor): Plan | Refusal {
    if (!countedSeat(actor)) return { reason: "not-in-fight" };
    const deed = { type: "deed", deed: "flee", who: actor.id } as const;
    return { ...bareMove(fight, actor), deed, resolve: () => getAway(fight, actor) };
  },
});
