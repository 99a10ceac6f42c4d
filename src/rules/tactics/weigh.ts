// Ranks a fighter's attacks by a cheap guess at the hit points that each would take off.
import { costObjection } from "../abilities/costs.ts";
import { reloadPoints } from "../actions/reload.ts";
import { needsReloading } from "../attack/attack.ts";
import { budgetObjection, budgetOf } from "../core/budget.ts";
import type { Fighter } from "../core/fight.ts";
import { isPower, type FighterItem } from "../core/items.ts";
import { reaches } from "../core/zones.ts";
import type { Means } from "./repertoire.ts";
import { insertInOrder, type Other, type Turn } from "./turn.ts";

export interface Choice {
  means: Means;
  item: FighterItem | undefined;
  /** Empty when it must move first. */
  targets: Fighter[];
  worth: number;
}

/** The share of its worth that an attack keeps. */
const KEEPS = { dodgeable: 0.7, far: 0.8, limited: 0.95, eachPreparation: 0.9, nextTurn: 0.4, belowGuard: 0.01 };

function harm({ fight, repertoires }: Turn, means: Means, target: Fighter): number {
  // Even an attack that is weaker than the defense on average gets through now and then.
  const through = Math.max(means.mean - repertoires.of(fight, target).guard, means.mean * KEEPS.belowGuard);
  const lands = means.dodgeable && fight.rules.attack === "contest" ? KEEPS.dodgeable : 1;
  // Overkill still counts a little: it makes the blow surer.
  return lands * Math.min(through, (through + 3 * target.hp) / 4);
}

/** What the free attacks for leaving melee would cost. */
export function riskOfLeaving(turn: Turn, foes: Other[]): number {
  let risk = 0;
  for (const { fighter, zone } of foes) {
    if (zone !== "near") continue;
    const { attacks } = turn.repertoires.of(turn.fight, fighter);
    const blow = attacks.find(({ reach, index }) => reach === "melee" && !isPower(fighter.items[index]));
    if (blow) risk += harm(turn, blow, turn.actor);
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

function weigh(turn: Turn, means: Means, quarry: Other[], foes: Other[]): Choice {
  const item = means.index < 0 ? undefined : turn.actor.items[means.index];
  const choice: Choice = { means, item, targets: [], worth: 0 };
  // One Far target complicates the attack on all, so they are shot at only when nobody is nearer.
  const anyNearer = quarry.some(({ zone }) => !zone || (zone !== "far" && reaches(means.reach, zone)));
  for (const { fighter, zone } of quarry) {
    if (choice.targets.length >= means.targets) break;
    if (zone && (!reaches(means.reach, zone) || (anyNearer && zone === "far"))) continue;
    choice.targets.push(fighter);
    choice.worth += harm(turn, means, fighter) * (anyNearer ? 1 : KEEPS.far);
  }
  if (!choice.targets.length && quarry[0]) {
    const risk = riskOfLeaving(turn, foes);
    const isFar = means.reach === "melee" && !quarry.some(({ zone }) => zone === "close");
    const gain = harm(turn, means, quarry[0].fighter) * (isFar ? KEEPS.nextTurn : 1);
    choice.worth = risk < turn.actor.hp ? gain - risk : -risk;
  }
  if (choice.worth > 0) choice.worth *= afterPreparing(turn, choice) * (isPower(item) && item.uses ? KEEPS.limited : 1);
  return choice;
}

export function isAvailable({ fight, actor }: Turn, { index, price }: Means): boolean {
  const item = index < 0 ? undefined : actor.items[index];
  return (
    !budgetObjection(fight, actor, price) &&
    !((isPower(item) || item?.type === "weapon") && costObjection(fight, actor, item))
  );
}

/** Bare hands need no weighing against a melee weapon that is ready and hits as hard. */
function isOutclassed({ index, mean }: Means, best: Choice | undefined): boolean {
  const weapon = index < 0 && best?.item?.type === "weapon" && best.item;
  return Boolean(weapon && weapon.reach === "melee" && weapon.equipped && weapon.loaded && best.means.mean >= mean);
}

function isWorthMore(a: Choice, b: Choice): boolean {
  return a.worth > b.worth;
}

/** The best first; of equals, the first on the sheet. `quarry` are those of the `foes` that it would attack. */
export function rankAttacks(turn: Turn, attacks: Means[], quarry: Other[], foes: Other[]): Choice[] {
  const ranked: Choice[] = [];
  for (const means of attacks) {
    if (isOutclassed(means, ranked[0]) || !isAvailable(turn, means)) continue;
    insertInOrder(ranked, weigh(turn, means, quarry, foes), isWorthMore);
  }
  return ranked;
}
