// An attribute test or a proficiency check, for the actions that make one.
import type { Circumstances } from "./action.ts";
import { fold } from "./attribute-names.ts";
import type { Heading } from "./events.ts";
import { itemOf, type Fight, type Fighter } from "./fight.ts";
import type { ProficiencyItem } from "./items.ts";
import { itemLabel, MISSING, type Plan } from "./plan.ts";
import type { Refusal } from "./refusal.ts";
import { attributeRoll, checkRoll, under } from "./roll-specs.ts";
import type { RollSpec } from "./rolls.ts";
import { ATTRIBUTES, isOneOf, PROFICIENCIES } from "./vocabulary.ts";

/** `test` is an attribute's letter, one of the five proficiencies, or names a proficiency item. */
export interface TestRequest extends Circumstances {
  test: string;
  difficulty?: number;
}

export function recordRoll(fight: Fight, { id }: Fighter, total: number, needs: number | null = null): void {
  fight.events.push({ type: "outcome", by: id, who: id, result: "rolled", total, needs });
}

/** By id, by its compendium key, which survives translation and renaming, or by name. */
export function proficiencyItem(fighter: Fighter, test: string): ProficiencyItem | undefined {
  const item = itemOf(fighter, test);
  if (item?.type === "proficiency") return item;
  const items = fighter.items.filter((each) => each.type === "proficiency");
  return items.find(({ key }) => key === test) ?? items.find(({ name }) => fold(name) === fold(test));
}

function testRoll(fight: Fight, actor: Fighter, test: string, faces: number | undefined): RollSpec | null {
  if (isOneOf(ATTRIBUTES, test)) return attributeRoll(fight, "test", actor, test, test);
  if (isOneOf(PROFICIENCIES, test)) return checkRoll(fight, "test", actor, actor.proficiencies[test], [test]);
  return faces ? checkRoll(fight, "test", actor, faces) : null;
}

/** `untrainedDie` stands in for a proficiency item that the actor lacks. */
export function planTest(
  fight: Fight,
  actor: Fighter,
  request: TestRequest,
  untrainedDie?: number,
): (Plan & { deed: Heading }) | Refusal {
  const { test, difficulty } = request;
  const isBuiltIn = isOneOf([...ATTRIBUTES, ...PROFICIENCIES], test);
  const item = isBuiltIn ? undefined : proficiencyItem(actor, test);
  const roll = testRoll(fight, actor, test, item?.die ?? untrainedDie);
  if (!roll) return MISSING;
  const needs = difficulty ?? (isOneOf(ATTRIBUTES, test) ? null : fight.rules.checkTarget);
  return {
    deed: { type: "deed", deed: "test", who: actor.id, test, item: itemLabel(item) },
    objections: [],
    harmless: true,
    roll: under(request, roll),
    resolve: (total) => recordRoll(fight, actor, total, needs),
  };
}
