// Statuses and timed effects. Each write asks for a state, so doing it twice is the same as once.
import { effectDataWith } from "../compat/effects.ts";
import { combatantOf } from "../data/seats.ts";
import { timerOf, type Timer } from "../data/timers.ts";
import type { TimedEffect } from "../rules/core/fight.ts";
import type { Status } from "../rules/core/vocabulary.ts";

export async function showDown(actor: Actor.Implementation, down: boolean): Promise<void> {
  if (actor.statuses.has("down") !== down) await actor.toggleStatusEffect("down", { active: down, overlay: true });
}

/** A status that came with a timed effect is lifted from it and put back on it, so its bonuses and its timer stay. */
export async function writeStatus(
  actor: Actor.Implementation,
  status: Status,
  on: boolean,
  undoing: boolean,
): Promise<void> {
  if (on) {
    if (actor.statuses.has(status)) return;
    const timed = undoing && actor.effects.find((effect) => effect.active && timerOf(effect)?.status === status);
    await (timed ? timed.update({ statuses: [status] }) : actor.toggleStatusEffect(status, { active: true }));
    return;
  }
  const bearers = actor.effects.filter((effect) => effect.active && effect.statuses.has(status));
  await Promise.all(
    bearers.map((effect) => {
      const statuses = [...effect.statuses].filter((other) => other !== status);
      return statuses.length || timerOf(effect) ? effect.update({ statuses }) : effect.delete();
    }),
  );
}

/** An effect that someone outside a running fight grants to someone in it counts from the turn in progress. */
function startInFight(actor: Actor.Implementation): Timer["start"] {
  const combat = combatantOf(actor)?.parent;
  return combat?.started ? { combat: combat.id ?? "", round: combat.round, seat: combat.combatant?.uuid ?? "" } : null;
}

export async function writeTimedEffect(
  actor: Actor.Implementation,
  effect: TimedEffect,
  on: boolean,
  undoing: boolean,
): Promise<void> {
  const { id, name, img, ...rest } = effect;
  const existing = actor.effects.get(id);
  if (!on) await existing?.delete();
  if (!on || existing) return;
  const timer: Timer = { ...rest, start: rest.start ?? (undoing ? null : startInFight(actor)), ended: false };
  const additions = Object.entries(effect.bonuses).map(([bonus, value]) => ({ key: `system.bonuses.${bonus}`, value }));
  const statuses = effect.status ? [effect.status] : [];
  const data = { _id: id, name, img, statuses, flags: { embate: { timer } }, ...effectDataWith(additions) };
  await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
}
