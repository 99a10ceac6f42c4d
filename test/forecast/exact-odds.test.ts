import { describe, expect, it } from "vitest";
import { distributionOf } from "../../src/rules/chance/distribution.ts";
import { rollWith } from "../../src/rules/chance/seeded.ts";
import { copyFighter } from "../../src/rules/core/copy.ts";
import { attackOdds, BoardFight, parseFormula, play, rulesOf, runWith, seededDice } from "../../src/rules/index.ts";
import { bow, fighter, power, RULESETS, sword } from "./fighters.ts";

const TRIALS = 4000;
const PRONE = { hidden: false, prone: true };

function duel(ruleset, { item = sword(), attacker = {}, target = {}, command = {} }) {
  const fighters = [
    fighter("a", "party", { items: [item], ...attacker, seat: { round: 1, hasTurn: true, place: "1a" } }),
    fighter("b", "enemy", { hp: 6, reaction: "never", ...target, seat: { round: 1, place: "1a", ...target.seat } }),
  ];
  const order = { do: "use", by: "a", item: item.id, targets: ["b"], ...command };
  const rules = rulesOf(ruleset);
  return { order, fresh: () => new BoardFight(rules, fighters.map(copyFighter)) };
}

/** Within four standard errors of a seeded simulation. */
function expectAgreement({ order, fresh }, odds, spread = 4) {
  const dice = seededDice(7);
  const losses = Array.from({ length: TRIALS }, () => {
    const fight = fresh();
    runWith(dice, play(fight, order));
    return fight.fighters[1].maxHp - fight.fighters[1].hp;
  });
  const { maxHp } = fresh().fighters[1];
  const samples = { mean: losses, damage: losses.map((n) => +(n > 0)), down: losses.map((n) => +(n === maxHp)) };
  for (const [name, values] of Object.entries(samples)) {
    const mean = values.reduce((sum, value) => sum + value) / TRIALS;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / TRIALS;
    expect(Math.abs(odds[name] - mean), name).toBeLessThan(spread * Math.sqrt(variance / TRIALS) + 0.001);
  }
  expect(odds.mean).toBeGreaterThan(0);
}

describe.each(RULESETS)("exact odds and simulation agree in %s", (ruleset) => {
  it.each(
    Object.entries({
      "a sword": {},
      "a sneak attack": { attacker: { statuses: { hidden: true, prone: false } }, command: { stealthModifier: 1 } },
      "a Prone attacker's Complication": { attacker: { statuses: PRONE } },
      "a Far shot": { item: bow(), target: { seat: { place: "2a" } } },
      "a Defend": { target: { reaction: "always" } },
      "a Prone target's Defend": { target: { reaction: "always", statuses: PRONE } },
      "kept dice": { item: power("bolt", "4d6kh2 + 3d4kl1"), command: { complication: true } },
      "a division": { item: power("bolt", "(3d6 + I) * 2 / 1d3", { dodgeable: false }) },
    }),
  )("for %s", (_name, setup) => {
    const scene = duel(ruleset, setup);
    const odds = attackOdds(scene.fresh(), scene.order);
    expect(odds.exact).toBe(true);
    expectAgreement(scene, odds);
  });
});

it("labels the odds of a huge formula as an estimate, and still comes near", () => {
  const scene = duel("combined", { item: power("meteor", "20d1000 / 10"), target: { hp: 1000 } });
  const odds = attackOdds(scene.fresh(), scene.order);
  expect(odds.exact).toBe(false);
  expectAgreement(scene, odds, 7);
});

function everyThrow(faces) {
  return faces.reduce(
    (throws, count) => throws.flatMap((start) => Array.from({ length: count }, (_, face) => [...start, face + 1])),
    [[]],
  );
}

it.each([
  ["2d6 + F", false],
  ["4d6kh3", false],
  ["3d4kl2", true],
  ["1d8 / 1d3 - floor(1d6 / 2)", false],
  ["max(1d6, 1d4 * 2, H) - min(1d4, 2)", true],
])("gives the distribution of %s (Complication: %s) that trying every throw gives", (text, complication) => {
  const formula = parseFormula(text);
  const terms = [{ kind: "modifier", source: "", value: 3 }];
  const spec = { purpose: "attack", by: fighter("a", "party"), formula, terms, complication };
  const faces = formula.dice.flatMap((group) => Array.from({ length: group.count }, () => group.faces));
  const throws = everyThrow(complication ? [...faces, ...faces] : faces);
  const counts = new Map();
  for (const results of throws) {
    const { total } = rollWith(() => results.shift(), spec);
    counts.set(total, (counts.get(total) ?? 0) + 1);
  }
  const expected = [...counts]
    .sort(([a], [b]) => a - b)
    .map(([total, n]) => [total, expect.closeTo(n / throws.length, 9)]);
  expect(distributionOf(spec)).toEqual(expected);
});
