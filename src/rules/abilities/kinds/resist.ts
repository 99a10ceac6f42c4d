// Less damage of one type, or more.
import * as v from "valibot";
import type { Fight, Fighter } from "../../core/fight.ts";
import type { Stage } from "../damage.ts";
import { KEY, STANDING, VALUE } from "../fields.ts";
import { gather } from "../gather.ts";
import type { Situation } from "../tests.ts";

export const RESIST_WAYS = ["half", "double", "all"] as const;

export const RESIST = v.strictObject({
  ...STANDING,
  do: v.literal("resist"),
  /** A damage type, or `any`. */
  type: KEY,
  by: v.union([VALUE, v.picklist(RESIST_WAYS)]),
});

/** In the order in which they count. Several doubles count as one, and so do several halves. */
export function resistStages(fight: Fight, target: Fighter, type: string, situation: Situation): Stage[] {
  const gathered = gather(fight, target, "resist", situation);
  if (!gathered.length) return [];
  const stages: Extract<Stage, { by: number }>[] = [];
  const ways: Partial<Record<(typeof RESIST_WAYS)[number], Stage>> = {};
  for (const { rule, source } of gathered) {
    if (rule.type !== type && rule.type !== "any") continue;
    const { by } = rule;
    if (typeof by !== "number") ways[by] ??= { stage: by, source };
    else stages.push({ stage: "resist", by, source });
  }
  if (ways.all) return [ways.all];
  // Negative numbers come first, so that stopping at 0 on the way gives the same as adding them all up.
  if (stages.length > 1) stages.sort((a, b) => Math.sign(a.by) - Math.sign(b.by));
  return [...stages, ways.double, ways.half].filter((stage) => stage !== undefined);
}
