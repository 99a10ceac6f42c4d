import type { TimedEffect } from "../rules/core/fight.ts";
import { roundsLeft, type Clock } from "../rules/core/clock.ts";
import { combatantOf } from "./seats.ts";

/** Kept in an effect's flags and not in its duration, which v13 and v14 treat differently. */
export type Timer = Pick<TimedEffect, "rounds" | "bonuses" | "status" | "start"> & { ended: boolean };

export function timerOf(effect: ActiveEffect.Implementation): Timer | undefined {
  return effect.getFlag("embate", "timer") as Timer | undefined;
}

function clockOf(combat: Combat.Implementation | null | undefined): Clock | null {
  if (!combat) return null;
  return {
    combat: combat.id ?? "",
    round: combat.round,
    turn: combat.turn ?? 0,
    seats: combat.turns.map(({ uuid }) => uuid),
  };
}

/** The combat that times an effect: the one it began in, or else its bearer's. */
function timingCombat(actor: Actor.Implementation, { start }: Timer): Combat.Implementation | null {
  return (start && game.combats.get(start.combat)) ?? combatantOf(actor)?.parent ?? null;
}

export function roundsLeftOf(actor: Actor.Implementation, timer: Timer): number {
  return roundsLeft(timer, clockOf(timingCombat(actor, timer)));
}
