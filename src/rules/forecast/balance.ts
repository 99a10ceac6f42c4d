// Searches for the numbers of enemies that make a fight as hard as was asked.
import type { ReleasedRules } from "../content/released-rules.ts";
import type { Fighter } from "../core/fight.ts";
import { Forecaster } from "./forecast.ts";
import { wilson, type Estimate } from "./wilson.ts";

/** The shares of fights that the party wins. The compendium's three encounters are held to them too. */
export const DIFFICULTIES = {
  easy: { least: 0.9, most: 1 },
  even: { least: 0.45, most: 0.65 },
  hard: { least: 0.15, most: 0.35 },
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** One kind of NPC: how many there are, and how few or many there may be. */
export type Stock = Record<"count" | "least" | "most", number>;

export interface BalanceTask {
  rules: ReleasedRules;
  difficulty: Difficulty;
  stocks: Stock[];
  /** Everyone who fights, given a number for each stock. */
  fightersFor(counts: number[]): Fighter[];
}

export interface Balance {
  /** If not, these are the numbers that came closest. */
  fits: boolean;
  counts: number[];
  win: Estimate;
  /** How many fights `win` rests on. */
  fights: number;
}

interface Trial extends Balance {
  /** How far its chance lies outside the bounds: above 0 it is too easy, and below 0 too hard. */
  miss: number;
}

/** The search yields how much of its budget of fights it has used, from 0 to 1. */
type Search<Result> = Generator<number, Result>;

/** A line-up is judged after every `step` fights. An unclear one is dropped at `ifOutside`, or taken at `ifInside`. */
const FIGHTS = { step: 10, ifOutside: 150, ifInside: 400, budget: 2400 } as const;
/** The search adds nobody past this many NPCs. */
const MOST_NPCS = 50;
/** A fight that often never ends is neither even nor hard, whatever share of it the party wins. */
const MOST_UNFINISHED = 0.1;

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Line-ups from the smallest to the largest, each with one more than the last, and as near to the given mix as it can be. */
function ladderOf(stocks: Stock[]): number[][] {
  const counts = stocks.map(({ least }) => least);
  // The first of every kind comes before the second of any, so that a kind is the last thing to go.
  const turnOf = (stock: Stock, present: number): number => (present + 0.5) / stock.count - (present ? 0 : 1);
  const additions = stocks.flatMap((stock, kind) =>
    Array.from({ length: stock.most - stock.least }, (_, added) => ({
      kind,
      turn: turnOf(stock, stock.least + added),
    })),
  );
  const ladder = [[...counts]];
  for (const { kind } of additions.sort((a, b) => a.turn - b.turn)) {
    counts[kind] = (counts[kind] ?? 0) + 1;
    ladder.push([...counts]);
  }
  return ladder;
}

/** From 0 for the same proportions, and 1 more for each kind that is left out. */
function strayFromMix(stocks: Stock[], counts: number[]): number {
  const [before, after] = [sum(stocks.map(({ count }) => count)), sum(counts)];
  const shifts = stocks.map(({ count }, kind) => Math.abs(count / before - (counts[kind] ?? 0) / after) / 2);
  return sum(shifts) + stocks.filter(({ count }, kind) => count && !counts[kind]).length;
}

/** Of two line-ups that the party always beats, the larger is closer. Of two that always beat it, the smaller. */
function isCloser(a: Trial, b: Trial): boolean {
  if (a.miss !== b.miss) return Math.abs(a.miss) < Math.abs(b.miss);
  return (sum(a.counts) - sum(b.counts)) * a.miss > 0;
}

class Balancer {
  readonly #task: BalanceTask;
  readonly #trials: Trial[] = [];
  readonly #present: number;
  #played = 0;

  constructor(task: BalanceTask) {
    this.#task = task;
    this.#present = sum(task.stocks.map(({ count }) => count));
  }

  *search(): Search<Balance> {
    const first = yield* this.#try(this.#task.stocks.map(({ count }) => count));
    let best = first.fits ? first : yield* this.#climb(first);
    for (let next; !best && this.#played < FIGHTS.budget && (next = this.#nextVariation());) {
      const trial = yield* this.#try(next);
      if (trial.fits) best = trial;
    }
    const closest = this.#trials.reduce((soFar, trial) => (isCloser(trial, soFar) ? trial : soFar));
    // What is reported must rest on more than the few fights that ruled it out.
    best ??= closest.fights < FIGHTS.ifOutside ? yield* this.#try(closest.counts, FIGHTS.ifOutside) : closest;
    const { fits, counts, win, fights } = best;
    return { fits, counts, win, fights };
  }

  #isAllowed(counts: number[]): boolean {
    const isInStock = ({ least, most }: Stock, kind: number): boolean =>
      (counts[kind] ?? 0) >= least && (counts[kind] ?? 0) <= most;
    const total = sum(counts);
    return total > 0 && total <= Math.max(MOST_NPCS, this.#present) && this.#task.stocks.every(isInStock);
  }

  /** Keeps the mix: doubles its stride until the verdict changes, then halves its way back to the smallest change. */
  *#climb(first: Trial): Search<Trial | undefined> {
    const direction = Math.sign(first.miss);
    const ahead = ladderOf(this.#task.stocks).filter(
      (counts) => this.#isAllowed(counts) && Math.sign(sum(counts) - this.#present) === direction,
    );
    if (direction < 0) ahead.reverse();
    let [short, beyond] = [-1, ahead.length];
    let fitting: Trial | undefined;
    while (beyond - short > 1) {
      const isBracketed = beyond < ahead.length;
      const rung = isBracketed ? Math.floor((short + beyond) / 2) : Math.min(2 * short + 2, beyond - 1);
      const trial = yield* this.#try(ahead[rung] ?? []);
      if (trial.fits) fitting = trial;
      if (Math.sign(trial.miss) === direction) short = rung;
      else beyond = rung;
    }
    return fitting;
  }

  /** Bends the mix: one more or one fewer of a kind, from a line-up that came close. */
  #nextVariation(): number[] | undefined {
    const { stocks } = this.#task;
    const variations = this.#trials.flatMap(({ counts: tried, miss }) =>
      stocks
        .map((_, changed) => tried.map((count, kind) => (kind === changed ? count + Math.sign(miss) : count)))
        .filter((counts) => this.#isAllowed(counts) && !this.#isRuledOut(counts))
        .map((counts) => ({ counts, cost: Math.abs(miss) + strayFromMix(stocks, counts) })),
    );
    return variations.sort((a, b) => a.cost - b.cost)[0]?.counts;
  }

  /** More of every kind than a line-up that was too hard is too hard as well, and the same for fewer and too easy. */
  #isRuledOut(counts: number[]): boolean {
    return this.#trials.some(({ counts: tried, miss }) =>
      tried.every((count, kind) => (count - (counts[kind] ?? 0)) * (Math.sign(miss) || 1) >= 0),
    );
  }

  *#try(counts: number[], firstLook: number = FIGHTS.step): Search<Trial> {
    const { rules, difficulty } = this.#task;
    const { least, most } = DIFFICULTIES[difficulty];
    const forecaster = new Forecaster(rules, this.#task.fightersFor(counts), { fights: FIGHTS.ifInside });
    for (let due = firstLook; ; due += FIGHTS.step) {
      while (forecaster.played < due) {
        forecaster.advance();
        yield Math.min(1, (this.#played + forecaster.played) / FIGHTS.budget);
      }
      const { win, fights, unfinished } = forecaster.result();
      const miss = Math.max(0, win.chance - most) - Math.max(0, least - win.chance);
      const isEndless = wilson(unfinished, fights).low > MOST_UNFINISHED;
      const isClear = miss ? win.low > most || win.high < least : win.low >= least && win.high <= most;
      // A look after every few fights finds a clear result by luck now and then, so a near miss plays on.
      const isSure = isClear && (Math.abs(miss) > win.margin + 0.1 || fights >= 5 * FIGHTS.step);
      if (!isSure && !isEndless && fights < (miss ? FIGHTS.ifOutside : FIGHTS.ifInside)) continue;
      // Enemies who cannot end the fight are too few, unless it was to be easy.
      const trial = { fits: !miss && !isEndless, counts, win, fights, miss };
      if (isEndless) trial.miss = difficulty === "easy" ? -1 : 1;
      this.#played += fights;
      this.#trials.push(trial);
      return trial;
    }
  }
}

/** Yields after each round that it plays, so that its caller can pause. The same task always gives the same result. */
export function balance(task: BalanceTask): Search<Balance> {
  return new Balancer(task).search();
}
