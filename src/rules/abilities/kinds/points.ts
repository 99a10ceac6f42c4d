// More or fewer action points a round.
import * as v from "valibot";
import { whole } from "../../core/action.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { MAX_POINTS } from "../../core/vocabulary.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const POINTS = v.strictObject({ ...STANDING, do: v.literal("points"), value: whole(-MAX_POINTS, MAX_POINTS) });

export function pointsOf(fight: Fight, fighter: Fighter): number {
  let points = fighter.maxAp;
  for (const { rule } of gather(fight, fighter, "points")) points += rule.value;
  return Math.max(0, points);
}
