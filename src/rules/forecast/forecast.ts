import type { Strike } from "../attack/strike.ts";
import { seededDice } from "../chance/seeded.ts";
import { completeRules, type ReleasedRules } from "../content/released-rules.ts";
import { copyFighter } from "../core/copy.ts";
import { countedSeat, type Fighter } from "../core/fight.ts";
import { nothingSpent } from "../core/spent.ts";
import { OFF_BOARD, startingPlace } from "../core/zones.ts";
import { Repertoires } from "../tactics/repertoire.ts";
import { Bout, type Ending, type LineUp, type Seated } from "./bout.ts";
import { wilson, type Estimate } from "./wilson.ts";

export interface ForecastOptions {
  seed?: number;
  fights?: number;
  /** Attacks that are rolled and still wait for a Defend. */
  waiting?: Strike[];
}

export interface Forecast extends Record<Ending, number> {
  seed: number;
  /** Those played so far: `won`, `lost` and `unfinished` add up to it. */
  fights: number;
  /** Of the party. A fight that did not end is not a win. */
  win: Estimate;
  /** Of the fights that ended, the present round included: `counts[n]` of them took n rounds. Null if none did. */
  rounds: { counts: number[]; mean: number; median: number } | null;
  /** Each fighter's chance to be Down at some time, healed later or not. */
  down: { id: string; name: string; side: Fighter["side"]; chance: number }[];
  attacks: number;
}

export const FORECAST_DEFAULTS = { seed: 1, fights: 2000 } as const;

/** Everyone on the board of one combat, running or about to begin. Nobody is asked: `ask` counts as `always`. */
function seatAll(fighters: Fighter[]): Seated[] {
  const running = fighters.find(({ seat }) => seat?.round)?.seat;
  // Neutrals stay out, but one that has the turn is needed to pass it on.
  const takesPart = ({ side, seat }: Fighter): boolean => side !== "neutral" || Boolean(seat?.round && seat.hasTurn);
  return fighters.filter(takesPart).map((fighter) => ({
    ...copyFighter(fighter),
    reaction: fighter.reaction === "never" ? "never" : "always",
    seat: {
      spent: nothingSpent(),
      hasTurn: false,
      ...countedSeat(fighter),
      id: fighter.seat?.id ?? fighter.id,
      combat: running?.combat ?? "",
      round: running?.round ?? 0,
      restarts: running?.restarts,
      rank: fighter.seat?.rank ?? null,
      group: fighter.seat?.group,
      place: fighter.side === "neutral" ? OFF_BOARD : (fighter.seat?.place ?? startingPlace(fighter.side)),
    },
  }));
}

function summarize(tally: number[]): Forecast["rounds"] {
  const counts = Array.from(tally, (count: number | undefined) => count ?? 0);
  const ended = counts.reduce((sum, count) => sum + count, 0);
  if (!ended) return null;
  let seen = 0;
  return {
    counts,
    mean: counts.reduce((sum, count, rounds) => sum + count * rounds, 0) / ended,
    median: counts.findIndex((count) => (seen += count) * 2 >= ended),
  };
}

/** A forecast that is worked out a round at a time, so that its caller can pause wherever it likes. */
export class Forecaster {
  readonly fights: number;
  readonly #seed: number;
  readonly #lineUp: LineUp;
  readonly #endings: Record<Ending, number> = { won: 0, lost: 0, unfinished: 0 };
  readonly #rounds: number[] = [];
  readonly #falls = new Map<string, number>();
  #played = 0;
  #attacks = 0;
  #bout: Bout | null = null;

  /** `fighters` are from the top of the order, and are never changed. Those without a rank roll initiative. */
  constructor(rules: ReleasedRules, fighters: Fighter[], { seed, fights, waiting = [] }: ForecastOptions = {}) {
    this.fights = fights ?? FORECAST_DEFAULTS.fights;
    this.#seed = seed ?? FORECAST_DEFAULTS.seed;
    this.#lineUp = {
      rules: completeRules(rules),
      fighters: seatAll(fighters),
      waiting,
      dice: seededDice(this.#seed),
      repertoires: new Repertoires(),
      ruleIndex: new Map(),
    };
  }

  get played(): number {
    return this.#played;
  }

  /** Plays one more round. False once there is none left to play. */
  advance(): boolean {
    if (this.#played >= this.fights) return false;
    const bout = (this.#bout ??= new Bout(this.#lineUp));
    const ending = bout.playRound();
    if (!ending) return true;
    this.#bout = null;
    this.#endings[ending]++;
    this.#attacks += bout.attacks;
    if (ending !== "unfinished") this.#rounds[bout.rounds] = (this.#rounds[bout.rounds] ?? 0) + 1;
    for (const id of bout.fallen) this.#falls.set(id, (this.#falls.get(id) ?? 0) + 1);
    return ++this.#played < this.fights;
  }

  result(): Forecast {
    const fights = this.#played;
    return {
      seed: this.#seed,
      fights,
      ...this.#endings,
      win: wilson(this.#endings.won, fights),
      rounds: summarize(this.#rounds),
      down: this.#lineUp.fighters
        .filter(({ side }) => side !== "neutral")
        .map(({ id, name, side }) => ({
          id,
          name,
          side,
          chance: (this.#falls.get(id) ?? 0) / (fights || 1),
        })),
      attacks: this.#attacks,
    };
  }
}

/** Plays the fight many times over. The same seed gives the same forecast. */
export function forecast(rules: ReleasedRules, fighters: Fighter[], options?: ForecastOptions): Forecast {
  const forecaster = new Forecaster(rules, fighters, options);
  while (forecaster.advance());
  return forecaster.result();
}
