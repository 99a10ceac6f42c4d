// Something that the holder cannot do.
import * as v from "valibot";
import type { Fight, Fighter } from "../../core/fight.ts";
import type { Reason } from "../../core/refusal.ts";
import { STANDING } from "../fields.ts";
import { gather, type HeldRule } from "../gather.ts";
import type { RuleOf } from "../rule.ts";

export const FORBIDDABLE = ["attack", "cast", "move", "dodge", "defend", "act"] as const;
export type Forbiddable = (typeof FORBIDDABLE)[number];

export const FORBID = v.strictObject({ ...STANDING, do: v.literal("forbid"), what: v.picklist(FORBIDDABLE) });

export function forbiddingRule(fight: Fight, fighter: Fighter, what: Forbiddable): HeldRule<RuleOf<"forbid">> | null {
  return gather(fight, fighter, "forbid").find(({ rule }) => rule.what === what) ?? null;
}

export function isForbidden(fight: Fight, fighter: Fighter, what: Forbiddable): boolean {
  return forbiddingRule(fight, fighter, what) !== null;
}

export function preventedIf(fight: Fight, fighter: Fighter, what: Forbiddable): Reason[] {
  return isForbidden(fight, fighter, what) ? ["prevented"] : [];
}
