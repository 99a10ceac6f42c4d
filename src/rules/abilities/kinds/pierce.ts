// The target's defense counts for less.
import * as v from "valibot";
import { whole } from "../../core/action.ts";
import type { Fight, Fighter } from "../../core/fight.ts";
import { MAX_BONUS } from "../../core/vocabulary.ts";
import type { Stage } from "../damage.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";
import type { Situation } from "../tests.ts";

export const PIERCE = v.strictObject({
  ...STANDING,
  do: v.literal("pierce"),
  by: v.union([whole(0, MAX_BONUS), v.literal("all")]),
});

/** How much of a defense the attacker's rules take away, rule by rule. */
export function pierceStages(fight: Fight, attacker: Fighter, defense: number, situation: Situation): Stage[] {
  const stages: Stage[] = [];
  let left = defense;
  for (const { rule, source } of gather(fight, attacker, "pierce", situation)) {
    const by = rule.by === "all" ? left : Math.min(left, rule.by);
    if (by <= 0) continue;
    stages.push({ stage: "pierce", by, source });
    left -= by;
  }
  return stages;
}
