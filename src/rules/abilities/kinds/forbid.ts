// Something that the holder cannot do.
import * as v from "valibot";
import type { Fight, Fighter } from "../../core/fight.ts";
import type { Reason } from "../../core/refusal.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";

export const FORBIDDABLE = ["attack", "cast", "move", "dodge", "defend", "act"] as const;

export const FORBID = v.strictObject({ ...STANDING, do: v.literal("forbid"), what: v.picklist(FORBIDDABLE) });

export function isForbidden(fight: Fight, fighter: Fighter, what: (typeof FORBIDDABLE)[number]): boolean {
  for (const { rule } of gather(fight, fighter, "forbid")) if (rule.what === what) return true;
  return false;
}

export function preventedIf(fight: Fight, fighter: Fighter, what: (typeof FORBIDDABLE)[number]): Reason[] {
  return isForbidden(fight, fighter, what) ? ["prevented"] : [];
}
