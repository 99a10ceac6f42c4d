// Turns that begin and end, alike for the referee, the forecast and the library.
import { hasRulesOn, runTrigger, triggerOf, wouldRun, type Trigger } from "../abilities/triggers.ts";
import { finishWaiting } from "../attack/waiting.ts";
import { removeTimedEffect } from "../changes/make.ts";
import { makeChange } from "../changes/table.ts";
import { clockOf, roundsLeft, standingTurn, type Clock } from "./clock.ts";
import type { Change } from "./events.ts";
import { countedSeat, type Fight, type Fighter, type Moment } from "./fight.ts";
import type { Chance } from "./rolls.ts";
import { bookkeep, closeStep, openStep } from "./steps.ts";

/** Ends the effects that have run out. Only a rewind brings one back. */
export function keepTime(fight: Fight, combat: string, isRewound = false): void {
  let clock: Clock | undefined;
  for (const fighter of fight.bearers()) {
    if (!fighter.timed.length) continue;
    for (const effect of fighter.timed) {
      if (effect.ended && effect.start && !isRewound) continue;
      if ((effect.start?.combat ?? countedSeat(fighter)?.combat) !== combat) continue;
      clock ??= clockOf(fight, combat);
      // An effect from before the fight counts from the top of the round in which its bearer is first seen.
      const start = effect.start ?? { combat, round: clock.round, seat: "" };
      const hasRunOut = !roundsLeft({ rounds: effect.rounds, start }, clock);
      const ended = hasRunOut || (Boolean(effect.ended) && !isRewound);
      if (effect.start && ended === Boolean(effect.ended)) continue;
      makeChange(fight, fighter, {
        type: "timer",
        who: fighter.id,
        effect: Object.assign({}, effect, { start, ended }),
      });
    }
  }
}

function* runPhase(fight: Fight, trigger: Trigger, stamp: Change): Chance {
  const start = openStep(fight);
  fight.events.push({ type: "deed", deed: trigger.on, who: trigger.holder.id });
  makeChange(fight, trigger.holder, stamp);
  yield* runTrigger(fight, trigger);
  closeStep(fight, start);
}

/** A turn's start or end is played once for each seat and round. It has a card, and more to play, only if a rule runs. */
function playPhase(fight: Fight, fighter: Fighter, phase: "turnStart" | "turnEnd"): Chance | null {
  const seat = countedSeat(fighter);
  if (!seat || ((phase === "turnStart" ? seat.turnStart : seat.turnEnd) ?? 0) >= seat.round) return null;
  const stamp: Change = {
    type: "phase",
    who: fighter.id,
    combat: seat.combat,
    seat: seat.id,
    round: seat.round,
    phase,
  };
  const trigger = hasRulesOn(fight, fighter, phase) && triggerOf(phase, fighter);
  if (trigger && wouldRun(fight, trigger)) return runPhase(fight, trigger, stamp);
  const start = fight.events.length;
  makeChange(fight, fighter, stamp);
  closeStep(fight, start, null);
  return null;
}

/** Back at not started, what was given in the fight is gone, and what came from before it counts afresh. */
function forgetEffects(fight: Fight, combat: string): void {
  for (const fighter of fight.bearers()) {
    for (const effect of fighter.timed.filter(({ start }) => start?.combat === combat)) {
      if (effect.start?.seat) removeTimedEffect(fight, fighter, effect);
      else
        makeChange(fight, fighter, {
          type: "timer",
          who: fighter.id,
          effect: { ...effect, start: null, ended: false },
        });
    }
  }
}

function setClock(fight: Fight, combat: string, to: Moment, isRewound: boolean): void {
  const fighters = fight.fightersIn(combat);
  const fighter = fighters.find(({ seat }) => seat?.id === to.seat) ?? fighters[0];
  if (!fighter?.seat) return;
  const restarts = (fighter.seat.restarts ?? 0) + Number(fighter.seat.round > 0 && !to.round);
  bookkeep(fight, () => {
    makeChange(fight, fighter, { type: "clock", who: fighter.id, combat, to, restarts });
    if (to.round) keepTime(fight, combat, isRewound);
    else forgetEffects(fight, combat);
  });
}

/** Ends the turn in progress, if time moves on, and starts the next: the one that `to` names, or the first after it. */
export function* passTurn(fight: Fight, combat: string, to?: Moment): Chance {
  const fighters = fight.fightersIn(combat);
  const turn = fighters.findIndex(({ seat }) => seat?.hasTurn);
  const round = fighters[0]?.seat?.round ?? 0;
  const wanted = to
    ? { round: to.round, index: fighters.findIndex(({ seat }) => seat?.id === to.seat) }
    : { round: round || 1, index: round ? turn + 1 : 0 };
  const direction = Math.sign(wanted.round - round || wanted.index - turn);
  const current = fighters[turn];
  if (!direction) {
    const start = current && playPhase(fight, current, "turnStart");
    if (start) yield* start;
    return;
  }
  if (direction > 0 && current) {
    const end = playPhase(fight, current, "turnEnd");
    if (end) yield* end;
    if (fight.waiting.length) yield* finishWaiting(fight);
  }
  const isSomeonesTurn = wanted.round > 0 && wanted.index >= 0 && fighters.length > 0;
  const standing = isSomeonesTurn ? standingTurn(fighters, wanted.round, wanted.index) : null;
  // With everyone Down the turn stays where it is.
  if (isSomeonesTurn && !standing && current && direction > 0) return;
  const next = fighters[(standing ?? wanted).index];
  const moment = { round: (standing ?? wanted).round, seat: (wanted.round && next?.seat?.id) || "" };
  setClock(fight, combat, moment, direction < 0);
  const start = next && playPhase(fight, next, "turnStart");
  if (start) yield* start;
}

/** Drops the attacks that wait in a combat, and ends the effects that it times. */
export function* endFight(fight: Fight, combat: string): Chance {
  yield* finishWaiting(fight, combat);
  bookkeep(fight, () => {
    for (const fighter of fight.bearers())
      for (const effect of fighter.timed)
        if (effect.start?.combat === combat) removeTimedEffect(fight, fighter, effect);
  });
  setClock(fight, combat, { round: 0, seat: "" }, false);
}
