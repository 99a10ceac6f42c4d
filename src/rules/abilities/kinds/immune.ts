// No rule, timed effect or feint can put a condition on the holder.
import * as v from "valibot";
import type { Cause } from "../../core/events.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { KEY, STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const IMMUNE = v.strictObject({ ...STANDING, do: v.literal("immune"), condition: KEY });

export function isImmune(fight: Fight, fighter: Fighter, condition: string): boolean {
  return gather(fight, fighter, "immune").some(({ rule }) => rule.condition === condition);
}

/** The same for a condition that is being put on the fighter: the card says why it did not take. */
export function shrugsOff(fight: Fight, fighter: Fighter, condition: string, cause?: Cause): boolean {
  const held = gather(fight, fighter, "immune").find(({ rule }) => rule.condition === condition);
  if (held) fight.events.push({ type: "immune", who: fighter.id, condition, source: held.source, cause });
  return Boolean(held);
}
