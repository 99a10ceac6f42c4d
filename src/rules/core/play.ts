// The one way into the rules: plan an order, weigh the objections, roll, pay, resolve, and finish what that ends.
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { finishWaiting } from "../attack/waiting.ts";
import { spend } from "../changes/make.ts";
import type { Ruling } from "./action.ts";
import { budgetObjection, spentOn, type Price } from "./budget.ts";
import { actionFor, type ClockOrder, type Order } from "./commands.ts";
import { countedSeat, isDown, isSame, type Fight, type Fighter } from "./fight.ts";
import { isRefusal, type Plan } from "./plan.ts";
import type { Reason, Refusal } from "./refusal.ts";
import { answerAt, type Chance } from "./rolls.ts";
import { bookkeep, closeStep, openStep } from "./steps.ts";
import { endFight, keepTime, passTurn } from "./turns.ts";

/** These come before any other objection, the gravest first. */
function addReadinessObjections(fight: Fight, actor: Fighter, objections: Reason[]): void {
  if (isForbidden(fight, actor, "act")) objections.unshift("prevented");
  if (countedSeat(actor)?.hasTurn === false) objections.unshift("not-your-turn");
  if (fight.waiting.some(({ who }) => isSame(actor, fight.fighter(who)))) objections.unshift("must-answer");
  if (isDown(actor)) objections.unshift("down");
}

function ruledPrice(price: Price, { cost, slot }: Ruling): Price {
  return { deeds: price.deeds, points: cost ?? price.points, slot: slot ?? (cost === 0 ? null : price.slot) };
}

function rulingOf(order: Order): Ruling | undefined {
  return "ruling" in order ? order.ruling : undefined;
}

/**
 * What an order would cost and all that stands against it. It rolls nothing and changes nothing. `asIfAimed` answers
 * for a button whose target or destination is still to be chosen.
 */
export function planOrder(fight: Fight, order: Order, asIfAimed = false): Plan | Refusal {
  const plan = actionFor(order)?.plan(fight, order, asIfAimed) ?? { reason: "malformed", name: "do" };
  if (isRefusal(plan)) return plan;
  const ruling = rulingOf(order);
  if (plan.price && ruling) plan.price = ruledPrice(plan.price, ruling);
  const payer = plan.payer ?? plan.actor;
  const unaffordable = payer && plan.price && budgetObjection(fight, payer, plan.price);
  if (unaffordable) plan.objections.push(unaffordable);
  if (plan.actor) addReadinessObjections(fight, plan.actor, plan.objections);
  return plan;
}

export function refusalOf(order: Order, plan: Plan): Refusal | null {
  const [reason] = plan.objections;
  return reason && !plan.lenient && !rulingOf(order)?.overrule ? { reason } : null;
}

function recordRuling(fight: Fight, { objections }: Plan, { overrule, cost, slot }: Ruling = {}): void {
  const reasons = [...new Set(objections)];
  if (reasons.length && !overrule) fight.events.push({ type: "warning", reasons });
  else if (reasons.length || cost !== undefined || slot)
    fight.events.push({ type: "ruling", overruled: reasons, cost, slot });
}

/** A bot that has never passed a turn through `play` keeps its own time, and ends its own effects. */
function isClockPlayed(fight: Fight, combat: string): boolean {
  return fight.fightersIn(combat).some(({ seat }) => seat?.turnStart !== undefined);
}

/** An effect that comes late, or comes back, may have run out already. */
function keepTimeAfter(fight: Fight, start: number): void {
  for (let index = start, end = fight.events.length; index < end; index++) {
    const event = fight.events[index];
    if (!event) continue;
    const { type } = event;
    if (type !== "effect" && type !== "status") continue;
    const fighter = fight.fighter(event.who);
    const timing = type === "effect" ? event.effect.start : undefined;
    const combat = (timing ?? (fighter && countedSeat(fighter)))?.combat;
    if (combat !== undefined && isClockPlayed(fight, combat)) bookkeep(fight, () => keepTime(fight, combat));
  }
}

function* playClock(fight: Fight, order: ClockOrder): Chance<null> {
  const combat = order.combat ?? fight.bearers()[0]?.seat?.combat ?? "";
  if (order.do === "nextTurn") yield* passTurn(fight, combat, order.to);
  else if (order.do === "endFight") yield* endFight(fight, combat);
  else bookkeep(fight, () => keepTime(fight, combat, order.mayBeRewound));
  if (fight.waiting.length) yield* finishWaiting(fight);
  return null;
}

function* playAction(fight: Fight, order: Order, plan: Plan | Refusal): Chance<Refusal | null> {
  if (isRefusal(plan)) return plan;
  const refusal = refusalOf(order, plan);
  if (refusal) return refusal;
  const roll = plan.roll && answerAt(yield { ask: "total", rolls: [plan.roll] }, 0);
  if (roll?.problem) return { reason: "bad-formula", name: plan.deed?.item?.name, problem: roll.problem };

  const start = openStep(fight, plan.card);
  const { card } = fight;
  if (plan.deed) fight.events.push(plan.deed);
  if (plan.objections.length || rulingOf(order)) recordRuling(fight, plan, rulingOf(order));
  if (roll) fight.events.push({ type: "roll", roll, main: !plan.card });
  const payer = plan.payer ?? plan.actor;
  if (payer && plan.price) spend(fight, payer, spentOn(fight.rules, plan.price));
  const rest = plan.resolve(roll?.total ?? 0);
  if (rest) yield* rest;
  closeStep(fight, start);

  if (fight.waiting.length) yield* finishWaiting(fight);
  keepTimeAfter(fight, start);
  fight.openCard(card);
  return null;
}

/**
 * Plays one order, and hands each of its steps to `fight.keep`. A refusal changes nothing. Afterwards `fight.card` is
 * the order's card. Whoever has just made the order's plan may pass it, to save making it again.
 */
export function play(fight: Fight, order: Order | ClockOrder, plan?: Plan): Chance<Refusal | null> {
  if (order.do === "nextTurn" || order.do === "settle" || order.do === "endFight") return playClock(fight, order);
  return playAction(fight, order, plan ?? planOrder(fight, order));
}
