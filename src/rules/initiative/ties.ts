// Orders those whose initiative is the same.
import { attributesOf } from "../abilities/kinds/attribute.ts";
import { setRank } from "../changes/make.ts";
import type { Rules } from "../content/rulesets.ts";
import { fold } from "../core/attribute-names.ts";
import type { Fight, Fighter, Rank } from "../core/fight.ts";
import { byRank, compareStandings, type Standing } from "../core/ranks.ts";
import { attributeRoll } from "../core/roll-specs.ts";
import { rollTotal, type Chance } from "../core/rolls.ts";

export type Method = Rules["initiative"];

export function rollOff(fight: Fight, fighter: Fighter, purpose: "initiative" | "tiebreak"): Chance<number> {
  return rollTotal(fight, attributeRoll(fight, purpose, fighter, "h", "initiative"));
}

export function byAbilityThenName(fight: Fight, fighters: Fighter[]): Fighter[] {
  return fighters.toSorted((a, b) => {
    const [first, second] = [fold(a.name), fold(b.name)];
    return attributesOf(fight, b).h - attributesOf(fight, a).h || Number(first > second) - Number(first < second);
  });
}

/** Each group that ties again is settled wholly before the next. */
function* untie(fight: Fight, method: Method, tied: Fighter[]): Chance<Fighter[]> {
  if (tied.length < 2) return tied;
  if (method === "reflexes") return byAbilityThenName(fight, tied);
  const totals: number[] = [];
  for (const fighter of tied) totals.push(yield* rollOff(fight, fighter, "tiebreak"));
  const order: Fighter[] = [];
  for (const total of new Set(totals.toSorted((a, b) => b - a))) {
    const stillTied = tied.filter((_, index) => totals[index] === total);
    order.push(...(stillTied.length > 1 ? yield* untie(fight, method, stillTied) : stillTied));
  }
  return order;
}

/** A latecomer meets those it ties with from the top, and goes before the first one that it beats. */
function* squeezeIn(fight: Fight, method: Method, latecomer: Fighter, placed: Fighter[]): Chance<number> {
  let above: number | null = null;
  for (const rival of placed) {
    const below = rival.seat?.rank?.tiebreak ?? 0;
    // A group is met once, so that nobody comes between its members.
    if (rival.seat?.rank?.member && below === above) continue;
    const [winner] = yield* untie(fight, method, [rival, latecomer]);
    if (winner === latecomer) return ((above ?? below + 2) + below) / 2;
    above = below;
  }
  return (above ?? 0) - 1;
}

function rankOf({ lead, initiative, band }: Standing, tiebreak: number): Rank {
  return { lead, initiative, tiebreak, band };
}

/** Ranks those who share a standing, without reordering any who had it `earlier`. */
export function* rankTied(
  fight: Fight,
  method: Method,
  standing: Standing,
  tied: Fighter[],
  earlier: Fighter[],
): Chance {
  const placed = earlier.filter(({ seat }) => seat?.rank && !compareStandings(seat.rank, standing));
  if (!placed.length) {
    const order = tied.length > 1 ? yield* untie(fight, method, tied) : tied;
    order.forEach((fighter, index) => setRank(fight, fighter, rankOf(standing, order.length - index)));
    return;
  }
  for (const latecomer of tied) {
    placed.sort(byRank);
    setRank(fight, latecomer, rankOf(standing, yield* squeezeIn(fight, method, latecomer, placed)));
    placed.push(latecomer);
  }
}
