import { participantOf } from "../data/participants.ts";
import { isSameMoment, savedClock, savedTurn, trackerMoment } from "../data/played-clock.ts";
import { roundsLeftOf, timerOf } from "../data/timers.ts";
import { hasRulesOn } from "../rules/abilities/triggers.ts";
import { WorldFight } from "./world-fight.ts";

const LONGEST_WAIT_MS = 5000;

export function hasTurnRules(seat: string): boolean {
  const fight = new WorldFight();
  const fighter = seat ? fight.fighter(seat) : undefined;
  return fighter !== undefined && (hasRulesOn(fight, fighter, "turnStart") || hasRulesOn(fight, fighter, "turnEnd"));
}

function hasEffectToEnd({ actor }: Combatant.Implementation): boolean {
  const timers = actor?.effects.contents.flatMap((effect) => timerOf(effect) ?? []) ?? [];
  return timers.some((timer) => actor && !timer.ended && !roundsLeftOf(actor, timer));
}

function hasBegun(combat: Combat.Implementation): boolean {
  const { combatant, round, turns } = combat;
  if (!combat.started || !combatant || !participantOf(combatant) || !game.users.activeGM) return true;
  const saved = savedClock(combat);
  if (isSameMoment(saved, trackerMoment(combat)) && savedTurn(combatant).turnStart >= round) return true;
  const isSkipped = combatant.isDefeated && turns.some(({ isDefeated }) => !isDefeated);
  return !saved.isCurrent && !isSkipped && !turns.some(hasEffectToEnd) && !hasTurnRules(combatant.uuid);
}

/** Resolves once the referee has played the start of the tracker's turn, so that what ends with it has ended. */
export function turnBegun(combat: Combat.Implementation): Promise<void> {
  if (hasBegun(combat)) return Promise.resolve();
  return new Promise((resolve) => {
    const check = (): void => {
      if (hasBegun(combat)) finish();
    };
    const hooks = (["updateCombat", "updateActiveEffect"] as const).map(
      (name) => [name, Hooks.on(name, check)] as const,
    );
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    function finish(): void {
      for (const [name, id] of hooks) Hooks.off(name, id);
      clearTimeout(timer);
      resolve();
    }
  });
}
