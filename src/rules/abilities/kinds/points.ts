// More or fewer action points a round.
import * as v from "valibot";
import { whole } from "../../core/action.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { MAX_POINTS } from "../../core/vocabulary.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const POINTS = v.strictObject({ ...STANDING, do: v.literal("points"), value: whole(-MAX_POINTS, MAX_POINTS) });

export function pointsOf(fight: Fight, fighter: Fighter): number {
  const points = gather(fight, fighter, "points").reduce((sum, { rule }) => sum + rule.value, fighter.maxAp);
  return Math.max(0, points);
}
