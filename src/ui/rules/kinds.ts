// Which triggers and kinds of rule the editor offers in a place, and what each starts as.
import { TRIGGERS, type TriggerName } from "../../rules/abilities/fields.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { isTurnRule, warningsOf, type Place } from "../../rules/abilities/warnings.ts";
import { STRIKE_TRIGGERS } from "../../rules/abilities/kinds/strike.ts";
import { isOneOf } from "../../rules/core/vocabulary.ts";

const STANDING: Rule[] = [
  { do: "bonus", to: "melee", value: 1 },
  { do: "complication", to: "melee" },
  { do: "attribute", to: "f", value: 1 },
  { do: "resist", type: "fire", by: "half" },
  { do: "immune", condition: "poisoned" },
  { do: "pierce", by: 2 },
  { do: "again", value: 1 },
  { do: "points", value: 1 },
  { do: "forbid", what: "move" },
];

function triggered(on: TriggerName): Rule[] {
  const foe = on === "turnStart" || on === "turnEnd" ? "self" : "other";
  const friend = on === "use" ? "other" : "self";
  return [
    { on, do: "damage", who: foe, formula: "1d4" },
    { on, do: "apply", who: foe, condition: "poisoned", rounds: 2 },
    { on, do: "heal", who: friend, formula: "1d4" },
    { on, do: "shield", who: friend, formula: "1d4" },
    { on, do: "remove", who: friend, condition: "poisoned" },
    { on, do: "resource", who: friend, key: "mana", formula: "1" },
    ...(isOneOf(STRIKE_TRIGGERS, on) ? [{ on, do: "strike", who: "other" } as const] : []),
  ];
}

/** One rule of each kind that could run here on this trigger. With no trigger, the standing kinds. */
export function startersFor(on: TriggerName | undefined, place: Place): Rule[] {
  return (on ? triggered(on) : STANDING).filter((rule) => !warningsOf(rule, place).length);
}

export function triggersFor(place: Place): TriggerName[] {
  return TRIGGERS.filter((on) => startersFor(on, place).length);
}

export function newRule(place: Place): Rule | undefined {
  const on = place.attacks ? "hit" : "use";
  return startersFor(place.isUsed ? on : undefined, place)[0];
}

/** Keeps the tests, and the formula and the save where the new kind has them. */
export function withKind(rule: Rule, kind: string, place: Place): Rule {
  const starter = startersFor(rule.on, place).find((each) => each.do === kind);
  if (!starter) return rule;
  const formula = "formula" in rule && "formula" in starter && { formula: rule.formula };
  const save = "save" in rule && starter.do !== "strike" && { save: rule.save };
  return { ...starter, ...formula, ...save, if: rule.if } as Rule;
}

/** Keeps as much of the rule as makes sense on the new trigger. */
export function withTrigger(rule: Rule, on: TriggerName | undefined, place: Place): Rule {
  const starters = startersFor(on, place);
  if (!on || !starters.some((each) => each.do === rule.do)) return { ...(starters[0] ?? rule), if: rule.if };
  const moved = { ...rule, on } as Rule;
  return isTurnRule(moved) ? ({ ...moved, who: "self" } as Rule) : moved;
}
