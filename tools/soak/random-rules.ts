// Rules of every kind, drawn at random, for the soak and for property tests.
import { ATTACK_KINDS, LANDED_KINDS, STATES, TRIGGERS, WHO, type Test } from "../../src/rules/abilities/fields.ts";
import { FORBIDDABLE } from "../../src/rules/abilities/kinds/forbid.ts";
import type { Rule } from "../../src/rules/abilities/rule.ts";
import { CONDITIONS } from "../../src/rules/content/conditions.ts";
import { ATTRIBUTES } from "../../src/rules/core/vocabulary.ts";

/** From 0 up to, but not including, 1. */
type Random = () => number;

export function pickWith(random: Random): <Value>(values: readonly Value[]) => Value {
  return (values) => values[Math.floor(random() * values.length)] as (typeof values)[number];
}

const ROLLS = ["all", "melee", "ranged", "dodge", "defense", "accuracy", "parry", "v"] as const;
const TYPES = ["physical", "fire", "poison"];
const FORMULAS = ["1", "2", "1d4", "DMG", "DMG / 2", "1d4 - 2", "F / 2 + 1"];

function randomTests(random: Random): Test[] {
  const pick = pickWith(random);
  const tests: Test[] = [
    { of: pick(WHO), is: pick(STATES) },
    { of: pick(WHO), has: pick(Object.keys(CONDITIONS)) },
    { of: pick(WHO), tag: "undead" },
    { attack: pick([...ATTACK_KINDS, ...LANDED_KINDS]) },
  ];
  return random() < 0.6 ? [] : [{ ...pick(tests), not: random() < 0.4 }];
}

function randomRule(random: Random): Rule {
  const pick = pickWith(random);
  const [condition, type, formula] = [pick(Object.keys(CONDITIONS)), pick(TYPES), pick(FORMULAS)];
  const save =
    random() < 0.3 ? { save: { test: pick(ATTRIBUTES), difficulty: pick([5, 7]), half: random() < 0.5 } } : {};
  const on = pick([...TRIGGERS, "hit", "hurt"] as const);
  const triggered = { on, who: on.startsWith("turn") ? "self" : pick(WHO), ...save } as const;
  const rule = pick<Rule>([
    { do: "bonus", to: pick(ROLLS), value: pick([-1, 1, 2]) },
    { do: "complication", to: pick(ROLLS) },
    { do: "attribute", to: pick(ATTRIBUTES), value: pick([-2, 2]) },
    pick<Rule>([
      { do: "points", value: pick([-1, 1]) },
      { do: "again", value: 1 },
      { do: "forbid", what: pick(FORBIDDABLE) },
    ]),
    { do: "pierce", by: pick([1, "all"] as const) },
    { do: "resist", type: pick([type, "any"]), by: pick([1, "half", "double", "all"] as const) },
    { do: "immune", condition },
    { ...triggered, do: "damage", formula, type },
    { ...triggered, do: "heal", formula },
    { ...triggered, do: "shield", formula },
    { ...triggered, do: "resource", key: "mana", formula },
    { ...triggered, do: "apply", condition, rounds: pick([1, 2]) },
    { ...triggered, do: "apply", condition },
    { ...triggered, do: "remove", condition },
    { on: pick(["use", "hurt", "avoid"] as const), do: "strike", who: "other" },
  ]);
  return { ...rule, if: randomTests(random) };
}

export function randomRules(random: Random, most: number): Rule[] {
  return Array.from({ length: Math.floor(random() * (most + 1)) }, () => randomRule(random));
}
