// A bonus to the rolls of one name.
import * as v from "valibot";
import { itemOf, type Fight, type Fighter } from "../../core/fight.ts";
import { isInEffect, type FighterItem } from "../../core/items.ts";
import type { Term } from "../../core/rolls.ts";
import { BONUSES, type BonusName } from "../../core/vocabulary.ts";
import { STANDING, VALUE } from "../fields.ts";
import { gather } from "../gather.ts";
import type { Rule } from "../rule.ts";
import type { Situation } from "../tests.ts";

export const BONUS = v.strictObject({ ...STANDING, do: v.literal("bonus"), to: v.picklist(BONUSES), value: VALUE });

/** No weapon's bonus reaches a skill or a spell, and its attack bonuses count only for attacks with that weapon. */
export function reachesRoll(item: FighterItem | undefined, name: BonusName, using: FighterItem | undefined): boolean {
  if (item?.type !== "weapon" || item.id === using?.id) return true;
  return (!using || using.type === "weapon") && name !== "melee" && name !== "ranged" && name !== "accuracy";
}

/** Adds the plain bonuses of these names, from items and effects, to the end of `terms`. */
export function addListedBonuses(
  terms: Term[],
  fighter: Fighter,
  names: readonly BonusName[],
  using?: FighterItem,
): void {
  for (const item of fighter.items) {
    if (!item.bonuses.length || !isInEffect(item)) continue;
    for (const { name, source, value } of item.bonuses)
      if (names.includes(name) && reachesRoll(item, name, using)) terms.push({ kind: "bonus", source, value });
  }
  for (const { name, source, value } of fighter.bonuses)
    if (names.includes(name)) terms.push({ kind: "bonus", source, value });
}

/** The same for bonus rules, or for those that `picks` picks. */
export function addRuleBonuses(
  terms: Term[],
  fight: Fight,
  fighter: Fighter,
  names: readonly BonusName[],
  situation: Situation,
  picks?: (rule: Rule) => boolean,
): void {
  for (const { rule, source, item } of gather(fight, fighter, "bonus", situation)) {
    const reaches = names.includes(rule.to) && reachesRoll(itemOf(fighter, item), rule.to, situation.using);
    if (!reaches || (picks && !picks(rule))) continue;
    const kind = source.kind === "condition" || source.kind === "house" ? source.kind : "bonus";
    terms.push({ kind, source: source.name, value: rule.value });
  }
}
