import { expect, test } from "vitest";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";
import { canRun, fieldsFor, rulesFor } from "../../src/ui/rules/fit-recipe.ts";

const SPELL = {
  effect: "attack",
  formula: "H + I + 1d6",
  tacticalFormula: "",
  reach: "any",
  targets: 1,
  dodgeable: true,
  area: false,
  damageType: "physical",
  cooldown: 0,
  spends: {},
  rules: [],
};

const cook = (own, ...keys) =>
  keys.reduce((item, key) => ({ ...item, ...fieldsFor(RECIPES[key], item, SPELL) }), { ...SPELL, ...own });

test("a recipe sets only what the narrator has not", () => {
  const own = { damageType: "cold", targets: 6, cooldown: 5, spends: { mana: 5 } };
  expect(cook(own, "areaBlast", "stun", "mana")).toMatchObject({ ...own, area: true, dodgeable: false });
  expect(cook({ spends: { ki: 1, mana: 0 } }, "mana").spends).toEqual({ ki: 1, mana: 2 });
});

test("a recipe with no roll leaves an attack or a healing that was made", () => {
  const { formula } = SPELL;
  expect(cook({}, "mana", "taunt")).toMatchObject({ effect: "utility", formula: "" });
  expect(cook({}, "areaBlast", "taunt")).toMatchObject({ effect: "attack", formula });
  expect(cook({}, "taunt", "areaBlast")).toMatchObject({ effect: "attack", formula });
  expect(cook({ tacticalFormula: "2d6" }, "taunt")).toMatchObject({ effect: "attack", formula });
  expect(cook({ effect: "heal" }, "regeneration")).toMatchObject({ effect: "heal", formula });
});

test("a recipe's bonus reaches a bow, and none is doubled", () => {
  const rolls = (key) => rulesFor(RECIPES[key], true).flatMap(({ to }) => to ?? []);
  expect(["reckless", "flanking", "undead"].map(rolls)).toEqual([["ranged"], ["ranged"], ["melee", "ranged"]]);
});

test("a recipe that could never run is not offered", () => {
  const offered = (ruleset, attacks) =>
    ["poison", "twoBlows", "reckless", "flanking", "taunt"].filter((key) =>
      canRun(RECIPES[key], { rules: rulesOf(ruleset), isUsed: true, attacks }),
    );
  expect(offered("tactical", false)).toEqual(["flanking", "taunt"]);
  expect(offered("classic", true)).toEqual(["poison", "twoBlows", "reckless", "taunt"]);
});
