import { fold } from "../core/attribute-names.ts";
import type { Circumstances, CommandOf, TestRequest } from "../core/commands.ts";
import type { Heading } from "../core/events.ts";
import { itemOf, type Fight, type Fighter, type ProficiencyItem } from "../core/fight.ts";
import { unansweredIn } from "../core/history.ts";
import { fightersOf, isRefusal, itemLabel, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { attributeRoll, checkRoll, proficiencyRoll, under } from "../core/roll-specs.ts";
import type { RollSpec } from "../core/rolls.ts";
import { ATTRIBUTES, isOneOf, PROFICIENCIES } from "../core/vocabulary.ts";

export function recordRoll(fight: Fight, { id }: Fighter, total: number, needs: number | null = null): void {
  fight.events.push({ type: "outcome", by: id, who: id, result: "rolled", total, needs });
}

/** By id, by its compendium key, which survives translation and renaming, or by name. */
function proficiencyItem(fighter: Fighter, test: string): ProficiencyItem | undefined {
  const item = itemOf(fighter, test);
  if (item?.type === "proficiency") return item;
  const items = fighter.items.filter((each) => each.type === "proficiency");
  return items.find(({ key }) => key === test) ?? items.find(({ name }) => fold(name) === fold(test));
}

function testRoll(actor: Fighter, test: string, faces: number | undefined): RollSpec | null {
  if (isOneOf(ATTRIBUTES, test)) return attributeRoll("test", actor, test, [test]);
  if (isOneOf(PROFICIENCIES, test)) return proficiencyRoll("test", actor, test);
  return faces ? checkRoll("test", actor, faces) : null;
}

/** `untrainedDie` stands in for a proficiency item that the actor lacks. */
export function planTest(
  fight: Fight,
  actor: Fighter,
  request: TestRequest & Circumstances,
  untrainedDie?: number,
): (Plan & { deed: Heading }) | Refusal {
  const { test, difficulty } = request;
  const isBuiltIn = isOneOf([...ATTRIBUTES, ...PROFICIENCIES], test);
  const item = isBuiltIn ? undefined : proficiencyItem(actor, test);
  const roll = testRoll(actor, test, item?.die ?? untrainedDie);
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

export function planRequest(fight: Fight, { targets, test, difficulty }: CommandOf<"request">): Plan | Refusal {
  const asked = fightersOf(fight, targets);
  if (!asked) return MISSING;
  const item = asked.map((fighter) => proficiencyItem(fighter, test)).find(Boolean);
  const deed: Heading = {
    type: "deed",
    deed: "request",
    targets: asked.map(({ id }) => id),
    test,
    difficulty,
    item: itemLabel(item),
  };
  return { deed, objections: [], resolve() {} };
}

export function planAnswer(fight: Fight, actor: Fighter, command: CommandOf<"answer">): Plan | Refusal {
  const events = fight.history(command.card) ?? [];
  const [request] = events;
  if (request?.type !== "deed" || !unansweredIn(events).includes(actor.id)) return { reason: "not-waiting" };
  const plan = planTest(fight, actor, { ...command, test: request.test ?? "", difficulty: request.difficulty }, 6);
  return isRefusal(plan) ? plan : { ...plan, deed: undefined, card: command.card, harmless: false };
}
