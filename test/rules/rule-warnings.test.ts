import { expect, test } from "vitest";
import { warningsOf } from "../../src/rules/abilities/warnings.ts";
import { CONDITIONS } from "../../src/rules/content/conditions.ts";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";

const rules = rulesOf("combined");
const HELD = { rules };
const WEAPON = { rules, isUsed: true, attacks: true };
const HEAL = { do: "heal", formula: "1" };
const STUN = { on: "hit", do: "apply", who: "other", condition: "stunned", rounds: 1 };

test.each([
  [["neverUsed"], { ...HEAL, on: "use" }, HELD],
  [["neverAttacks"], { ...HEAL, on: "hit" }, { rules, isUsed: true }],
  [["noOther"], { ...HEAL, on: "turnEnd", who: "other" }, HELD],
  [["impossibleTest"], { ...HEAL, on: "avoid", if: [{ attack: "critical", not: true }] }, HELD],
  [["impossibleTest"], { ...HEAL, on: "use", if: [{ of: "other", is: "wounded" }] }, WEAPON],
  [["impossibleTest"], { do: "again", value: 1, if: [{ attack: "melee" }] }, HELD],
  [["contradiction"], { ...HEAL, on: "hit", if: [{ attack: "melee" }, { attack: "ranged" }] }, HELD],
  [["unknownCondition"], { do: "immune", condition: "sleepy" }, HELD],
  [["noPoints"], { do: "points", value: 1 }, { rules: rulesOf("classic") }],
  [["noDamage"], { on: "turnEnd", do: "heal", formula: "DMG / 2" }, HELD],
  [["endlessStun"], STUN, WEAPON],
  [[], STUN, { ...WEAPON, isLimited: true }],
  [[], { ...STUN, save: { test: "v", difficulty: 7 } }, WEAPON],
])("%j for %j", (expected, rule, place) => expect(warningsOf(rule, place)).toEqual(expected));

test("no recipe or built-in condition draws a warning", () => {
  for (const { rules: own, conditions } of Object.values(RECIPES)) {
    const place = { ...WEAPON, rules: { ...rules, conditions: { ...CONDITIONS, ...conditions } } };
    expect(own.flatMap((rule) => warningsOf(rule, place))).toEqual([]);
  }
  const held = Object.values(CONDITIONS).flatMap((condition) => condition.rules);
  expect(held.flatMap((rule) => warningsOf(rule, { rules, isCondition: true }))).toEqual([]);
});
