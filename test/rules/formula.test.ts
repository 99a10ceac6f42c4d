import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createFighter } from "../../src/rules/core/board-fight.ts";
import { rollWith, seededDice } from "../../src/rules/chance/seeded.ts";
import { parseFormula } from "../../src/rules/formula/parse.ts";
import { FORMULA_CAUSES } from "../../src/rules/formula/syntax.ts";

const ana = createFighter({ id: "ana", side: "party", hp: 1, attributes: { h: 3, f: 2, v: 5, i: 4, m: 1 } });
const roll = (formula, dice) => rollWith(dice, { purpose: "power", by: ana, formula, terms: [], complication: false });
const rolled = (text, faces = []) => roll(parseFormula(text), () => faces.shift());

describe("formulas as people type them", () => {
  test.each([
    ["h+f+1D6", [4], 9],
    ["d6", [4], 4],
    ["2к6", [4, 5], 9],
    ["2Д6", [4, 5], 9],
    ["H+F+1d", [4], 9],
    ["2к + 1", [4, 6], 11],
    ["2dx2", [4, 6], 20],
    ["3dkh1", [4, 6, 1], 6],
    ["Fx5 + F X 2 + Силах2 + HxF + 2xH", [], 30],
    ["(FOR + 3)*2", [], 10],
    ["hab + DEX + Лов + str + max(1, 2)", [], 13],
    ["@h-1", [], 2],
    ["Н × М + н", [], 6],
    ["10 − 3 – 2", [], 5],
    ["Força + forca + FORÇA", [], 6],
    ["Inteligência".normalize("NFD"), [], 4],
    ["Стойкость + ловкость + Сила + Интеллект + Меткость", [], 15],
    ["Ability + Strength + Vigor + Intelligence + Aim + Habilidade + Mira", [], 19],
    ["4d6kh3", [1, 6, 3, 4], 13],
    ["3d6KL1", [5, 2, 3], 2],
    ["2d20kh", [5, 17], 17],
    ["1d4 * 10 + 1d6", [2, 5], 25],
    ["H / 2", [], 2],
    ["H / 2 + H / 2", [], 3],
    ["-H / 2", [], -1],
    ["-1 / 2", [], 0],
    ["floor(H / 2) + ceil(V / 2)", [], 4],
    ["(1/10 + 2/10) * 10", [], 3],
    ["max(1,5) + min(H, F, V)", [], 7],
    ["2 * -(3 - 5)", [], 4],
    ["12 / -4 / 3", [], -1],
    ["\u00a01d6\u00a0+\t2 ", [1], 3],
  ])("%s", (text, faces, total) => expect(rolled(text, faces).total).toBe(total));
});

describe("a wrong formula names its cause and place", () => {
  test.each([
    ["  ", "empty", 1],
    ["(2d6+1", "unclosed", 1],
    ["2d6 +", "unfinished", 5],
    ["1d6 + @strenght", "unknownName", 7],
    ["1d6 + 1,5", "fraction", 7],
    ["1.5", "fraction", 1],
    ["1d6 2", "unexpected", 5],
    ["1d6)", "unexpected", 4],
    ["ceil(1, 2)", "unexpected", 7],
    ["min(1)", "arguments", 1],
    ["0d6", "badDice", 1],
    ["1d0", "badDice", 1],
    ["2d6kh3", "badDice", 1],
    ["1d1001", "tooManyFaces", 1],
    ["60d6 + 41d6", "tooManyDice", 8],
    ["9".repeat(20), "tooLarge", 1],
    [`${"(".repeat(21)}1${")".repeat(21)}`, "tooDeep", 21],
    [`${"1+".repeat(100)}1`, "tooLong", 201],
  ])("%s", (text, cause, at) => expect(parseFormula(text)).toMatchObject({ cause, at }));

  test("a formula on every limit is allowed", () => {
    for (const text of ["100d1000", `${"(".repeat(20)}1${")".repeat(20)}`, `${"1+".repeat(99)}11`]) {
      expect(parseFormula(text)).toHaveProperty("root");
    }
  });

  test("what fails only as it is rolled", () => {
    expect(rolled("6 / (1d6 - 1)", [1]).problem.cause).toBe("divisionByZero");
    expect(rolled("999999999 * 999999999").problem.cause).toBe("tooLarge");
  });
});

test("any text is parsed, and rolls a whole number, or is refused with a cause", () => {
  const piece = fc.constantFrom(..."0 1 7 2d6 d к kh h Н força + - * / ( ) , min( ceil( @ . ×".split(" "), " ");
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join("")),
  );
  const dice = seededDice(1);
  let parsed = 0;
  const property = fc.property(text, (typed) => {
    const formula = parseFormula(typed);
    const outcome = "cause" in formula ? { problem: formula } : roll(formula, dice);
    if (outcome.problem) return FORMULA_CAUSES.includes(outcome.problem.cause) && outcome.problem.at >= 1;
    parsed++;
    return Number.isSafeInteger(outcome.total);
  });
  fc.assert(property, { seed: 1, numRuns: 20_000 });
  expect(parsed).toBeGreaterThan(200);
});
