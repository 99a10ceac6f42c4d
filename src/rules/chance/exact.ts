// Answers the rules' questions with every answer and its probability.
import { attackerWins, type Chance, type Question, type Rolled, type RollSpec } from "../core/rolls.ts";
import { distributionOf, TooManyOutcomes, type Distribution } from "./distribution.ts";

type Branch = [totals: number[], chance: number];

interface Path {
  answers: number[][];
  chance: number;
}

function rolledAs({ purpose, by, terms }: RollSpec, total: number): Rolled {
  return { purpose, by: by.id, dice: [], terms, total };
}

/** One branch for success and one for failure, each standing for all the totals that lead there. */
function byVerdict(
  firsts: Distribution,
  seconds: Distribution,
  succeeds: (first: number, second: number) => boolean,
): Branch[] {
  const verdicts = new Map<boolean, Branch>();
  for (const [first, p] of firsts) {
    for (const [second, q] of seconds) {
      const verdict = succeeds(first, second);
      verdicts.set(verdict, [[first, second], p * q + (verdicts.get(verdict)?.[1] ?? 0)]);
    }
  }
  return [...verdicts.values()];
}

function branchesOf(question: Question): Branch[] {
  const first = distributionOf(question.rolls[0]);
  if (question.ask === "total") return first.map(([total, chance]) => [[total], chance]);
  if (question.ask === "check") return byVerdict(first, [[question.needs, 1]], (total, needs) => total >= needs);
  return byVerdict(first, distributionOf(question.rolls[1]), attackerWins);
}

export function chanceOfSuccess(spec: RollSpec, needs: number): number {
  return distributionOf(spec).reduce((sum, [total, chance]) => sum + (total >= needs ? chance : 0), 0);
}

/**
 * Plays `start()` afresh along every path of answers, and reports each result with its probability. Throws
 * TooManyOutcomes past `mostPaths`.
 */
export function explore<Result>(
  start: () => Chance<Result>,
  report: (result: Result, chance: number) => void,
  mostPaths: number,
): void {
  const paths: Path[] = [{ answers: [], chance: 1 }];
  for (let played = 0, path: Path | undefined; (path = paths.pop()); played++) {
    if (played + paths.length >= mostPaths) throw new TooManyOutcomes();
    const play = start();
    let step = play.next();
    for (let depth = 0; !step.done; depth++) {
      if (depth === path.answers.length) {
        // A new question: carry on with its first answer, and leave the others for later.
        const { answers, chance }: Path = path;
        const branches: Path[] = branchesOf(step.value).map(([totals, p]) => ({
          answers: [...answers, totals],
          chance: chance * p,
        }));
        path = branches.pop() ?? path;
        paths.push(...branches);
      }
      const totals = path.answers[depth] ?? [];
      step = play.next(step.value.rolls.map((spec, index) => rolledAs(spec, totals[index] ?? 0)));
    }
    report(step.value, path.chance);
  }
}
