// How each kind of change is stored. A kind that is missing here does not compile.
import { byRound, entryFor, spentOf, type SpentEntry } from "../data/combatant-data.ts";
import { rankUpdate } from "../data/rank-update.ts";
import { isMarkedDown } from "../data/down.ts";
import { MAX_COUNT } from "../data/fields.ts";
import { combatantAt, locate } from "../data/participants.ts";
import type { Change, ChangeOf } from "../rules/core/events.ts";
import { addSpent, nothingSpent } from "../rules/core/spent.ts";
import { clamp, MAX_HP } from "../rules/core/vocabulary.ts";
import { locateFormer } from "../world/card-index.ts";
import type { Receiver } from "./receipts.ts";
import { hasClock, writeClock } from "./write-clock.ts";
import { writeMark } from "./write-down.ts";
import {
  createTimedEffect,
  deleteEffect,
  hasStatusChange,
  hasTimer,
  writeStatus,
  writeTimer,
} from "./write-effects.ts";
import { hasGranted, patchLevel, patchXp, writeGranted } from "./write-growth.ts";
import { isTokenMoved, moveToken } from "./write-position.ts";

export type Patch = Record<string, unknown>;

/** Part of one update, which carries the step's receipt and so is never made twice. */
interface Patched<Kind> {
  receiver(change: Kind): Receiver | null | undefined;
  /** Adds to the update. Several changes to one field add up through `patch`. */
  patch(patch: Patch, change: Kind, receiver: Receiver): void;
}

/** Asks for a state, so making it twice is the same as once. Those of one `lane` are made in order. */
interface Ensured<Kind> {
  lane(change: Kind): string;
  isWritten(change: Kind): boolean;
  write(change: Kind): Promise<unknown>;
}

/** Two writes that are made in turn, by `write-transfers.ts`. */
const IN_TURN = { inTurn: true };

function actorOf({ who }: Change): Actor.Implementation | undefined {
  return (locate(who) ?? locateFormer(who))?.actor;
}

function itemAt(change: Change & { item: string }): Item.Implementation | undefined {
  return actorOf(change)?.items.get(change.item);
}

function seatAt({ seat }: { seat: string }): Combatant.Implementation | null {
  return combatantAt(seat);
}

function numberAt(receiver: Receiver, path: string): number {
  return Number(foundry.utils.getProperty(receiver, path)) || 0;
}

function addTo(patch: Patch, receiver: Receiver, path: string, by: number, max: number): void {
  patch[path] = clamp(Number(patch[path] ?? Math.min(numberAt(receiver, path), max)) + by, 0, max);
}

function onActor<Kind extends Change>(
  isWritten: (actor: Actor.Implementation, change: Kind) => boolean,
  write: (actor: Actor.Implementation, change: Kind) => Promise<unknown>,
): Ensured<Kind> {
  return {
    lane: (change) => actorOf(change)?.uuid ?? "",
    isWritten(change) {
      const actor = actorOf(change);
      return !actor || isWritten(actor, change);
    },
    async write(change) {
      const actor = actorOf(change);
      if (actor) await write(actor, change);
    },
  };
}

function patchSpent(patch: Patch, change: ChangeOf<"spent">, combatant: Receiver): void {
  if (combatant.documentName !== "Combatant") return;
  const { round, restarts = 0, spent, refund } = change;
  const written = (patch["system.rounds"] ?? {}) as Record<number, SpentEntry>;
  const stored = combatant.system.spent;
  const before = written[round] ?? stored.find((entry) => entry.round === round);
  const after = addSpent(before?.restarts === restarts ? spentOf(before) : nothingSpent(), spent, refund);
  const cleared = stored.filter((entry) => entry.restarts < restarts).map((entry) => entryFor(entry.round, restarts));
  patch["system.rounds"] = { ...byRound(cleared), ...written, [round]: entryFor(round, restarts, after) };
}

const WRITES: { [Type in Change["type"]]: Patched<ChangeOf<Type>> | Ensured<ChangeOf<Type>> | typeof IN_TURN } = {
  hp: {
    receiver: actorOf,
    patch: (patch, { by }, actor) => addTo(patch, actor, "system.hp.value", by, numberAt(actor, "system.hp.max")),
  },
  shield: { receiver: actorOf, patch: (patch, { by }, actor) => addTo(patch, actor, "system.hp.shield", by, MAX_HP) },
  resource: {
    receiver: actorOf,
    patch(patch, { key, by }, actor) {
      const path = `system.resources.${key}`;
      addTo(patch, actor, `${path}.value`, by, numberAt(actor, `${path}.max`));
    },
  },
  uses: {
    receiver: itemAt,
    patch(patch, { by }, item) {
      if (item.type === "gear") addTo(patch, item, "system.quantity", by, MAX_COUNT);
      else addTo(patch, item, "system.uses.value", by, numberAt(item, "system.uses.max"));
    },
  },
  item: { receiver: itemAt, patch: (patch, { field, on }) => void (patch[`system.${field}`] = on) },
  transfer: IN_TURN,
  payment: IN_TURN,
  xp: { receiver: actorOf, patch: (patch, { by }, actor: Actor.Implementation) => patchXp(patch, by, actor) },
  level: { receiver: actorOf, patch: patchLevel },
  granted: onActor(hasGranted, writeGranted),
  spent: { receiver: seatAt, patch: patchSpent },
  place: { receiver: seatAt, patch: (patch, { to }) => void (patch["system.place"] = to) },
  rank: { receiver: seatAt, patch: (patch, { to }) => void Object.assign(patch, rankUpdate(to)) },
  defeated: onActor(
    (actor, { on }) => isMarkedDown(actor) === on,
    (actor, { on }) => writeMark(actor, on),
  ),
  status: onActor(hasStatusChange, writeStatus),
  effect: onActor(
    (actor, { effect, on }) => actor.effects.has(effect.id) === on,
    (actor, { effect, on }) => (on ? createTimedEffect(actor, effect) : deleteEffect(actor, effect.id)),
  ),
  timer: onActor(hasTimer, writeTimer),
  position: { lane: ({ token }) => token, isWritten: isTokenMoved, write: moveToken },
  clock: { lane: ({ combat }) => combat, isWritten: hasClock, write: (change) => writeClock([change], true) },
  phase: { lane: ({ combat }) => combat, isWritten: hasClock, write: (change) => writeClock([change], true) },
};

export function patchedWrite(change: Change): Patched<Change> | undefined {
  const write = WRITES[change.type];
  return "patch" in write ? write : undefined;
}

export function ensuredWrite(change: Change): Ensured<Change> | undefined {
  const write = WRITES[change.type];
  return "write" in write ? write : undefined;
}
