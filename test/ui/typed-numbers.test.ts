import { expect, test } from "vitest";
import { number } from "../../src/ui/rules/control.ts";
import { settleAmount, typedAmount } from "../../src/ui/typed-number.ts";

const PURSE = { min: 0, max: 100 };
const BONUS = { min: -9, max: 9 };
const METRES = { min: 0, max: 100, whole: false };

test.each([
  ["5", 30, PURSE, 5],
  ["+5", 30, PURSE, 35],
  [" −5 ", 30, PURSE, 25],
  ["-30", 30, PURSE, 0],
  ["-31", 30, PURSE, null],
  ["+71", 30, PURSE, null],
  ["+", 30, PURSE, null],
  ["+1.5", 30, PURSE, null],
  ["+-1", 30, PURSE, null],
  ["+3", 2, BONUS, 3],
  ["-3", 2, BONUS, -3],
  ["+0,2", 0.1, METRES, 0.3],
])("%j typed over %d within %j gives %j", (typed, now, limits, expected) => {
  expect(typedAmount(typed, now, limits)).toBe(expected);
});

test.each([
  ["rounds", PURSE, 5],
  ["a bonus", BONUS, 2],
])("the rule editor reads +2 over 3 in %s as a sheet does", (label, limits, value) => {
  const control = number("value", label, 3, limits, (typed) => ({ do: "points", value: typed }));
  expect(control.read("+2")).toEqual({ do: "points", value });
});

test("a field counts each difference from the last amount that it accepted", () => {
  const field = { value: "1", defaultValue: "1" };
  const shown = ["+2", "-9", "-1", "7"].map((typed) => {
    field.value = typed;
    settleAmount(field, PURSE);
    return field.value;
  });
  expect(shown).toEqual(["3", "-9", "2", "7"]);
});
