import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { DiceGroup } from "../formula/syntax.ts";
import {
  diceFor,
  tally,
  type Chance,
  type Question,
  type Rolled,
  type RolledDice,
  type RollSpec,
} from "../core/rolls.ts";

/** Throws one die of this many faces. */
export type Dice = (faces: number) => number;

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // A fresh generator's first outputs follow the seed too closely.
  generator.jump();
  return (faces) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * faces) + 1;
}

function throwDice(dice: Dice, { count, faces, keep }: DiceGroup): RolledDice {
  // An array that starts empty reserves room for many, and most rolls are of one die.
  const results = [dice(faces)];
  while (results.length < count) results.push(dice(faces));
  return { count, faces, keep, results };
}

export function rollWith(dice: Dice, spec: RollSpec): Rolled {
  const groups = diceFor(spec);
  const only = groups.length === 1 && groups[0];
  return tally(spec, only ? [throwDice(dice, only)] : groups.map((group) => throwDice(dice, group)));
}

function answer(dice: Dice, { rolls }: Question): Rolled[] {
  const first = rollWith(dice, rolls[0]);
  return rolls[1] ? [first, rollWith(dice, rolls[1])] : [first];
}

export function runWith<Result>(dice: Dice, chance: Chance<Result>): Result {
  let step = chance.next();
  while (!step.done) step = chance.next(answer(dice, step.value));
  return step.value;
}
