// The kinds of change to a fighter's conditions and timed effects. Its statuses and bonuses follow from them.
import type { ChangeOf, GameEvent } from "../core/events.ts";
import type { Condition, Fighter, TimedEffect } from "../core/fight.ts";
import { clearMemo } from "../core/memo.ts";
import { BONUSES } from "../core/vocabulary.ts";
import type { ChangeKind } from "./kind.ts";
import { Past } from "./past.ts";

type Instance = Condition | TimedEffect;

export function isTimed(instance: Instance): instance is TimedEffect {
  return "rounds" in instance;
}

function isActive(instance: Instance): boolean {
  return !isTimed(instance) || !(instance.ended || instance.disabled);
}

/** Every instance of a condition, those that have ended too. */
export function instancesOf({ conditions = [], timed }: Fighter, status: string): Instance[] {
  return [...conditions, ...timed].filter((instance) => instance.status === status);
}

/** Those that give the condition now. A library user may set a status directly, which is one set by hand. */
export function activeInstancesOf(fighter: Fighter, status: string): Instance[] {
  if (!fighter.statuses[status]) return [];
  const active = instancesOf(fighter, status).filter(isActive);
  return active.length ? active : [{ id: "", status }];
}

/** Replaces the timed effect with this id, or takes it away. */
function putTimed(fighter: Fighter, id: string, effect: TimedEffect | null): void {
  const others = fighter.timed.filter((each) => each.id !== id);
  fighter.timed = effect ? [...others, effect] : others;
  fighter.bonuses = fighter.bonuses.filter((bonus) => bonus.effect !== id);
  if (!effect || !isActive(effect)) return;
  for (const name of BONUSES) {
    const value = effect.bonuses[name];
    if (value) fighter.bonuses.push({ name, value, source: effect.name, effect: id });
  }
}

/** One order, however they came and went. */
function byStatus(a: Condition, b: Condition): number {
  return Number(String(a.status) > String(b.status)) - Number(String(a.status) < String(b.status));
}

/** Changes the instances of a condition, and works out its status again. */
function changeInstances(fighter: Fighter, status: string | null, change: () => void): void {
  clearMemo(fighter);
  if (!status) return change();
  const lasting = activeInstancesOf(fighter, status).filter((instance) => !isTimed(instance));
  const others = fighter.conditions?.filter((instance) => instance.status !== status) ?? [];
  fighter.conditions = [...others, ...lasting];
  change();
  fighter.statuses[status] = instancesOf(fighter, status).some(isActive);
  // A lone instance with no id says no more than the status does.
  const isLone = instancesOf(fighter, status).length === 1;
  const kept = fighter.conditions?.filter((each) => each.id || each.status !== status || !isLone).sort(byStatus);
  fighter.conditions = kept?.length ? kept : undefined;
}

/** A timed effect that gives bonuses too keeps them, and its timer, when its condition is lifted. */
export function outlastsItsCondition(instance: Instance): instance is TimedEffect {
  return isTimed(instance) && Object.keys(instance.bonuses).length > 0;
}

function setOnInstance(fighter: Fighter, instance: Instance, status: string, on: boolean): void {
  const { id } = instance;
  if (isTimed(instance)) {
    const effect = fighter.timed.find((each) => each.id === id) ?? instance;
    const lifted = outlastsItsCondition(effect) ? { ...effect, status: null } : null;
    return putTimed(fighter, id, on ? { ...effect, status } : lifted);
  }
  const others = fighter.conditions?.filter((each) => each.id !== id || each.status !== status) ?? [];
  fighter.conditions = on ? [...others, instance] : others;
}

/** The instances that an event puts on or lifts. */
export function instancesIn(event: GameEvent): Instance[] {
  if (event.type === "effect") return [event.effect];
  return (event.type === "status" && event.instances) || [];
}

