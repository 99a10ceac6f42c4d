// A Complication to every roll that a bonus of this name would reach.
import * as v from "valibot";
import type { RuleSource } from "../../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../../core/fight.ts";
import { BONUSES, type BonusName } from "../../core/vocabulary.ts";
import { STANDING } from "../fields.ts";
import { gather } from "../gather.ts";
import type { Situation } from "../tests.ts";
import { reachesRoll } from "./bonus.ts";

export const COMPLICATION = v.strictObject({ ...STANDING, do: v.literal("complication"), to: v.picklist(BONUSES) });

/** What gives the roll a Complication, if any rule does. */
export function complicatedBy(
  fight: Fight,
  fighter: Fighter,
  names: readonly BonusName[],
  situation: Situation,
): RuleSource | undefined {
  for (const { rule, source, item } of gather(fight, fighter, "complication", situation))
    if (names.includes(rule.to) && reachesRoll(itemOf(fighter, item), rule.to, situation.using)) return source;
  return undefined;
}
