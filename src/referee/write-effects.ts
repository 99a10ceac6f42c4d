// Conditions and timed effects, each instance an ActiveEffect with the instance's id.
import { effectDataWith } from "../compat/effects.ts";
import { conditionTypes } from "../data/content.ts";
import { liftStatus } from "../data/lift-status.ts";
import { timerOf, type Timer } from "../data/timers.ts";
import { isTimed } from "../rules/changes/conditions.ts";
import type { ChangeOf } from "../rules/core/events.ts";
import type { TimedEffect } from "../rules/core/fight.ts";

type Effect = ActiveEffect.Implementation;
type StatusChange = ChangeOf<"status">;

/** An effect with no name of its own goes by its condition's, or by a neutral one. */
function labelOf(status: string | null, { name = "", img = "" } = {}): { name: string; img: string } {
  const type = status ? conditionTypes()[status] : undefined;
  return {
    name: name || game.i18n.localize(type?.name ?? status ?? "EMBATE.Sheet.newEffect"),
    img: img || type?.img || "systems/embate/icons/spell.svg",
  };
}

/** An effect that has ended shows no status, so that the token's own buttons leave it alone. */
function stateOf({ id: _id, name: _name, img: _img, ...timer }: TimedEffect): {
  disabled: boolean;
  statuses: string[];
  timer: Timer;
} {
  const { ended = false, disabled = false, status } = timer;
  return {
    disabled: ended || disabled,
    statuses: status && !ended ? [status] : [],
    timer: { ...timer, ended, disabled },
  };
}

async function create(actor: Actor.Implementation, data: ActiveEffect.CreateData): Promise<void> {
  // Stored data has no `undefined`.
  await actor.createEmbeddedDocuments("ActiveEffect", [JSON.parse(JSON.stringify(data))], { keepId: true });
}

export function createTimedEffect(actor: Actor.Implementation, effect: TimedEffect): Promise<void> {
  const { timer, ...state } = stateOf(effect);
  const additions = Object.entries(effect.bonuses).map(([bonus, value]) => ({ key: `system.bonuses.${bonus}`, value }));
  const label = labelOf(effect.status, effect);
  return create(actor, {
    _id: effect.id,
    ...label,
    ...state,
    flags: { embate: { timer } },
    ...effectDataWith(additions),
  });
}

export async function deleteEffect(actor: Actor.Implementation, id: string): Promise<void> {
  await actor.effects.get(id)?.delete();
}

export function hasTimer(actor: Actor.Implementation, { effect }: ChangeOf<"timer">): boolean {
  const stored = actor.effects.get(effect.id);
  const timer = stored && timerOf(stored);
  return !timer || (Boolean(timer.ended) === Boolean(effect.ended) && timer.start?.round === effect.start?.round);
}

export async function writeTimer(actor: Actor.Implementation, { effect }: ChangeOf<"timer">): Promise<void> {
  const stored = actor.effects.get(effect.id);
  const { timer, disabled, statuses } = stateOf(effect);
  const others = [...(stored?.statuses ?? [])].filter((status) => status !== effect.status);
  const { start, ended, status } = timer;
  const flags = { embate: { timer: { start, ended, status, disabled: timer.disabled } } };
  await stored?.update({ disabled, statuses: [...others, ...statuses], flags });
}

/** The effects that a change is about. Format 1 names no instances. */
function effectsNamed(actor: Actor.Implementation, { status, instances }: StatusChange): Effect[] {
  const isNamed = ({ id, statuses }: Effect): boolean =>
    instances?.some((each) => each.id === id) ?? statuses.has(status);
  return [...actor.allApplicableEffects()].filter(isNamed);
}

function gives(effect: Effect, status: string): boolean {
  const timer = timerOf(effect);
  return timer?.ended ? timer.status === status : effect.statuses.has(status) && !effect.disabled;
}

export function hasStatusChange(actor: Actor.Implementation, change: StatusChange): boolean {
  const giving = effectsNamed(actor, change).filter((effect) => gives(effect, change.status));
  return change.on ? giving.length >= (change.instances?.length ?? 1) : !giving.length;
}

function putBack(effect: Effect, status: string): Promise<unknown> {
  const timer = timerOf(effect);
  const statuses = timer?.ended ? [...effect.statuses] : [...new Set([...effect.statuses, status])];
  return effect.update(timer ? { statuses, flags: { embate: { timer: { status } } } } : { statuses, disabled: false });
}

export async function writeStatus(actor: Actor.Implementation, change: StatusChange): Promise<unknown> {
  const { status, on, instances } = change;
  const effects = effectsNamed(actor, change);
  if (!on) return Promise.all(effects.filter((each) => gives(each, status)).map((each) => liftStatus(each, status)));
  if (!instances) return actor.toggleStatusEffect(status, { active: true });
  for (const instance of instances) {
    const existing = effects.find(({ id }) => id === instance.id);
    const flags = { embate: { condition: { source: instance.source, order: instance.order } } };
    if (existing) await putBack(existing, status);
    else if (isTimed(instance)) await createTimedEffect(actor, instance);
    else
      await create(actor, { _id: instance.id, ...labelOf(status), statuses: [status], flags, ...effectDataWith([]) });
  }
  return undefined;
}
