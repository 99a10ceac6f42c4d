import { expect, it } from "vitest";
import { NPCS } from "../../src/packs/npcs.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";
import { pointsOf } from "../../src/rules/heroes/points.ts";
import { FOE_ATTRIBUTES, spar } from "../../src/rules/heroes/sparring.ts";
import { ITEM_SOURCES, itemFrom } from "../packs/fighters.ts";

const ATTRIBUTES = { h: 2, f: 2, v: 2, i: 2, m: 2 };
const itemsOf = (keys) => keys.map((key) => itemFrom(ITEM_SOURCES.find(({ system }) => system.key === key)));
const D6 = [1, 2, 3, 4, 5, 6];
const mean = (valueOf) => D6.flatMap((a) => D6.map((b) => valueOf(a, b))).reduce((sum, each) => sum + each) / 36;

it("the odds are those of the rules page", () => {
  expect(FOE_ATTRIBUTES).toEqual(NPCS.bandit.attributes);
  const { attacks } = spar(rulesOf("combined"), { attributes: ATTRIBUTES, hp: 12, items: itemsOf(["spear"]) });
  const lands = mean((own, dodge) => Number(own + 2 + 1 > dodge + 3));
  const dealt = (die, defense) => Math.min(6, Math.max(0, 4 + die - defense - 1));
  expect(attacks[0].odds.exact).toBe(true);
  expect(attacks[0].odds.damage).toBeCloseTo(lands * mean((a, b) => Number(dealt(a, b) > 0)), 10);
  expect(attacks[0].odds.mean).toBeCloseTo(lands * mean(dealt), 10);
});

const IN_A_CONTEST = { h: ["spear", "bow", "spell", "foe"], f: ["spear"], v: ["foe"], i: ["spell"], m: ["bow"] };

it.each([
  ["classic", IN_A_CONTEST],
  ["combined", IN_A_CONTEST],
  ["tactical", { h: [], f: [], v: [], i: [], m: [] }],
])("in %s each attribute moves the odds that the maker says it does", (ruleset, expected) => {
  const means = (attributes) => {
    const items = itemsOf(["spear", "bow", "ember-dart"]);
    const { attacks, suffered } = spar(rulesOf(ruleset), { attributes, hp: 12, items });
    return [...attacks.map(({ odds }) => odds), suffered].map((odds) => odds.mean.toFixed(8));
  };
  const before = means(ATTRIBUTES);
  for (const [letter, moved] of Object.entries(expected)) {
    const after = means({ ...ATTRIBUTES, [letter]: 4 });
    expect(
      ["spear", "bow", "spell", "foe"].filter((_, index) => after[index] !== before[index]),
      letter,
    ).toEqual(moved);
  }
});

it("a typed level counts towards the budget, and an option of 0 marks nothing", () => {
  const hero = { attributes: { ...ATTRIBUTES, h: 6 }, level: 1, advances: [], budgeted: true };
  expect(pointsOf(rulesOf("combined"), hero)).toMatchObject({ over: 2, pastCap: ["h"] });
  expect(pointsOf(rulesOf("combined"), { ...hero, level: 4 })).toMatchObject({ over: 0, left: 1 });
  const off = rulesOf("combined", { attributeBudget: 0, attributeCap: 0 });
  expect(pointsOf(off, hero)).toMatchObject({ allowed: null, over: 0, left: 0, pastCap: [] });
});
