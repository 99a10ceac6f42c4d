// Attacks that wait for their target's answer.
import { clockOf, isBefore } from "../core/clock.ts";
import { isDown, isSame, type Fight, type Fighter, type WaitingAttack } from "../core/fight.ts";
import type { Chance } from "../core/rolls.ts";
import { closeStep, openStep } from "../core/steps.ts";
import { canDefend, meetDefense } from "./defend.ts";
import { counterAttack } from "./free-attack.ts";
import { blowOf, recordMiss, type Blow, type Strike } from "./strike.ts";

export function stopWaiting(fight: Fight, attack: WaitingAttack): void {
  fight.waiting = fight.waiting.filter((each) => each !== attack);
}

export function resume(fight: Fight, attack: Strike, target: Fighter): Blow {
  return blowOf(fight, attack, target, counterAttack(fight));
}

export function* finishUndefended(fight: Fight, attack: WaitingAttack): Chance {
  stopWaiting(fight, attack);
  const target = fight.fighter(attack.who);
  if (target && !isDown(target)) yield* meetDefense(fight, resume(fight, attack, target));
  else recordMiss(fight, attack, "dropped");
}

function fateOf(
  fight: Fight,
  { who, during, attackerIn }: WaitingAttack,
  endedCombat?: string,
): "waits" | "lands" | "dropped" {
  const target = fight.fighter(who);
  if (!target || isDown(target)) return "dropped";
  if (attackerIn !== undefined && !fight.fightersIn(attackerIn).length) return "dropped";
  if (during) {
    const isStillIn = fight.fightersIn(during.combat).some((other) => isSame(target, other));
    if (during.combat === endedCombat || !isStillIn) return "dropped";
    // While the tracker is wound back, an earlier round's spending says nothing about the answer.
    if (fight.rules.defend && isBefore(clockOf(fight, during.combat), during)) return "waits";
  }
  return canDefend(fight, target) ? "waits" : "lands";
}

/** Finishes, oldest first and each on its own card, every attack that can no longer be Defended. */
export function* finishWaiting(fight: Fight, endedCombat?: string): Chance {
  for (let attack; (attack = fight.waiting.find((each) => fateOf(fight, each, endedCombat) !== "waits"));) {
    const isDropped = fateOf(fight, attack, endedCombat) === "dropped";
    const start = openStep(fight, attack.card);
    if (isDropped) {
      stopWaiting(fight, attack);
      recordMiss(fight, attack, "dropped");
    } else {
      yield* finishUndefended(fight, attack);
    }
    closeStep(fight, start);
  }
}