/** Whether a card gave an instance. One that it lifted, and that Adjust put back, is not its own. */
function isGivenBy(card: string, { id }: Instance, fighter: Fighter, past: Past): boolean {
  for (const { card: other, event, part } of past.events) {
    if (other !== card || part === "undo" || (event.type !== "status" && event.type !== "effect")) continue;
    if (instancesIn(event).some((each) => each.id === id) && past.names(event.who, fighter)) return event.on;
  }
  return false;
}

/** Nothing brings an instance back once its fight is over, or what gave it is undone or adjusted away. */
function isGoneForGood(gone: Instance, fighter: Fighter, past: Past): boolean {
  if (isTimed(gone) && past.isOver(gone.start)) return true;
  if (past.events.some(({ event }) => event.type === "followed" && event.withdrawn?.includes(gone.id))) return true;
  const cards = [...new Set(past.events.map(({ card }) => card))];
  return cards.some((card) => (card === past.card || past.isUndone(card)) && isGivenBy(card, gone, fighter, past));
}

/** The changes to the same status by later cards that still stand. */
function laterChanges(change: ChangeOf<"status">, fighter: Fighter, past: Past): ChangeOf<"status">[] {
  const all = past.changesLike(change, fighter).filter(({ event }) => event.status === change.status);
  const later = all.slice(all.findLastIndex(({ card }) => card === past.card) + 1);
  return later.filter(({ card }) => !past.isUndone(card)).map(({ event }) => event);
}

export const STATUS: ChangeKind<ChangeOf<"status">> = {
  subject: ({ status }) => status,
  apply(fighter, { status, on, instances = [] }) {
    changeInstances(fighter, status, () => {
      for (const instance of instances) setOnInstance(fighter, instance, status, on);
    });
  },
  invert({ fighter, own, past }) {
    const { status } = own[0];
    const base = { type: "status", who: fighter.id, status } as const;
    const later = laterChanges(own[0], fighter, past);
    const present = activeInstancesOf(fighter, status);
    // Format 1 names no instances.
    if (!own[0].instances) {
      const on = !own[0].on;
      const isSo = on === present.length > 0;
      return later.length || isSo ? [] : [{ ...base, on, instances: on ? [{ id: past.card, status }] : present }];
    }
    const named = (on: boolean): Instance[] => own.flatMap((change) => (change.on === on && change.instances) || []);
    const isAmong = (instances: Instance[], { id }: Instance): boolean => instances.some((each) => each.id === id);
    const given = present.filter((each) => isAmong(named(true), each) && isGivenBy(past.card, each, fighter, past));
    const isLiftedAgain = later.some(({ on }) => !on);
    const canReturn = (instance: Instance): boolean =>
      !isAmong(present, instance) &&
      !isGoneForGood(instance, fighter, past) &&
      (!outlastsItsCondition(instance) || fighter.timed.some(({ id }) => id === instance.id));
    const lifted = isLiftedAgain
      ? []
      : [...new Map(named(false).map((each) => [each.id, each])).values()].filter(canReturn);
    const changes = [
      { ...base, on: false, instances: given },
      { ...base, on: true, instances: lifted },
    ];
    return changes.filter(({ instances }) => instances.length);
  },
};

export const EFFECT: ChangeKind<ChangeOf<"effect">> = {
  subject: ({ effect }) => effect.id,
  apply(fighter, { effect, on }) {
    changeInstances(fighter, effect.status, () => putTimed(fighter, effect.id, on ? effect : null));
  },
  invert({ fighter, own: [{ effect, on }], past }) {
    const present = fighter.timed.find(({ id }) => id === effect.id);
    if (on) return present ? [{ type: "effect", who: fighter.id, effect: present, on: false }] : [];
    return present || isGoneForGood(effect, fighter, past)
      ? []
      : [{ type: "effect", who: fighter.id, effect, on: true }];
  },
};

/** A timed effect begins to count, runs out, or comes back on a rewind. */
export const TIMER: ChangeKind<ChangeOf<"timer">> = {
  subject: ({ effect }) => effect.id,
  apply(fighter, { effect }) {
    changeInstances(fighter, effect.status, () => putTimed(fighter, effect.id, effect));
  },
  invert: () => [],
};
