// No rule, timed effect or feint can put a condition on the holder.
import * as v from "valibot";
import type { Fight, Fighter } from "../../core/fight.ts";
import { KEY, STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const IMMUNE = v.strictObject({ ...STANDING, do: v.literal("immune"), condition: KEY });

export function isImmune(fight: Fight, fighter: Fighter, condition: string): boolean {
  return gather(fight, fighter, "immune").some(({ rule }) => rule.condition === condition);
}
