// Gives a card's hits and healings new numbers, and applies only the difference.
import { reckon } from "../abilities/damage.ts";
import { ruleFormula } from "../abilities/rule-formula.ts";
import { afterSave } from "../abilities/triggers.ts";
import { isImpact, type GameEvent, type Impact, type Outcome } from "../core/events.ts";
import { isSame, type Fight } from "../core/fight.ts";
import { outcomesOf, pairKey } from "../core/history.ts";
import { distinct } from "../core/plan.ts";
import { keptSum, type Rolled } from "../core/rolls.ts";
import { ATTRIBUTES, clamp, recordOf } from "../core/vocabulary.ts";
import { evaluate } from "../formula/evaluate.ts";
import { catchProblem } from "../formula/syntax.ts";
import { hpMovements } from "./counters.ts";
import { changeHp, changeShield } from "./make.ts";
import { Past } from "./past.ts";
import { correctionFor } from "./replay.ts";
import { recordLimit } from "./reverse.ts";

type Hit = Outcome & Impact;

function withAmount(fight: Fight, outcome: Hit, amount: number): Hit {
  const ceiling = Math.max(outcome.from, outcome.to, outcome.max ?? fight.fighter(outcome.who)?.maxHp ?? 0);
  return { ...outcome, amount, to: clamp(outcome.from + (outcome.result === "hit" ? -amount : amount), 0, ceiling) };
}

/** The same outcome with another total, through the same stages. */
export function withTotal(fight: Fight, outcome: Hit, total: number): Hit {
  return withAmount(fight, { ...outcome, total, set: undefined }, reckon({ ...outcome, total }).amount);
}

export function withSetAmount(fight: Fight, outcome: Hit, amount: number): Hit {
  return withAmount(fight, { ...outcome, set: true }, amount);
}

/** What a rule's formula comes to with another DMG, and the same dice. */
function totalWith(text: string, damage: number, roll: Rolled | undefined): number {
  const formula = ruleFormula(text, damage);
  if ("cause" in formula) return 0;
  const attributes = recordOf(ATTRIBUTES, (letter) => roll?.formula?.attributes[letter] ?? 0);
  const total = catchProblem(() => evaluate(formula, attributes, roll?.dice.map(keptSum) ?? []));
  return typeof total === "number" ? Math.max(0, total) : 0;
}

/** Damage and healing that a rule worked out from an attack's damage follow it, unless the narrator has set them. */
export function followDamage(fight: Fight, events: GameEvent[], restated: Map<string, Hit>): void {
  const latest = new Map(outcomesOf(events).map((outcome) => [pairKey(outcome), outcome]));
  for (const [index, event] of events.entries()) {
    if (event.type !== "rule" || !event.after || (event.rule.do !== "damage" && event.rule.do !== "heal")) continue;
    const attack = restated.get(pairKey(event.after));
    const later = events.slice(index + 1);
    const end = later.findIndex(({ type }) => type === "outcome" || type === "rule" || type === "deed");
    const result = later[end];
    const outcome = isImpact(result) && result.cause && latest.get(pairKey(result));
    if (!attack || !outcome || !isImpact(outcome) || outcome.set || restated.has(pairKey(outcome))) continue;
    const roll = later.slice(0, end).find((each) => each.type === "roll")?.roll;
    const total = afterSave(totalWith(event.rule.formula, attack.from - attack.to, roll), event.saved);
    if (total !== outcome.total) restated.set(pairKey(outcome), withTotal(fight, outcome, total));
  }
}

export function restate(fight: Fight, card: string, events: GameEvent[], restated: Map<string, Hit>): void {
  const past = new Past(fight, card);
  const pairs = outcomesOf(events).flatMap((before) => {
    const [now, fighter] = [restated.get(pairKey(before)), fight.fighter(before.who)];
    return now && fighter && isImpact(before) ? [{ before, now, fighter }] : [];
  });
  for (const fighter of distinct([...new Set(pairs.map((pair) => pair.fighter))])) {
    const own = pairs.filter((pair) => isSame(pair.fighter, fighter));
    const outcomes = own.map(({ now }) => now);
    const by = correctionFor(
      hpMovements(past, fighter),
      hpMovements(past, fighter, outcomes),
      fighter.hp,
      fighter.maxHp,
    );
    changeShield(
      fight,
      fighter,
      own.reduce((sum, { before, now }) => sum + reckon(before).absorbed - reckon(now).absorbed, 0),
    );
    changeHp(fight, fighter, by);
    fight.events.push(...outcomes);
    recordLimit(
      fight,
      fighter,
      own.reduce((sum, { before, now }) => sum + now.to - before.to, 0),
      by,
    );
  }
}
