// One simulated fight, played by the same rules and the same clock as a real one.
import type { RuleIndexes } from "../abilities/gather.ts";
import { offerDefend } from "../attack/defend.ts";
import type { Strike } from "../attack/strike.ts";
import { resume } from "../attack/waiting.ts";
import { runWith, type Dice } from "../chance/seeded.ts";
import type { Rules } from "../content/rulesets.ts";
import { MemoryFight } from "../core/board-fight.ts";
import type { ClockOrder } from "../core/commands.ts";
import { copyFighters } from "../core/copy.ts";
import type { Pair } from "../core/events.ts";
import { areEnemies, isDown, type Fighter, type Seat } from "../core/fight.ts";
import { clearMemo, withMemo } from "../core/memo.ts";
import { byRank } from "../core/ranks.ts";
import type { Chance } from "../core/rolls.ts";
import { play } from "../core/play.ts";
import { findWayOnBoard } from "../tactics/board-way.ts";
import { MAX_STEPS_IN_TURN, nextStep } from "../tactics/next-step.ts";
import { Repertoires } from "../tactics/repertoire.ts";

export type Seated = Fighter & { seat: Seat };
export type Ending = "won" | "lost" | "unfinished";

/** A fight is given up after this many rounds, or after this many in a row in which nobody was hurt. */
export const ROUND_LIMITS = { all: 200, harmless: 30 } as const;

/** What all the fights of one forecast share. */
export interface LineUp {
  rules: Rules;
  fighters: Seated[];
  waiting: Strike[];
  dice: Dice;
  repertoires: Repertoires;
  ruleIndex: RuleIndexes;
}

const NEXT_TURN: ClockOrder = { do: "nextTurn" };

export class Bout {
  rounds = 0;
  attacks = 0;
  /** The ids of all who were Down at any time. One that fled is not. */
  readonly fallen = new Set<string>();
  readonly #fight: MemoryFight;
  readonly #dice: Dice;
  readonly #repertoires: Repertoires;
  #lastHarm = 0;
  /** Spares most turns a look at every fighter. */
  #mayBeOver = true;

  constructor({ rules, fighters, waiting, dice, repertoires, ruleIndex }: LineUp) {
    const fight = (this.#fight = new MemoryFight(rules, copyFighters(fighters).map(withMemo), ruleIndex));
    this.#dice = dice;
    this.#repertoires = repertoires;
    for (const fighter of fighters) if (isDown(fighter)) this.fallen.add(fighter.id);
    const targets = fighters.filter(({ seat }) => !seat.rank).map(({ id }) => id);
    if (targets.length) {
      this.#run(play(fight, { do: "initiative", targets }));
      fight.fighters.sort(byRank);
    }
    for (const strike of waiting) {
      const target = fight.fighter(strike.who);
      const rest = target && offerDefend(fight, resume(fight, strike, target));
      if (rest) this.#run(rest);
    }
    if (!this.#acting() || this.#acting()?.side === "neutral") this.#run(play(fight, NEXT_TURN));
  }

  /** Plays to the end of the round. Null while the fight goes on. */
  playRound(): Ending | null {
    this.rounds++;
    // Nothing is rewound here, and effects that have run out would slow a long fight down.
    for (const fighter of this.#fight.fighters) {
      if (!fighter.timed.some(({ ended }) => ended)) continue;
      fighter.timed = fighter.timed.filter(({ ended }) => !ended);
      clearMemo(fighter);
    }
    const round = this.#acting()?.seat?.round;
    for (let actor; (actor = this.#acting()) && actor.seat?.round === round;) {
      this.#playTurn(actor);
      if (!this.#ending()) this.#run(play(this.#fight, NEXT_TURN));
      if (this.#ending()) break;
    }
    const isStale = this.rounds >= ROUND_LIMITS.all || this.rounds - this.#lastHarm >= ROUND_LIMITS.harmless;
    return this.#ending() ?? (isStale ? "unfinished" : null);
  }

  #acting(): Fighter | undefined {
    return this.#fight.fighters.find(({ seat }) => seat?.hasTurn);
  }

  #ending(): Ending | null {
    if (!this.#mayBeOver) return null;
    if (!this.#stands("party")) return "lost";
    if (!this.#stands("enemy")) return "won";
    this.#mayBeOver = false;
    return null;
  }

  #stands(side: Fighter["side"]): boolean {
    return this.#fight.fighters.some((fighter) => fighter.side === side && !isDown(fighter));
  }

  #playTurn(actor: Fighter): void {
    const fight = this.#fight;
    const turn = { fight, actor, repertoires: this.#repertoires, findWay: findWayOnBoard };
    for (let taken = 0, step; taken < MAX_STEPS_IN_TURN && (step = nextStep(turn)); taken++)
      this.#run(play(fight, step.command, step.plan));
  }

  #noteGrudge({ by, who }: Pair): void {
    const target = this.#fight.fighter(who);
    const attacker = target?.temperament?.quarry === "revenge" && this.#fight.fighter(by);
    if (attacker && areEnemies(attacker, target)) target.hurtBy = by;
  }

  #run(chance: Chance<unknown>): void {
    runWith(this.#dice, chance);
    for (const event of this.#fight.events) {
      // Events come in many shapes, so reading a field of theirs is slow.
      const { type } = event;
      if (type === "roll" && event.roll.purpose === "attack") this.attacks++;
      if (type === "defeated") this.#mayBeOver = true;
      if (type !== "outcome" || event.result !== "hit" || !event.amount) continue;
      this.#lastHarm = this.rounds;
      this.#noteGrudge(event);
      if (event.to) continue;
      this.fallen.add(event.who);
      this.#mayBeOver = true;
    }
    this.#fight.events = [];
  }
}
