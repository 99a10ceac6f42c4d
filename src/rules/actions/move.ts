// A Move: to a place on the board, or to a position on a map.
import * as v from "valibot";
import { fighterAction } from "../core/action.ts";
import { bareMove, planBoardMove, planTokenMove, type TokenMove } from "../core/movement.ts";
import type { Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { isPlace } from "../core/zones.ts";

const PIXELS = v.pipe(v.number(), v.safeInteger());
export const POSITION = v.strictObject({ x: PIXELS, y: PIXELS, elevation: v.pipe(v.number(), v.finite()) });

export default fighterAction({
  name: "move",
  fields: {
    to: v.optional(v.pipe(v.string(), v.check(isPlace))),
    /** Narrators only, as it goes through walls. */
    position: v.optional(POSITION),
  },
  plan(fight, actor, command, asIfAimed): Plan | Refusal {
    const { to, tokenMove } = command as typeof command & { tokenMove?: TokenMove };
    if (tokenMove) return planTokenMove(fight, actor, tokenMove);
    const from = actor.seat?.place;
    if (from && to) return planBoardMove(fight, actor, from, to);
    if (to) return { reason: "not-in-fight" };
    return from && fight.rules.zones && !asIfAimed ? { reason: "no-destination" } : bareMove(fight, actor);
  },
});
