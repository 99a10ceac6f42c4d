// Sets the order of a fight, or adds latecomers to it.
import type { Fight, Fighter } from "../core/fight.ts";
import { compareStandings, type Standing } from "../core/ranks.ts";
import { checkRoll } from "../core/roll-specs.ts";
import { rollCheck, type Chance } from "../core/rolls.ts";
import { BANDS, type Band } from "../core/vocabulary.ts";
import { rankBesideEnemy } from "./beside-enemy.ts";
import { rankFollowers, turnoutOf } from "./groups.ts";
import { byAbilityThenName, rankTied, rollOff, type Method } from "./ties.ts";

/** The side that the narrator said starts. */
type First = "party" | "enemy" | undefined;

/** A neutral takes its turn with the enemy. */
function sideInOrder({ side }: Fighter): First {
  return side === "party" ? "party" : "enemy";
}

function* bandOf(fight: Fight, fighter: Fighter, first: First): Chance<Band> {
  if (fighter.side !== "party") return "enemy";
  if (first) return first === "party" ? "before" : "after";
  const reflexes = checkRoll(fight, "initiative", fighter, fighter.proficiencies.reflexes, ["initiative", "reflexes"]);
  return (yield* rollCheck(fight, reflexes)).passed ? "before" : "after";
}

function* standingOf(fight: Fight, method: Method, fighter: Fighter, first: First): Chance<Standing> {
  if (method === "reflexes") {
    const band = yield* bandOf(fight, fighter, first);
    return { lead: false, initiative: BANDS.length - BANDS.indexOf(band), band };
  }
  const lead = first === sideInOrder(fighter);
  return { lead, initiative: yield* rollOff(fight, fighter, "initiative"), band: null };
}

/** A latecomer joins its own side's part of the order. */
function sideThatStarted(placed: Fighter[]): First {
  const leader = placed.find(({ seat }) => seat?.rank?.lead);
  return leader && sideInOrder(leader);
}

function* rollAmong(fight: Fight, fighters: Fighter[], placed: Fighter[], first: First): Chance {
  const banded = placed.filter(({ seat }) => seat?.rank?.band).length;
  // A roll would say nothing about a place among bands, so a fight that began with Reflexes keeps them.
  const method = banded * 2 > placed.length ? "reflexes" : fight.rules.initiative;
  const starting = first ?? (method === "rolled" ? sideThatStarted(placed) : undefined);
  const ties: { standing: Standing; tied: Fighter[] }[] = [];
  for (const fighter of fighters) {
    const standing = yield* standingOf(fight, method, fighter, starting);
    const tie = ties.find((each) => !compareStandings(each.standing, standing));
    if (tie) tie.tied.push(fighter);
    else ties.push({ standing, tied: [fighter] });
  }
  ties.sort((a, b) => compareStandings(a.standing, b.standing));
  const isAmongNumbers = banded < placed.length;
  for (const { standing, tied } of ties) {
    if (!standing.band || !isAmongNumbers) {
      yield* rankTied(fight, method, standing, tied, placed);
      continue;
    }
    // Each goes right behind the last enemy, which pushes the earlier ones down.
    const sorted = byAbilityThenName(fight, tied);
    for (const latecomer of standing.band === "after" ? sorted.toReversed() : sorted) {
      rankBesideEnemy(fight, latecomer, standing.band, placed);
      placed.push(latecomer);
    }
  }
}

export function* rollInitiative(fight: Fight, fighters: Fighter[], roster: Fighter[], first: First): Chance {
  const turnout = turnoutOf(fighters, roster);
  const moving = new Set([...turnout.rollers, ...turnout.files.flatMap(({ followers }) => followers)]);
  const placed = roster.filter((other) => other.seat?.rank && !moving.has(other));
  yield* rollAmong(fight, turnout.rollers, placed, first);
  rankFollowers(fight, turnout);
}
