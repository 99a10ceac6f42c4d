import { nothingSpent } from "../core/budget.ts";
import { seededDice, type Dice } from "../chance/seeded.ts";
import type { Fighter, Strike } from "../core/fight.ts";
import type { Rules } from "../content/rulesets.ts";
import { Repertoires } from "../tactics/repertoire.ts";
import { startingPlace } from "../core/zones.ts";
import { Bout, type Ending, type Seated } from "./bout.ts";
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

/** Everyone but the neutrals, on the board of one running combat. Nobody is asked: `ask` counts as `always`. */
function seatAll(fighters: Fighter[]): Seated[] {
  const running = fighters.find(({ seat }) => seat?.round)?.seat;
  const current = fighters.findIndex(({ seat }) => seat?.round && seat.hasTurn);
  // The turn of a neutral passes to whoever is next.
  const next = current < 0 ? undefined : fighters.slice(current).find(({ side }) => side !== "neutral");
  const roundIsOver = current >= 0 && !next;
  return fighters
    .filter(({ side }) => side !== "neutral")
    .map((fighter) => ({
      ...fighter,
      reaction: fighter.reaction === "never" ? "never" : "always",
      seat: {
        id: fighter.seat?.id ?? fighter.id,
        combat: running?.combat ?? "",
        round: (running?.round ?? 1) + Number(roundIsOver),
        hasTurn: fighter === next,
        spent: fighter.seat?.round && !roundIsOver ? fighter.seat.spent : nothingSpent(),
        rank: fighter.seat?.rank ?? null,
        place: fighter.seat?.place ?? startingPlace(fighter.side),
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
  readonly #rules: Rules;
  readonly #fighters: Seated[];
  readonly #waiting: Strike[];
  readonly #dice: Dice;
  readonly #repertoires = new Repertoires();
  readonly #endings: Record<Ending, number> = { won: 0, lost: 0, unfinished: 0 };
  readonly #rounds: number[] = [];
  readonly #falls = new Map<string, number>();
  #played = 0;
  #attacks = 0;
  #bout: Bout | null = null;

  /** `fighters` are from the top of the order, and are never changed. Those without a rank roll initiative. */
  constructor(rules: Rules, fighters: Fighter[], { seed, fights, waiting = [] }: ForecastOptions = {}) {
    this.fights = fights ?? FORECAST_DEFAULTS.fights;
    this.#seed = seed ?? FORECAST_DEFAULTS.seed;
    this.#rules = rules;
    this.#fighters = seatAll(fighters);
    this.#waiting = waiting;
    this.#dice = seededDice(this.#seed);
  }

  get played(): number {
    return this.#played;
  }

  /** Plays one more round. False once there is none left to play. */
  advance(): boolean {
    if (this.#played >= this.fights) return false;
    const bout = (this.#bout ??= new Bout(this.#rules, this.#fighters, this.#waiting, this.#dice, this.#repertoires));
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
      down: this.#fighters.map(({ id, name, side }) => ({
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
export function forecast(rules: Rules, fighters: Fighter[], options?: ForecastOptions): Forecast {
  const forecaster = new Forecaster(rules, fighters, options);
  while (forecaster.advance());
  return forecaster.result();
}
