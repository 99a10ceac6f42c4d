import type { Bonus, Fighter, FighterItem } from "../core/fight.ts";
import type { Term } from "../core/rolls.ts";
import type { BonusName } from "../core/vocabulary.ts";

function belongsToAttack(name: BonusName): boolean {
  return name === "melee" || name === "ranged" || name === "accuracy";
}

function addMatching(terms: Term[], bonuses: Bonus[], names: readonly BonusName[], idleWeapon: boolean): void {
  for (const { name, source, value } of bonuses) {
    if (names.includes(name) && !(idleWeapon && belongsToAttack(name))) terms.push({ kind: "bonus", source, value });
  }
}

/**
 * Each bonus of these names that reaches a roll, with its source. `using` is the item that the roll is made with:
 * a weapon's attack bonuses count only for that weapon, and no weapon's bonus reaches a skill or spell.
 * They are added to the end of `terms`.
 */
export function bonusTerms(
  fighter: Fighter,
  names: readonly BonusName[],
  using?: FighterItem,
  terms: Term[] = [],
): Term[] {
  const withPower = using !== undefined && using.type !== "weapon";
  for (const item of fighter.items) {
    const isWeapon = item.type === "weapon";
    if (item.equipped && !(isWeapon && withPower)) addMatching(terms, item.bonuses, names, isWeapon && item !== using);
  }
  addMatching(terms, fighter.bonuses, names, false);
  return terms;
}
