// Changes a card's modifier, or sets its damage or healing.
import * as v from "valibot";
import { applyFeint } from "../attack/feinted.ts";
import { carryThrough } from "../changes/carry-through.ts";
import { withSetAmount, withTotal } from "../changes/restate.ts";
import { reverse } from "../changes/reverse.ts";
import { ID, LINE, MODIFIER, narratorAction, whole } from "../core/action.ts";
import { isImpact, succeeded, type GameEvent, type Hit, type Outcome, type Verdict } from "../core/events.ts";
import { isSameId, type Fight } from "../core/fight.ts";
import { isUndone, mainRollOf, modifierOf, outcomesOf, pairKey, waitingIn } from "../core/history.ts";
import { MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { MAX_HP } from "../core/vocabulary.ts";

/** What can be changed on a card: nothing once it is undone, or while an attack on it waits. */
export function adjustable(events: GameEvent[]): { modifier: boolean; impacts: Hit[] } {
  const finished = !isUndone(events) && !waitingIn(events).length;
  return {
    modifier: finished && Boolean(mainRollOf(events)),
    impacts: finished ? outcomesOf(events).filter(isImpact) : [],
  };
}

function shiftVerdict(
  fight: Fight,
  card: string,
  events: GameEvent[],
  outcome: Outcome & Verdict,
  shift: number,
): void {
  const verdict = { ...outcome, total: outcome.total + shift };
  const target = fight.fighter(outcome.who);
  const isFeint = outcome.result === "trip" || outcome.result === "disarm";
  if (target && isFeint && succeeded(verdict) !== succeeded(outcome)) {
    const effects = events.filter(({ type }) => type === "status" || type === "item");
    if (succeeded(verdict)) applyFeint(fight, fight.fighter(outcome.by), target, verdict);
    else reverse(fight, card, effects);
  }
  fight.events.push(verdict);
}

export default narratorAction({
  name: "adjust",
  /** `amount` is for the hits that `target`, `attacker` and `line` pick. With no `line`, rules' own lines are spared. */
  fields: {
    card: ID,
    modifier: MODIFIER,
    amount: v.optional(whole(0, MAX_HP)),
    target: v.optional(ID),
    attacker: v.optional(ID),
    line: LINE,
  },
  headings: [],
  plan(fight, { card, modifier, amount, target, attacker, line }): Plan | Refusal {
    const events = fight.history(card);
    if (!events) return MISSING;
    if (isUndone(events)) return { reason: "undone" };
    const open = adjustable(events);
    const fits = (named: string | undefined, id: string): boolean => named === undefined || isSameId(fight, named, id);
    const between = open.impacts.filter(({ by, who }) => fits(target, who) && fits(attacker, by));
    const onLine = between.filter((impact) => (impact.line ?? 0) === (line ?? 0));
    const picked = onLine.length || line !== undefined ? onLine : between;
    const possible = (modifier === undefined || open.modifier) && (amount === undefined || picked.length > 0);
    if (!possible || (modifier ?? amount) === undefined) return { reason: "cannot-adjust" };
    const shift = modifier === undefined ? 0 : modifier - modifierOf(events);
    return {
      card,
      objections: [],
      resolve() {
        fight.events.push({ type: "adjusted", modifier });
        const restated = new Map<string, Hit>();
        for (const outcome of outcomesOf(events)) {
          const isShifted = shift !== 0 && !outcome.line;
          if (isShifted && "needs" in outcome) shiftVerdict(fight, card, events, outcome, shift);
          if (!isImpact(outcome)) continue;
          const shifted = isShifted ? withTotal(fight, outcome, outcome.total + shift) : outcome;
          const isSet = amount !== undefined && picked.includes(outcome);
          if (isSet || isShifted)
            restated.set(pairKey(outcome), isSet ? withSetAmount(fight, shifted, amount) : shifted);
        }
        carryThrough(fight, card, restated);
      },
    };
  },
});
