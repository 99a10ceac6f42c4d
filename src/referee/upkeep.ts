// What the referee does unasked, when the world changes under a fight.
import { isNewerWorld } from "../data/format.ts";
import { isSameMoment, trackerMoment } from "../data/played-clock.ts";
import { combatantOf } from "../data/seats.ts";
import { timerOf } from "../data/timers.ts";
import type { ClockOrder } from "../rules/core/commands.ts";
import type { Moment } from "../rules/core/fight.ts";
import { effectBearers } from "../world/bearers.ts";
import { latestStep, waitingAttacks } from "../world/card-index.ts";
import { WorldFight } from "../world/world-fight.ts";
import { followTracker, noteDeparture } from "./follow-tracker.ts";
import { checkOnLeader, isLeading } from "./leader.ts";
import { performClock } from "./perform.ts";
import { queue } from "./queue.ts";
import { watchActors } from "./watch-actors.ts";
import { saveClocks } from "./write-clock.ts";
import { sealStep } from "./write-step.ts";

function mayWrite(): boolean {
  return isLeading() && !isNewerWorld();
}

function soon(job: () => Promise<unknown>): void {
  void checkOnLeader();
  queue.addUrgent(async () => {
    if (mayWrite()) await job();
  });
}

async function sealLatestStep(): Promise<void> {
  const latest = latestStep();
  if (latest && mayWrite()) await sealStep(latest.step);
}

/** Finishes every waiting attack that its target can no longer Defend, and closes the latest step. */
export async function settle(): Promise<void> {
  if (mayWrite() && waitingAttacks().length) await performClock(new WorldFight(), { do: "settle", combat: "" });
  await sealLatestStep();
  if (mayWrite()) await saveClocks();
}

async function playClock(order: ClockOrder): Promise<void> {
  await performClock(new WorldFight(), order);
  await sealLatestStep();
}

/** Each combat's latest position that has been queued. */
const queued = new WeakMap<Combat.Implementation, Moment>();

function onCombatChanged(combat: Combat.Implementation | null): void {
  const seen = combat && trackerMoment(combat);
  if (!seen || isSameMoment(seen, queued.get(combat))) return;
  queued.set(combat, seen);
  soon(() => followTracker(combat, seen).then(sealLatestStep));
}

/** Catches up with all that happened while nobody refereed. */
export async function keepAllTime(): Promise<void> {
  const timed = effectBearers().flatMap(({ effects }) =>
    effects.contents.flatMap((effect) => timerOf(effect)?.start ?? []),
  );
  for (const combat of new Set(timed.map((start) => start.combat)))
    if (mayWrite() && !game.combats.has(combat)) await playClock({ do: "endFight", combat });
  for (const combat of game.combats.contents) {
    if (mayWrite()) await followTracker(combat, trackerMoment(combat));
    if (mayWrite()) await playClock({ do: "settle", combat: combat.id, mayBeRewound: true });
  }
}

function watchCombats(): void {
  Hooks.on("updateCombat", onCombatChanged);
  Hooks.on("updateCombatant", ({ parent }) => onCombatChanged(parent));
  Hooks.on("createCombatant", ({ parent }) => {
    onCombatChanged(parent);
    // A latecomer's effects start to count.
    if (parent?.started) soon(() => playClock({ do: "settle", combat: parent.id ?? "" }));
  });
  Hooks.on("deleteCombatant", (combatant) => {
    noteDeparture(combatant);
    onCombatChanged(combatant.parent);
  });
  Hooks.on("deleteCombat", ({ id }) => soon(() => playClock({ do: "endFight", combat: id ?? "" })));
  // An effect that was dropped on a fighter by hand starts to count.
  Hooks.on("createActiveEffect", (effect) => {
    const combat = effect.parent?.documentName === "Actor" && combatantOf(effect.parent)?.parent;
    if (combat && combat.started) soon(saveClocks);
    if (combat && timerOf(effect)?.start === null) soon(() => playClock({ do: "settle", combat: combat.id ?? "" }));
  });
}

export function watchWorld(): void {
  watchCombats();
  watchActors(soon);
  const recheckWaiting = (): void => {
    if (waitingAttacks().length) soon(settle);
  };
  for (const hook of [
    "updateCombatant",
    "deleteCombatant",
    "updateActor",
    "deleteActor",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "updateItem",
    "deleteToken",
    "deleteScene",
    "updateSetting",
    "createSetting",
  ] as const) {
    Hooks.on(hook, recheckWaiting);
  }
}
