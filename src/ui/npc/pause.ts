// "Play all NPCs" stops while an attack waits for its answer, and goes on by itself once it has one.
import { groupOf } from "../../data/groups.ts";
import { isUndone } from "../../rules/core/history.ts";
import type { Fighter, WaitingAttack } from "../../rules/core/fight.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { noteFightChange } from "../live.ts";
import { forgetRun } from "./saved-run.ts";

interface Pause {
  /** Whose turn is next. If the narrator moves the turn meanwhile, play does not go on. */
  combatant: Combat.Implementation["combatant"];
  round: number;
  hooks: { action: number; deletion: number };
}

const pauses = new WeakMap<Combat.Implementation, Pause>();

/**
 * Whose answer the next NPC must wait for. A player's always counts. The narrator can answer for her own fighters in
 * one go, so theirs counts only if the waiting attacks could bring them Down, and the next attack would be wasted.
 * So does a player's in the middle of a group's turns: she then chooses among all of the group's attacks.
 */
export function awaitedIn(combat: Combat.Implementation): Fighter | undefined {
  const fight = new WorldFight();
  const group = combat.combatant && groupOf(combat.combatant);
  const isFromGroup = ({ by }: WaitingAttack): boolean => Boolean(group) && fight.fighter(by)?.seat?.group === group;
  return fight.fightersIn(combat.id ?? "").find(({ id, hp }) => {
    const attacks = fight.waiting.filter(({ who }) => who === id);
    const threat = attacks.reduce((sum, { total }) => sum + total, 0);
    const isAsked = fight.participant(id)?.actor.hasPlayerOwner && !attacks.every(isFromGroup);
    return attacks.length > 0 && (isAsked || threat >= hp);
  });
}

export function isPaused(combat: Combat.Implementation): boolean {
  const pause = pauses.get(combat);
  if (!pause || !game.combats.has(combat.id ?? "")) return false;
  return pause.combatant === combat.combatant && pause.round === combat.round;
}

/** Tells whether play was paused. */
export function cancelPause(combat: Combat.Implementation): boolean {
  const [pause, wasPaused] = [pauses.get(combat), isPaused(combat)];
  if (pause) {
    Hooks.off("embate.action", pause.hooks.action);
    Hooks.off("deleteChatMessage", pause.hooks.deletion);
  }
  pauses.delete(combat);
  forgetRun(combat);
  noteFightChange();
  return wasPaused;
}

export function pauseUntilAnswered(combat: Combat.Implementation, resume: () => unknown): void {
  cancelPause(combat);
  const review = (): void => {
    if (!isPaused(combat)) cancelPause(combat);
    else if (!awaitedIn(combat)) {
      cancelPause(combat);
      resume();
    }
  };
  const hooks = {
    // Whoever undoes something wants to look at the fight before it goes on.
    action: Hooks.on("embate.action", ({ events }) => (isUndone(events) ? void cancelPause(combat) : review())),
    // An attack whose card is deleted waits no longer.
    deletion: Hooks.on("deleteChatMessage", review),
  };
  pauses.set(combat, { combatant: combat.combatant, round: combat.round, hooks });
}
