// Whether an action can take its targets.
import type { Ruling } from "../core/action.ts";
import type { GameEvent } from "../core/events.ts";
import { isDown, isSame, type Fight, type Fighter } from "../core/fight.ts";
import type { Reason } from "../core/refusal.ts";
import type { Reach } from "../core/vocabulary.ts";
import { reaches } from "../core/zones.ts";

interface Aim {
  objections: Reason[];
  /** The zone used for each target, for the card. */
  ranges: GameEvent[];
  anyFar: boolean;
}

interface Scope {
  reach: Reach;
  most: number;
  /** Attacks and feints cannot take the Down. */
  hostile: boolean;
}

export function aim(
  fight: Fight,
  actor: Fighter,
  targets: Fighter[],
  { reach, most, hostile }: Scope,
  ruling?: Ruling,
): Aim {
  const result: Aim = { objections: [], ranges: [], anyFar: false };
  if (targets.length > most) result.objections.push("too-many-targets");
  if (hostile && targets.some(isDown)) result.objections.push("target-down");
  if (!fight.rules.zones) return result;
  for (const target of targets) {
    const range = !isSame(target, actor) && (ruling?.zone ? { zone: ruling.zone } : fight.range(actor, target));
    if (!range) continue;
    result.ranges.push({ type: "range", who: target.id, range, named: Boolean(ruling?.zone) });
    if (!reaches(reach, range.zone)) result.objections.push("out-of-range");
    if (range.zone === "far") result.anyFar = true;
  }
  return result;
}
