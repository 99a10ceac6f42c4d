// What the referee does unasked, when the world changes under a fight.
import { isNewerWorld } from "../data/format.ts";
import { roundsLeftOf, timerOf, type Timer } from "../data/timers.ts";
import { nextExpiry } from "../rules/actions/react.ts";
import { isRefusal } from "../rules/core/plan.ts";
import { planOrder } from "../rules/core/play.ts";
import { checkOnLeader, isLeading } from "./leader.ts";
import { latestStep, waitingAttacks } from "../world/card-index.ts";
import { perform } from "./perform.ts";
import { queue } from "./queue.ts";
import { WorldFight } from "../world/world-fight.ts";
import { showDown } from "./write-effects.ts";
import { sealStep } from "./write-step.ts";

function mayWrite(): boolean {
  return isLeading() && !isNewerWorld();
}

function soon(job: () => Promise<unknown>): void {
  void checkOnLeader().then(() =>
    queue.addUrgent(async () => {
      if (mayWrite()) await job();
    }),
  );
}

/** Closes the latest step, then finishes every waiting attack that its target can no longer Defend. */
export async function settle(): Promise<void> {
  while (mayWrite()) {
    const latest = latestStep();
    if (latest) await sealStep(latest.step);
    const fight = new WorldFight();
    const expiry = nextExpiry(fight);
    const plan = expiry && planOrder(fight, expiry);
    if (!plan || isRefusal(plan)) return;
    const result = await perform(fight, expiry, plan, {
      id: foundry.utils.randomID(),
      sender: game.user.id,
      mode: "public",
    });
    if (!result?.ok) return;
  }
}

/** Whoever may bear an effect, in a fight or not. An unlinked token's actor is slow to build, so most are left alone. */
function effectBearers(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink && Boolean(token._source.delta?.effects?.length)),
  );
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return [...new Set([...game.actors, ...[...combatants, ...tokens].flatMap(({ actor }) => actor ?? [])])];
}

async function endTimedEffects(actor: Actor.Implementation, isOver: (timer: Timer) => boolean): Promise<void> {
  const ids = actor.effects.contents.flatMap((effect) => {
    const timer = timerOf(effect);
    return timer && isOver(timer) ? (effect.id ?? []) : [];
  });
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}

/** Switches timed effects off as they run out and on again when the round is rewound. They go when their fight ends. */
async function keepTime(actor: Actor.Implementation): Promise<void> {
  await endTimedEffects(actor, ({ start }) => Boolean(start && !game.combats.has(start.combat)));
  const updates = actor.effects.contents.flatMap((effect) => {
    const timer = timerOf(effect);
    const ended = timer && roundsLeftOf(actor, timer) === 0;
    return ended === timer?.ended ? [] : [{ _id: effect.id, disabled: ended, flags: { embate: { timer: { ended } } } }];
  });
  if (updates.length) await actor.updateEmbeddedDocuments("ActiveEffect", updates);
}

export async function keepAllTime(): Promise<void> {
  // Copies of NPCs may be deleted along with their fight.
  await Promise.allSettled(
    effectBearers()
      .filter(({ effects }) => effects.some((effect) => Boolean(timerOf(effect))))
      .map(keepTime),
  );
}

export function watchWorld(): void {
  const recheckWaiting = (): void => {
    if (waitingAttacks().length) soon(settle);
  };
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "createActiveEffect",
  ] as const)
    Hooks.on(hook, () => soon(keepAllTime));
  Hooks.on("updateCombatant", (_combatant, changed) => {
    if ("initiative" in changed) soon(keepAllTime);
  });
  Hooks.on("deleteCombat", (combat) => {
    // An effect from before the fight was timed by it too.
    const actors = new Set(combat.round ? combat.combatants.contents.flatMap(({ actor }) => actor ?? []) : []);
    soon(() => Promise.allSettled([...actors].map((actor) => endTimedEffects(actor, ({ start }) => !start))));
  });
  Hooks.on("createActor", (actor) => {
    if (actor.system.hp?.value === 0 && !actor.pack) soon(() => showDown(actor, true));
  });
  Hooks.on("updateActor", (actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.hp") && !actor.pack)
      soon(() => showDown(actor, actor.system.hp.value === 0));
  });
  for (const hook of [
    "updateCombat",
    "updateCombatant",
    "updateActor",
    "deleteActor",
    "deleteToken",
    "deleteScene",
    "updateSetting",
    "createSetting",
  ] as const) {
    Hooks.on(hook, recheckWaiting);
  }
}
