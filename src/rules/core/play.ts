// The one way into the rules: plan an order, weigh the objections, roll, pay, resolve.
import { planAdjust } from "../actions/adjust.ts";
import { planEquip, planHide, planReload, planSpend, planStand } from "../actions/deeds.ts";
import { planFeint } from "../actions/feint.ts";
import { planInitiative } from "../actions/initiative.ts";
import { planMove, planStride } from "../actions/move.ts";
import { nextExpiry, planExpiry, planReact } from "../actions/react.ts";
import { planAnswer, planRequest, planTest } from "../actions/test.ts";
import { planUndo } from "../actions/undo.ts";
import { planUpkeep } from "../actions/upkeep.ts";
import { asBareRoll, planUse } from "../actions/use.ts";
import { budgetObjection, countedSeat, spentOn, type Price } from "./budget.ts";
import { spend } from "./changes.ts";
import type { Order, Ruling } from "./commands.ts";
import { isDown, type Fight, type Fighter } from "./fight.ts";
import { isRefusal, MISSING, type Plan } from "./plan.ts";
import type { Reason, Refusal } from "./refusal.ts";
import { answerAt, type Chance } from "./rolls.ts";

function planAction(
  fight: Fight,
  actor: Fighter,
  order: Extract<Order, { by: string }>,
  asIfAimed: boolean,
): Plan | Refusal {
  switch (order.do) {
    case "use": {
      const plan = planUse(fight, actor, order);
      return isRefusal(plan) || asIfAimed ? plan : asBareRoll(fight, actor, plan);
    }
    case "react":
      return planReact(fight, actor, order);
    case "feint":
      return planFeint(fight, actor, order, asIfAimed);
    case "move":
      return planMove(fight, actor, order, asIfAimed);
    case "stride":
      return planStride(fight, actor, order);
    case "reload":
      return planReload(fight, actor, order);
    case "equip":
      return planEquip(fight, actor, order);
    case "stand":
      return planStand(fight, actor);
    case "hide":
      return planHide(fight, actor);
    case "spend":
      return planSpend(fight, actor, order);
    case "test":
      return planTest(fight, actor, order);
    case "answer":
      return planAnswer(fight, actor, order);
  }
}

function draft(fight: Fight, order: Order, asIfAimed: boolean): Plan | Refusal {
  if ("by" in order) {
    const actor = fight.fighter(order.by);
    return actor ? planAction(fight, actor, order, asIfAimed) : MISSING;
  }
  switch (order.do) {
    case "initiative":
      return planInitiative(fight, order);
    case "expire":
      return planExpiry(fight, order);
    case "request":
      return planRequest(fight, order);
    case "undo":
      return planUndo(fight, order.card);
    case "adjust":
      return planAdjust(fight, order);
    default:
      return planUpkeep(fight, order);
  }
}

/** These come before any other objection, the gravest first. */
function addReadinessObjections(fight: Fight, actor: Fighter, objections: Reason[]): void {
  if (countedSeat(actor)?.hasTurn === false) objections.unshift("not-your-turn");
  if (fight.waiting.some(({ who }) => who === actor.id)) objections.unshift("must-answer");
  if (isDown(actor)) objections.unshift("down");
}

function ruledPrice(price: Price, { cost, slot }: Ruling): Price {
  return { deeds: price.deeds, points: cost ?? price.points, slot: slot ?? (cost === 0 ? null : price.slot) };
}

/**
 * What an order would cost and all that stands against it. It rolls nothing and changes nothing. `asIfAimed` answers
 * for a button whose target or destination is still to be chosen.
 */
export function planOrder(fight: Fight, order: Order, asIfAimed = false): Plan | Refusal {
  const plan = draft(fight, order, asIfAimed);
  if (isRefusal(plan)) return plan;
  if (plan.price && "ruling" in order && order.ruling) plan.price = ruledPrice(plan.price, order.ruling);
  const payer = plan.payer ?? plan.actor;
  const unaffordable = payer && plan.price && budgetObjection(fight.rules, payer, plan.price);
  if (unaffordable) plan.objections.push(unaffordable);
  if (plan.actor) addReadinessObjections(fight, plan.actor, plan.objections);
  return plan;
}

export function refusalOf(order: Order, plan: Plan | Refusal): Refusal | null {
  if (isRefusal(plan)) return plan;
  const [reason] = plan.objections;
  const waived = ("ruling" in order && order.ruling?.overrule) || (order.do === "stride" && order.lenient);
  return reason && !waived ? { reason } : null;
}

function recordRuling(fight: Fight, order: Order, { objections }: Plan): void {
  const { overrule, cost, slot } = ("ruling" in order && order.ruling) || {};
  const reasons = [...new Set(objections)];
  if (reasons.length && !overrule) fight.events.push({ type: "warning", reasons });
  else if (reasons.length || cost !== undefined || slot)
    fight.events.push({ type: "ruling", overruled: reasons, cost, slot });
}

/** Carries out a plan that `refusalOf` has let through. Only a formula that fails as it is rolled can still refuse. */
export function* carryOut(fight: Fight, order: Order, plan: Plan): Chance<Refusal | null> {
  const roll = plan.roll && answerAt(yield { ask: "total", rolls: [plan.roll] }, 0);
  if (roll?.problem) return { reason: "bad-formula", name: plan.deed?.item?.name, problem: roll.problem };
  if (plan.deed) fight.events.push(plan.deed);
  if (plan.objections.length || "ruling" in order) recordRuling(fight, order, plan);
  if (roll) fight.events.push({ type: "roll", roll, main: !plan.card });
  const payer = plan.payer ?? plan.actor;
  if (payer && plan.price) spend(fight, payer, spentOn(fight.rules, plan.price));
  const rest = plan.resolve(roll?.total ?? 0);
  if (rest) yield* rest;
  return null;
}

/** Plays one order, then finishes the waiting attacks that can no longer be Defended. A refusal changes nothing. */
export function* play(fight: Fight, order: Order): Chance<Refusal | null> {
  const plan = planOrder(fight, order);
  if (isRefusal(plan)) return plan;
  const refusal = refusalOf(order, plan) ?? (yield* carryOut(fight, order, plan));
  const expiry = !refusal && nextExpiry(fight);
  return expiry ? yield* play(fight, expiry) : refusal;
}
