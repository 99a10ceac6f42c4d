// What the system keeps in an effect's flags. Durations are not used, because v13 and v14 treat them differently.
import * as v from "valibot";
import { roundsLeft, type Clock } from "../rules/core/clock.ts";
import { BANDS, BONUSES } from "../rules/core/vocabulary.ts";
import { combatantOf } from "./seats.ts";

const ORIGIN = { source: v.optional(v.string()), order: v.optional(v.number()) };

const RANK = v.object({
  lead: v.boolean(),
  initiative: v.number(),
  tiebreak: v.number(),
  band: v.nullable(v.picklist(BANDS)),
  member: v.optional(v.number()),
});

const TIMER = v.object({
  ...ORIGIN,
  rounds: v.number(),
  bonuses: v.record(v.picklist(BONUSES), v.number()),
  status: v.nullable(v.string()),
  start: v.nullable(v.object({ combat: v.string(), round: v.number(), seat: v.string(), rank: v.nullish(RANK) })),
  ended: v.optional(v.boolean()),
  /** It was switched off by hand when it ended, and stays off if a rewind brings it back. */
  disabled: v.optional(v.boolean()),
});

export type Timer = v.InferOutput<typeof TIMER>;

/** A player can write anything to her own effects, so one with a faulty timer counts as having none. */
export function timerOf(effect: ActiveEffect.Implementation): Timer | undefined {
  const timer = effect.getFlag("embate", "timer");
  return timer && v.is(TIMER, timer) ? timer : undefined;
}

const CONDITION = v.object(ORIGIN);

/** Who applied a condition that has no end. One set by hand has no such flag. */
export function originOf(effect: ActiveEffect.Implementation): v.InferOutput<typeof CONDITION> | undefined {
  const origin = effect.getFlag("embate", "condition");
  return origin && v.is(CONDITION, origin) ? origin : undefined;
}

/** A condition that is applied again gets another effect, with its own end. Only the first shows on the token. */
export function repeatsACondition(effect: ActiveEffect.Implementation): boolean {
  const { parent, statuses } = effect;
  const timer = timerOf(effect);
  const isBare = timer ? !Object.keys(timer.bonuses).length : Boolean(originOf(effect));
  const [status] = statuses;
  if (!isBare || !status || statuses.size > 1 || parent?.documentName !== "Actor") return false;
  const all = parent.effects.contents;
  return all.slice(0, Math.max(0, all.indexOf(effect))).some((other) => other.statuses.has(status) && other.active);
}

export function trackerClock(combat: Combat.Implementation): Clock {
  const seats = combat.turns.map(({ uuid, system }) => ({ id: uuid, rank: system.rank }));
  return { combat: combat.id ?? "", round: combat.round, turn: combat.turn ?? 0, seats };
}

/** The combat that times an effect: the one it began in, or else its bearer's. */
function timingCombat(actor: Actor.Implementation, { start }: Timer): Combat.Implementation | null {
  return (start && game.combats.get(start.combat)) ?? combatantOf(actor)?.parent ?? null;
}

export function roundsLeftOf(actor: Actor.Implementation, timer: Timer): number {
  const combat = timingCombat(actor, timer);
  return timer.ended ? 0 : roundsLeft(timer, combat && trackerClock(combat));
}
