// What a recipe comes to on one item. It undoes nothing that the narrator has made of the item.
import type { Rule } from "../../rules/abilities/rule.ts";
import { warningsOf, type Place } from "../../rules/abilities/warnings.ts";
import type { Recipe } from "../../rules/content/recipes.ts";

/** An item's `system`, as it is stored. */
export type ItemFields = Record<string, unknown>;

/** Together they say how an item attacks or heals. */
const ITS_WORK = ["formula", "tacticalFormula", "area", "damageType", "dodgeable"];

/** False for one that needs an attack on an item that makes none, or zones in a world without them. */
export function canRun({ rules }: Recipe, place: Place): boolean {
  const warnings = rules.flatMap((rule) => warningsOf(rule, place));
  return !warnings.includes("neverAttacks") && !warnings.includes("impossibleTest");
}

/** A bonus to melee alone would never count for a bow or a spell. */
export function rulesFor({ rules }: Recipe, attacksFromAfar: boolean): Rule[] {
  const isBonusTo = (name: string, rule: Rule): boolean => rule.do === "bonus" && rule.to === name;
  if (!attacksFromAfar || rules.some((rule) => isBonusTo("ranged", rule))) return rules;
  return rules.map((rule) => (isBonusTo("melee", rule) ? ({ ...rule, to: "ranged" } as Rule) : rule));
}

/** The recipe's fields that the item has, and has as a new one of its type (`initial`) does. */
export function fieldsFor({ fields = {} }: Recipe, item: ItemFields, initial: ItemFields): ItemFields {
  const isOwn = (name: string): boolean => JSON.stringify(item[name]) !== JSON.stringify(initial[name]);
  const isWorkedOn = item.effect === "heal" || isOwn("rules") || ITS_WORK.some(isOwn);
  const takesRollAway = fields.effect === "utility";
  if (takesRollAway && isWorkedOn) return {};
  const wanted: ItemFields = Object.fromEntries(
    Object.entries(fields).filter(([name]) => name in item && (name === "effect" || !isOwn(name))),
  );
  const spent = Object.entries<number>(Object(item.spends)).filter(([, amount]) => amount > 0);
  if (fields.spends) wanted.spends = { ...fields.spends, ...Object.fromEntries(spent) };
  if (fields.effect === "attack" && !item.formula) wanted.formula = initial.formula || "1d6";
  return wanted;
}
