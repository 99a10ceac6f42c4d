import type { Order, ReactCommand } from "../core/commands.ts";
import { isDown, type Fight, type Fighter, type WaitingAttack } from "../core/fight.ts";
import type { Plan } from "../core/plan.ts";
import type { Reason, Refusal } from "../core/refusal.ts";
import type { Chance } from "../core/rolls.ts";
import { stepUp } from "../core/vocabulary.ts";
import { canDefend, defend, defendPrice, defendRoll, meetDefense } from "./defend.ts";

type Expiry = Extract<Order, { do: "expire" }>;

function findWaiting(
  fight: Fight,
  target: string,
  { card, attacker }: { card?: string; attacker?: string },
): WaitingAttack | undefined {
  return fight.waiting.find(
    (each) => each.who === target && each.card === (card ?? each.card) && each.by === (attacker ?? each.by),
  );
}

function stopWaiting(fight: Fight, attack: WaitingAttack): void {
  fight.waiting = fight.waiting.filter((each) => each !== attack);
}

function* finishUndefended(fight: Fight, attack: WaitingAttack): Chance {
  stopWaiting(fight, attack);
  const target = fight.fighter(attack.who);
  if (target && !isDown(target)) yield* meetDefense(fight, attack, target);
  else fight.events.push({ type: "outcome", by: attack.by, who: attack.who, result: "dropped" });
}

export function planReact(fight: Fight, target: Fighter, command: ReactCommand): Plan | Refusal {
  const attack = findWaiting(fight, target.id, command);
  if (!attack) return { reason: "not-waiting" };
  const { with: way, boost } = command;
  const objections: Reason[] = [];
  const plan: Plan = {
    deed: { type: "deed", deed: way, who: target.id, boosted: way !== "nothing" && boost },
    card: attack.card,
    objections,
    resolve: () => finishUndefended(fight, attack),
  };
  if (way === "nothing") return plan;
  if (!fight.rules.defend) objections.push("not-in-ruleset");
  if (isDown(target)) objections.push("down");
  if (way === "evasion" && !attack.dodgeable) objections.push("undodgeable");
  if (boost && stepUp(target.proficiencies[way]) === target.proficiencies[way]) objections.push("cannot-boost");
  const resolve = (): Chance => {
    stopWaiting(fight, attack);
    return defend(fight, attack, defendRoll(target, way, command));
  };
  return { ...plan, payer: target, price: defendPrice(boost), resolve };
}

/** The order that finishes the oldest waiting attack whose target can no longer Defend, if there is one. */
export function nextExpiry(fight: Fight): Expiry | null {
  const attack = fight.waiting.find(({ who }) => {
    const target = fight.fighter(who);
    return !target || !canDefend(fight, target);
  });
  return attack ? { do: "expire", card: attack.card, attacker: attack.by, target: attack.who } : null;
}

export function planExpiry(fight: Fight, expiry: Expiry): Plan | Refusal {
  const attack = findWaiting(fight, expiry.target, expiry);
  if (!attack) return { reason: "not-waiting" };
  return { card: attack.card, objections: [], resolve: () => finishUndefended(fight, attack) };
}
