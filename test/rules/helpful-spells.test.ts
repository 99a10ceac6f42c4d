import { expect, test } from "vitest";
import { affectsTargets, isHelpful } from "../../src/rules/abilities/helpful.ts";
import { rulesOf } from "../../src/rules/index.ts";

const spell = (rule) => ({
  type: "spell",
  effect: "utility",
  grant: null,
  rules: [{ on: "use", who: "other", ...rule }],
});

test.each([
  [{ do: "apply", condition: "stunned" }, false],
  [{ do: "apply", condition: "hasted" }, true],
  [{ do: "remove", condition: "poisoned" }, true],
  [{ do: "remove", condition: "hasted" }, false],
  [{ do: "damage", formula: "1" }, false],
  [{ do: "damage", formula: "1", who: "self" }, true],
  [{ do: "shield", formula: "3" }, true],
  [{ do: "resource", key: "mana", formula: "-2" }, false],
])("a utility spell with the rule %j is helpful: %s", (rule, helps) => {
  expect(isHelpful(rulesOf("tactical"), spell(rule))).toBe(helps);
  expect(affectsTargets(spell(rule))).toBe(rule.who !== "self");
});
