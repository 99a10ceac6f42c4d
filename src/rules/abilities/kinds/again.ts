// More attacks a round.
import * as v from "valibot";
import { whole } from "../../core/action.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { MAX_POINTS } from "../../core/vocabulary.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const AGAIN = v.strictObject({ ...STANDING, do: v.literal("again"), value: whole(1, MAX_POINTS) });

export function extraAttacksOf(fight: Fight, fighter: Fighter): number {
  return gather(fight, fighter, "again").reduce((extra, { rule }) => extra + rule.value, 0);
}
