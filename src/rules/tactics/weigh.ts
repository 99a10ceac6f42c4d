// Ranks a fighter's attacks by a cheap guess at the hit points that each is worth.
import { costObjection } from "../abilities/costs.ts";
import { reloadPoints } from "../actions/reload.ts";
import { needsReloading } from "../attack/attack.ts";
import { PHYSICAL } from "../content/damage-types.ts";
import { budgetObjection, budgetOf } from "../core/budget.ts";
import { isSame, type Fighter } from "../core/fight.ts";
import { isPower, type FighterItem } from "../core/items.ts";
import { reaches } from "../core/zones.ts";
import type { Means } from "./repertoire.ts";
import { goesForWeakest } from "./temperament.ts";
import { insertInOrder, type Other, type Turn } from "./turn.ts";
import { blowOn, freeAttackOf, prospectAgainst, worthAround, worthOn, worthToUser } from "./worth.ts";

export interface Choice {
  means: Means;
  item: FighterItem | undefined;
  /** Empty when it must move first. */
  targets: Fighter[];
  worth: number;
}

/** The share of its worth that an attack keeps. */
const KEEPS = { far: 0.8, limited: 0.9, eachPreparation: 0.9, nextTurn: 0.4, hampered: 0.01 };

/** What the free attacks for leaving melee would cost. */
export function riskOfLeaving(turn: Turn, foes: Other[]): number {
  let risk = 0;
  for (const { fighter, zone } of foes) {
    const blow = zone === "near" && freeAttackOf(turn, fighter);
    if (blow) risk += blowOn(turn, blow, turn.actor);
  }
  return risk;
}

/** What taking up, reloading and moving leave of an attack's worth. */
function afterPreparing({ fight, actor }: Turn, { means, item, targets }: Choice): number {
  let steps = Number(!targets.length) + Number(item?.type === "weapon" && !item.equipped);
  let points = steps;
  if (item?.type === "weapon" && needsReloading(fight.rules, item)) {
    steps++;
    points += reloadPoints(fight, actor, item);
  }
  if (!steps) return 1;
  const left = budgetOf(fight, actor);
  const thisTurn =
    fight.rules.budget === "actionPoints" ? points + means.price.points <= left.points : steps < left.moves;
  return KEEPS.eachPreparation ** steps * (thisTurn ? 1 : KEEPS.nextTurn);
}

interface Mark {
  fighter: Fighter;
  worth: number;
  /** Higher for whoever it brings nearest to falling, or whom its temperament puts first. */
  priority: number;
}

function comesFirst(a: Mark, b: Mark): boolean {
  return a.priority > b.priority;
}

/** Those in reach who are worth attacking. One on whom the attack is hampered comes last, so a taunt is heeded. */
function rankMarks(turn: Turn, means: Means, quarry: Other[], far: boolean): Mark[] {
  const marks: Mark[] = [];
  const isByWorth = means.isArea || goesForWeakest(turn.actor);
  let place = 0;
  for (const { fighter, zone } of quarry) {
    place++;
    if ((zone === "far") !== far || (zone && !reaches(means.reach, zone))) continue;
    if (fighter.body !== undefined && marks.some((mark) => isSame(mark.fighter, fighter))) continue;
    const prospect = prospectAgainst(turn, means, fighter);
    const worth = means.isArea ? worthAround(turn, means, fighter) : worthOn(turn, means, fighter, prospect);
    const share = means.isArea ? worth : worth / (fighter.hp + (fighter.shield ?? 0));
    const wish = isByWorth ? share : 1 / place;
    const priority = prospect.isHampered ? wish * KEEPS.hampered : wish;
    if (worth > 0) insertInOrder(marks, { fighter, worth: far ? worth * KEEPS.far : worth, priority }, comesFirst);
  }
  return marks;
}

/** Those out of reach whom the attack could hurt, the Close ones first. */
export function worthChasing(turn: Turn, means: Means, quarry: Other[]): Other[] {
  const chased: Other[] = [];
  for (const other of quarry) {
    if (!other.zone || reaches(means.reach, other.zone) || worthOn(turn, means, other.fighter) <= 0) continue;
    insertInOrder(chased, other, (a, b) => a.zone === "close" && b.zone !== "close");
  }
  return chased;
}

/** Null when it can hurt nobody, or is not worth the free attacks on the way. */
function weigh(turn: Turn, means: Means, quarry: Other[], foes: Other[]): Choice | null {
  const item = means.index < 0 ? undefined : turn.actor.items[means.index];
  const choice: Choice = { means, item, targets: [], worth: 0 };
  // One Far target complicates the attack on all, so they are shot at only when nobody is nearer.
  let marks = rankMarks(turn, means, quarry, false);
  if (!marks.length && means.reach !== "melee") marks = rankMarks(turn, means, quarry, true);
  for (const { fighter, worth } of marks) {
    choice.targets.push(fighter);
    choice.worth += worth;
    if (means.isArea || choice.targets.length >= means.targets) break;
  }
  if (marks[0]) choice.worth += worthToUser(turn, means, marks[0].fighter);
  else {
    const [chased] = worthChasing(turn, means, quarry);
    if (!chased) return null;
    const risk = riskOfLeaving(turn, foes);
    const isFar = means.reach === "melee" && chased.zone !== "close";
    const gain = worthOn(turn, means, chased.fighter) * (isFar ? KEEPS.nextTurn : 1);
    if (risk >= Math.min(gain, turn.actor.hp)) return null;
    choice.worth = gain - risk;
  }
  if (choice.worth > 0) choice.worth *= afterPreparing(turn, choice) * (means.isLimited ? KEEPS.limited : 1);
  return choice;
}

export function isAvailable({ fight, actor }: Turn, { index, price }: Means): boolean {
  const item = index < 0 ? undefined : actor.items[index];
  return (
    !budgetObjection(fight, actor, price) &&
    !((isPower(item) || item?.type === "weapon") && costObjection(fight, actor, item))
  );
}

/** Bare hands need no weighing against a plain melee weapon that is ready and hits as hard. */
function isOutclassed({ index, mean }: Means, best: Choice | undefined): boolean {
  const weapon = index < 0 && best?.item?.type === "weapon" && best.item;
  if (!weapon || weapon.rules?.length || (weapon.damageType ?? PHYSICAL) !== PHYSICAL) return false;
  return weapon.reach === "melee" && weapon.equipped && weapon.loaded && best.means.mean >= mean;
}

export function isWorthMore(a: { worth: number }, b: { worth: number }): boolean {
  return a.worth > b.worth;
}

/** Of available attacks, the best first, then in sheet order. `quarry` are those of the `foes` that it would attack. */
export function rankAttacks(turn: Turn, attacks: Means[], quarry: Other[], foes: Other[]): Choice[] {
  const ranked: Choice[] = [];
  for (const means of attacks) {
    if (isOutclassed(means, ranked[0])) continue;
    const choice = weigh(turn, means, quarry, foes);
    if (choice) insertInOrder(ranked, choice, isWorthMore);
  }
  return ranked;
}
