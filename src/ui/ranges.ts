import type { Command } from "../rules/core/commands.ts";
import type { Fight, Range } from "../rules/core/fight.ts";
import type { Failure } from "../referee/send.ts";
import { formatNumber, t } from "./i18n.ts";

export function describeZone({ zone, wall }: Range): string {
  return t(wall ? "EMBATE.Wall.behind" : `EMBATE.Zone.${zone}`);
}

/** Blank where no map gave the zone. */
export function describeDistance({ distance, units = "" }: Range): string {
  return distance === undefined ? "" : `${formatNumber(distance)} ${units}`.trimEnd();
}

export function describeRange(range: Range): string {
  return [describeZone(range), describeDistance(range)].filter(Boolean).join(", ");
}

/** Marks an `out-of-range` that a wall is the cause of, so that its text can say so. */
export function withWall<Why extends Failure>(refusal: Why, command: Command, fight: Fight): Why & { wall?: boolean } {
  if (refusal.reason !== "out-of-range" || !("by" in command) || !("targets" in command)) return refusal;
  const actor = fight.fighter(command.by);
  const targets = (command.targets ?? []).flatMap((uuid) => fight.fighter(uuid) ?? []);
  const isWalled = actor && !command.ruling?.zone && targets.some((target) => fight.range(actor, target)?.wall);
  return isWalled ? { ...refusal, wall: true } : refusal;
}
