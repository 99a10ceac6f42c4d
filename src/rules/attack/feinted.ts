// What a feint that succeeds does. One of the table's own making does nothing.
import { isImmune } from "../abilities/kinds/immune.ts";
import { addCondition, setItemState } from "../changes/make.ts";
import type { Verdict } from "../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";

export function applyFeint(fight: Fight, by: Fighter | undefined, target: Fighter, { result, weapon }: Verdict): void {
  if (result === "trip" && !isImmune(fight, target, "prone")) addCondition(fight, target, "prone", by);
  const item = result === "disarm" && itemOf(target, weapon);
  if (item) setItemState(fight, target, item, "equipped", false);
}
