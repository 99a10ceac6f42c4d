import { fold } from "../core/attribute-names.ts";
import { setRank } from "../core/changes.ts";
import type { InitiativeCommand } from "../core/commands.ts";
import type { Fight, Fighter, Rank } from "../core/fight.ts";
import { fightersOf, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { attributeRoll, checkRoll } from "../core/roll-specs.ts";
import { rollCheck, rollTotal, type Chance } from "../core/rolls.ts";
import { BANDS, type Band } from "../core/vocabulary.ts";

type Standing = Omit<Rank, "tiebreak">;
type First = InitiativeCommand["first"];

function compareStandings(a: Standing, b: Standing): number {
  if (a.lead !== b.lead) return a.lead ? -1 : 1;
  return b.initiative - a.initiative;
}

/** Negative when `a` acts first. Those who have not rolled come last. */
export function compareRanks(a: Rank | null, b: Rank | null): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return compareStandings(a, b) || b.tiebreak - a.tiebreak;
}

function byAbilityThenName(a: Fighter, b: Fighter): number {
  if (a.attributes.h !== b.attributes.h) return b.attributes.h - a.attributes.h;
  const [first, second] = [fold(a.name), fold(b.name)];
  return Number(first > second) - Number(first < second);
}

/** A neutral takes its turn with the enemy. */
function sideInOrder({ side }: Fighter): First {
  return side === "party" ? "party" : "enemy";
}

function rollOff(fight: Fight, fighter: Fighter, purpose: "initiative" | "tiebreak"): Chance<number> {
  return rollTotal(fight, attributeRoll(purpose, fighter, "h", ["initiative"]));
}

function* bandOf(fight: Fight, fighter: Fighter, first: First): Chance<Band> {
  if (fighter.side !== "party") return "enemy";
  if (first) return first === "party" ? "before" : "after";
  const reflexes = checkRoll("initiative", fighter, fighter.proficiencies.reflexes, ["initiative", "reflexes"]);
  return (yield* rollCheck(fight, reflexes)).passed ? "before" : "after";
}

function* standingOf(fight: Fight, fighter: Fighter, first: First): Chance<Standing> {
  if (fight.rules.initiative === "reflexes") {
    const band = yield* bandOf(fight, fighter, first);
    return { lead: false, initiative: BANDS.length - BANDS.indexOf(band), band };
  }
  const lead = first === sideInOrder(fighter);
  return { lead, initiative: yield* rollOff(fight, fighter, "initiative"), band: null };
}

/** Orders those who tied. Each group that ties again is settled wholly before the next. */
function* untie(fight: Fight, tied: Fighter[]): Chance<Fighter[]> {
  if (tied.length < 2 || fight.rules.initiative === "reflexes") return tied.toSorted(byAbilityThenName);
  const totals: number[] = [];
  for (const fighter of tied) totals.push(yield* rollOff(fight, fighter, "tiebreak"));
  const order: Fighter[] = [];
  for (const total of new Set(totals.toSorted((a, b) => b - a))) {
    order.push(
      ...(yield* untie(
        fight,
        tied.filter((_, index) => totals[index] === total),
      )),
    );
  }
  return order;
}

/** A latecomer meets those it ties with from the top, and goes before the first one that it beats. */
function* squeezeIn(fight: Fight, latecomer: Fighter, placed: Fighter[]): Chance<number> {
  let above: number | null = null;
  for (const rival of placed) {
    const below = rival.seat?.rank?.tiebreak ?? 0;
    const [winner] = yield* untie(fight, [rival, latecomer]);
    if (winner === latecomer) return ((above ?? below + 2) + below) / 2;
    above = below;
  }
  return (above ?? 0) - 1;
}

function rankOf({ lead, initiative, band }: Standing, tiebreak: number): Rank {
  return { lead, initiative, tiebreak, band };
}

function* place(fight: Fight, standing: Standing, tied: Fighter[], earlier: Fighter[]): Chance {
  const placed = earlier.filter(({ seat }) => seat?.rank && !compareStandings(seat.rank, standing));
  if (!placed.length) {
    const order = yield* untie(fight, tied);
    order.forEach((fighter, index) => setRank(fight, fighter, rankOf(standing, order.length - index)));
    return;
  }
  for (const latecomer of tied) {
    placed.sort((a, b) => compareRanks(a.seat?.rank ?? null, b.seat?.rank ?? null));
    setRank(fight, latecomer, rankOf(standing, yield* squeezeIn(fight, latecomer, placed)));
    placed.push(latecomer);
  }
}

/** A latecomer joins its own side's part of the order. */
function sideThatStarted(fight: Fight, placed: Fighter[]): First {
  const leader = fight.rules.initiative === "rolled" && placed.find(({ seat }) => seat?.rank?.lead);
  return leader ? sideInOrder(leader) : undefined;
}

function* rollInitiative(fight: Fight, fighters: Fighter[], roster: Fighter[], first: First): Chance {
  const earlier = roster.filter((other) => !fighters.includes(other));
  const starting = first ?? sideThatStarted(fight, earlier);
  const groups: { standing: Standing; tied: Fighter[] }[] = [];
  for (const fighter of fighters) {
    const standing = yield* standingOf(fight, fighter, starting);
    const group = groups.find((each) => !compareStandings(each.standing, standing));
    if (group) group.tied.push(fighter);
    else groups.push({ standing, tied: [fighter] });
  }
  groups.sort((a, b) => compareStandings(a.standing, b.standing));
  for (const { standing, tied } of groups) yield* place(fight, standing, tied, earlier);
}

export function planInitiative(fight: Fight, { targets, first }: InitiativeCommand): Plan | Refusal {
  const fighters = fightersOf(fight, targets);
  if (!fighters?.[0]) return MISSING;
  const roster = fight.roster(fighters[0]);
  if (!fighters.every((fighter) => fighter.seat && roster.includes(fighter))) return { reason: "not-in-fight" };
  return {
    deed: { type: "deed", deed: "initiative", targets },
    objections: [],
    resolve: () => rollInitiative(fight, fighters, roster, first),
  };
}
