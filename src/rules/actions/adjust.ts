import { changeHp } from "../core/changes.ts";
import type { AdjustCommand } from "../core/commands.ts";
import { succeeded, type GameEvent, type Impact, type Outcome } from "../core/events.ts";
import type { Fight } from "../core/fight.ts";
import { isUndone, mainRollOf, modifierOf, outcomesOf, waitingIn } from "../core/history.ts";
import { MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { clamp } from "../core/vocabulary.ts";
import { setFeinted } from "./feint.ts";

/** Works the impact out again from the hit points of that moment, and applies only the difference. */
function restate(fight: Fight, outcome: Outcome & Impact, total: number, amount: number): void {
  const target = fight.fighter(outcome.who);
  if (!target) return;
  const to = clamp(outcome.from + (outcome.result === "hit" ? -amount : amount), 0, target.maxHp);
  changeHp(fight, target, to - outcome.to);
  fight.events.push({ ...outcome, total, amount, to });
}

function adjustOutcome(fight: Fight, outcome: Outcome, shift: number, amount: number | undefined): void {
  if ("amount" in outcome) {
    const total = outcome.total + shift;
    if (shift || amount !== undefined) restate(fight, outcome, total, amount ?? Math.max(0, total - outcome.against));
  } else if ("needs" in outcome && shift) {
    const verdict = { ...outcome, total: outcome.total + shift };
    const target = fight.fighter(outcome.who);
    if (target && succeeded(verdict) !== succeeded(outcome)) setFeinted(fight, target, verdict, succeeded(verdict));
    fight.events.push(verdict);
  }
}

/** What can be changed on a card: nothing once it is undone, or while an attack on it waits. */
export function adjustable(events: GameEvent[]): { modifier: boolean; impacts: (Outcome & Impact)[] } {
  const finished = !isUndone(events) && !waitingIn(events).length;
  const impacts = outcomesOf(events).filter((outcome) => "amount" in outcome);
  return { modifier: finished && Boolean(mainRollOf(events)), impacts: finished ? impacts : [] };
}

export function planAdjust(fight: Fight, { card, modifier, amount, target, attacker }: AdjustCommand): Plan | Refusal {
  const events = fight.history(card);
  if (!events) return MISSING;
  if (isUndone(events)) return { reason: "undone" };
  const open = adjustable(events);
  const picked: Outcome[] = open.impacts.filter(({ by, who }) => who === (target ?? who) && by === (attacker ?? by));
  const possible = (modifier === undefined || open.modifier) && (amount === undefined || picked.length > 0);
  if (!possible || (modifier ?? amount) === undefined) return { reason: "cannot-adjust" };
  const shift = modifier === undefined ? 0 : modifier - modifierOf(events);
  return {
    card,
    objections: [],
    resolve() {
      fight.events.push({ type: "adjusted", modifier });
      for (const outcome of outcomesOf(events))
        adjustOutcome(fight, outcome, shift, picked.includes(outcome) ? amount : undefined);
    },
  };
}
