// Gives a card's hits and healings new numbers, and applies only the difference.
import { reckon } from "../abilities/damage.ts";
import { isImpact, type GameEvent, type Hit } from "../core/events.ts";
import { isSame, type Fight } from "../core/fight.ts";
import { outcomesOf, pairKey } from "../core/history.ts";
import { distinct } from "../core/plan.ts";
import { clamp } from "../core/vocabulary.ts";
import { hpMovements } from "./counters.ts";
import { changeHp } from "./make.ts";
import type { Past } from "./past.ts";
import { correctionFor } from "./replay.ts";
import { recordLimit } from "./reverse.ts";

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

export function restate(fight: Fight, past: Past, events: GameEvent[], restated: Map<string, Hit>): void {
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
