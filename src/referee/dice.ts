import { groupBy } from "../data/group-by.ts";
import { diceFor, tally, type Chance, type Rolled, type RolledDice, type RollSpec } from "../rules/core/rolls.ts";

/** A roll of bare dice, with no bonus to give away. */
export interface Throw {
  roll: Roll;
  spec: RollSpec;
  /** The roll that it is a part of, as the events hold it. */
  partOf: Rolled;
  /** Which of the order's steps it was thrown for. */
  step: number;
}

/** Foundry refuses more in one term. */
const MOST_DICE = 999;

/** For a card's `rolls`. A Roll's JSON is mostly wrapping, so the dice after the first throw share one for each size. */
export function joinRolls([first, ...others]: Roll[]): string[] {
  if (!first) return [];
  const joined = [...groupBy(others, ({ dice }) => dice[0]?.faces)].flatMap(([faces, alike]) => {
    const all = alike.flatMap(({ dice }) => dice.flatMap(({ results }) => results));
    const model = JSON.parse(JSON.stringify(alike[0])) as { terms: object[] };
    return Array.from({ length: Math.ceil(all.length / MOST_DICE) }, () => {
      const results = all.splice(0, MOST_DICE);
      const terms = [{ ...model.terms[0], number: results.length, results }];
      const total = results.reduce((sum, { result }) => sum + result, 0);
      return JSON.stringify({ ...model, formula: `${results.length}d${faces}`, terms, total });
    });
  });
  return [JSON.stringify(first), ...joined];
}

async function rollSpec(spec: RollSpec, step: number, throws: Throw[]): Promise<Rolled> {
  const dice: RolledDice[] = [];
  const rolls: Roll[] = [];
  for (const group of diceFor(spec)) {
    // Nobody may type in the referee's dice, or keep it waiting.
    const roll = await new Roll(`${group.count}d${group.faces}`).evaluate({ allowInteractive: false });
    rolls.push(roll);
    dice.push({ ...group, results: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) });
  }
  const partOf = tally(spec, dice);
  throws.push(...rolls.map((roll) => ({ roll, spec, partOf, step })));
  return partOf;
}

/** Answers the rules' questions with Foundry's dice. */
export async function runWithFoundryDice<Result>(
  chance: Chance<Result>,
  stepNow: () => number,
): Promise<{ result: Result; throws: Throw[] }> {
  const throws: Throw[] = [];
  let step = chance.next();
  while (!step.done) {
    const answer: Rolled[] = [];
    for (const spec of step.value.rolls) answer.push(await rollSpec(spec, stepNow(), throws));
    step = chance.next(answer);
  }
  return { result: step.value, throws };
}
