import type { Range } from "../rules/core/fight.ts";
import { formatNumber, t } from "./i18n.ts";

/** Blank where no map gave the zone. */
export function describeDistance({ distance, units = "" }: Range): string {
  return distance === undefined ? "" : `${formatNumber(distance)} ${units}`.trimEnd();
}

export function describeRange(range: Range): string {
  return [t(`EMBATE.Zone.${range.zone}`), describeDistance(range)].filter(Boolean).join(", ");
}
