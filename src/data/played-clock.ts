// How far the rules have played a combat. The tracker moves first, and the referee then brings this up to it.
import * as v from "valibot";
import type { Moment } from "../rules/core/fight.ts";

const COUNT = v.fallback(v.number(), 0);

/** The latest rounds in which a combatant's turn has started and ended. They hold until the combat restarts. */
const TURN = v.object({ restarts: COUNT, turnStart: COUNT, turnEnd: COUNT });

const PLAYED = v.object({ round: COUNT, seat: v.fallback(v.string(), ""), restarts: COUNT });

export function playedClock(combat: Combat.Implementation): Moment & { restarts: number } {
  return v.parse(PLAYED, { ...combat.getFlag("embate", "clock") });
}

export function playedTurn(combatant: Combatant.Implementation): v.InferOutput<typeof TURN> {
  const combat = combatant.parent;
  const restarts = combat ? playedClock(combat).restarts : 0;
  const stored = v.safeParse(TURN, combat?.getFlag("embate", "turns")?.[combatant.id ?? ""]);
  return stored.success && stored.output.restarts === restarts ? stored.output : { restarts, turnStart: 0, turnEnd: 0 };
}

export function trackerMoment(combat: Combat.Implementation): Moment {
  return { round: combat.round, seat: (combat.started && combat.combatant?.uuid) || "" };
}

export function isSameMoment(a: Moment, b: Moment | undefined): boolean {
  return a.round === b?.round && a.seat === b.seat;
}
