import { expect, test } from "vitest";
import { typedAmount } from "../../src/ui/typed-number.ts";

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
