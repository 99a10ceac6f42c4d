// One simulated fight, played by the same rules as a real one.
import { offerDefend } from "../actions/defend.ts";
import { compareRanks } from "../actions/initiative.ts";
import { BoardFight, copyFighter } from "../core/board-fight.ts";
import { nothingSpent } from "../core/budget.ts";
import { runWith, type Dice } from "../chance/seeded.ts";
import { setEffect } from "../core/changes.ts";
import { isDown, type Fighter, type Seat, type Strike } from "../core/fight.ts";
import { carryOut, play } from "../core/play.ts";
import type { Chance } from "../core/rolls.ts";
import type { Rules } from "../content/rulesets.ts";
import { findWayOnBoard } from "../tactics/board-way.ts";
import { MAX_STEPS_IN_TURN, nextStep } from "../tactics/next-step.ts";
import type { Repertoires } from "../tactics/repertoire.ts";
import { roundsLeft } from "../core/clock.ts";

export type Seated = Fighter & { seat: Seat };
export type Ending = "won" | "lost" | "unfinished";

/** A fight is given up after this many rounds, or after this many in a row in which nobody was hurt. */
export const ROUND_LIMITS = { all: 200, harmless: 30 } as const;

export class Bout {
  rounds = 0;
  attacks = 0;
  /** The ids of all who were Down at any time. */
  readonly fallen = new Set<string>();
  readonly #fight: BoardFight;
  readonly #dice: Dice;
  readonly #repertoires: Repertoires;
  #round: number;
  #turn: number;
  #lastHarm = 0;
  #steps = 0;
  // These two spare most turns a look at every fighter.
  #hasEffects: boolean;
  #mayBeOver = true;

  constructor(rules: Rules, fighters: Seated[], waiting: Strike[], dice: Dice, repertoires: Repertoires) {
    const fight = (this.#fight = new BoardFight(rules, fighters.map(copyFighter)));
    this.#dice = dice;
    this.#hasEffects = fighters.some(({ timed }) => timed.length);
    this.#repertoires = repertoires;
    this.#round = fighters[0]?.seat.round ?? 1;
    const targets = fighters.filter(({ seat }) => !seat.rank).map(({ id }) => id);
    if (targets.length) {
      this.#run(play(fight, { do: "initiative", targets }));
      fight.fighters.sort((a, b) => compareRanks(a.seat?.rank ?? null, b.seat?.rank ?? null));
    }
    const current = fight.fighters.findIndex(({ seat }) => seat?.hasTurn);
    this.#turn = Math.max(0, current);
    for (const fighter of fighters) if (isDown(fighter)) this.fallen.add(fighter.id);
    for (const strike of waiting) {
      const target = fight.fighter(strike.who);
      const rest = target && offerDefend(fight, strike, target);
      if (rest) this.#run(rest);
    }
  }

  /** Plays to the end of the round. Null while the fight goes on. */
  playRound(): Ending | null {
    const { fighters } = this.#fight;
    this.rounds++;
    for (let actor; (actor = fighters[this.#turn]); this.#turn++) {
      if (this.#hasEffects) this.#endEffects();
      if (!isDown(actor)) this.#playTurn(actor);
      if (!this.#mayBeOver) continue;
      if (!this.#stands("party")) return "lost";
      if (!this.#stands("enemy")) return "won";
      this.#mayBeOver = false;
    }
    if (this.rounds >= ROUND_LIMITS.all || this.rounds - this.#lastHarm >= ROUND_LIMITS.harmless) return "unfinished";
    this.#turn = 0;
    this.#round++;
    for (const { seat } of fighters) {
      if (!seat) continue;
      seat.round = this.#round;
      seat.spent = nothingSpent();
    }
    return null;
  }

  #stands(side: Fighter["side"]): boolean {
    return this.#fight.fighters.some((fighter) => fighter.side === side && !isDown(fighter));
  }

  #playTurn(actor: Fighter): void {
    const fight = this.#fight;
    if (!actor.seat) return;
    actor.seat.hasTurn = true;
    const turn = { fight, actor, repertoires: this.#repertoires, findWay: findWayOnBoard };
    for (let taken = 0, step; taken < MAX_STEPS_IN_TURN && (step = nextStep(turn)); taken++) {
      // A timed effect takes its card's id.
      fight.card = String(++this.#steps);
      this.#run(carryOut(fight, step.command, step.plan));
    }
    actor.seat.hasTurn = false;
  }

  #endEffects(): void {
    const fight = this.#fight;
    for (const fighter of fight.fighters) {
      for (const effect of fighter.timed) {
        const seats = fight.fighters.map(({ seat }) => seat?.id ?? "");
        const clock = { combat: fighter.seat?.combat ?? "", round: this.#round, turn: this.#turn, seats };
        if (!roundsLeft(effect, clock)) setEffect(fight, fighter, effect, false);
      }
    }
  }

  #run(chance: Chance<unknown>): void {
    runWith(this.#dice, chance);
    for (const event of this.#fight.events) {
      // Events come in many shapes, so reading a field of theirs is slow.
      const { type } = event;
      if (type === "roll" && event.roll.purpose === "attack") this.attacks++;
      if (type === "effect") this.#hasEffects = true;
      if (type !== "outcome" || event.result !== "hit" || !event.amount) continue;
      this.#lastHarm = this.rounds;
      if (event.to) continue;
      this.fallen.add(event.who);
      this.#mayBeOver = true;
    }
    this.#fight.events = [];
  }
}
