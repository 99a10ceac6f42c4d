// How far the rules have played a combat. The tracker moves first, and the referee then brings this up to it.
// The referee keeps it in memory, and saves it only around turns that have rules, so that a plain turn costs no write.
import * as v from "valibot";
import type { Moment } from "../rules/core/fight.ts";

const COUNT = v.fallback(v.number(), 0);

/** The latest rounds in which a combatant's turn has started and ended. They hold until the combat restarts. */
const TURN = v.object({ restarts: COUNT, turnStart: COUNT, turnEnd: COUNT });
export type PlayedTurn = v.InferOutput<typeof TURN>;

/** `isCurrent`: it will be saved again when its turn ends, so a new referee can go on from it. */
const SAVED = v.object({
  round: COUNT,
  seat: v.fallback(v.string(), ""),
  restarts: COUNT,
  isCurrent: v.fallback(v.boolean(), false),
});

interface Played {
  moment: Moment;
  /** By combatant id. */
  turns: Record<string, PlayedTurn>;
}

const inMemory = new WeakMap<Combat.Implementation, Played>();

export function savedClock(combat: Combat.Implementation): v.InferOutput<typeof SAVED> {
  return v.parse(SAVED, { ...combat.getFlag("embate", "clock") });
}

export function savedTurn(combatant: Combatant.Implementation): PlayedTurn {
  const combat = combatant.parent;
  const restarts = combat ? savedClock(combat).restarts : 0;
  const stored = v.safeParse(TURN, combat?.getFlag("embate", "turns")?.[combatant.id ?? ""]);
  return stored.success && stored.output.restarts === restarts ? stored.output : { restarts, turnStart: 0, turnEnd: 0 };
}

/** The referee's own record, which it changes in place. A combat that is new to it has not started. */
export function played(combat: Combat.Implementation): Played {
  const record = inMemory.get(combat) ?? { moment: { round: 0, seat: "" }, turns: {} };
  inMemory.set(combat, record);
  return record;
}

export function playedTurn(combatant: Combatant.Implementation): PlayedTurn {
  const saved = savedTurn(combatant);
  const known = combatant.parent && inMemory.get(combatant.parent)?.turns[combatant.id ?? ""];
  return known?.restarts === saved.restarts ? known : saved;
}

export function trackerMoment(combat: Combat.Implementation): Moment {
  return { round: combat.round, seat: (combat.started && combat.combatant?.uuid) || "" };
}

/** For a new referee. With no current clock saved, the last one left no turn's end to play. */
export function resumeClocks(): void {
  for (const combat of game.combats) {
    const { round, seat, isCurrent } = savedClock(combat);
    inMemory.set(combat, { moment: isCurrent ? { round, seat } : trackerMoment(combat), turns: {} });
  }
}

export function isSameMoment(a: Moment, b: Moment | undefined): boolean {
  return a.round === b?.round && a.seat === b.seat;
}
