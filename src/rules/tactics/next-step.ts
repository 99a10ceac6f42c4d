// The tactics of forecasts and of NPCs' turns: stand up, heal, attack, and reload with what is left.
import { needsReloading } from "../attack/attack.ts";
import { canDefend } from "../attack/defend.ts";
import { pointsLeft } from "../core/budget.ts";
import type { UseCommand } from "../core/commands.ts";
import { isDown, isFoe, type Fighter } from "../core/fight.ts";
import { reaches } from "../core/zones.ts";
import type { Means } from "./repertoire.ts";
import { allowed, findOthers, moveToward, type Other, type Step, type Turn } from "./turn.ts";
import { isAvailable, rankAttacks, riskOfLeaving, type Choice } from "./weigh.ts";

/** More than any turn can take, since no action is taken twice. */
export const MAX_STEPS_IN_TURN = 12;

/** The points that are left once one is kept to Defend against an enemy who has yet to act in this round. */
function sparePoints({ fight, actor }: Turn): number {
  const points = pointsLeft(fight, actor);
  if (actor.reaction === "never" || !canDefend(fight, actor)) return points;
  const last = fight.roster(actor).findLast((other) => other === actor || isFoe(actor, other));
  return last === actor ? points : points - 1;
}

function needsHealing(actor: Fighter, other: Fighter): boolean {
  return other.side === actor.side && other.hp * 3 <= other.maxHp && other.hp < other.maxHp;
}

function heal(turn: Turn, heals: Means[]): Step | null {
  const { fight, actor } = turn;
  for (const means of heals) {
    if (!isAvailable(turn, means)) continue;
    const patients = findOthers(turn, needsHealing);
    if (!patients.length) return null;
    const inReach = patients.filter(({ zone }) => !zone || reaches(means.reach, zone));
    const targets = inReach.slice(0, means.targets).map(({ fighter }) => fighter.id);
    const step = targets.length
      ? allowed(fight, { do: "use", by: actor.id, item: actor.items[means.index]?.id, targets })
      : means.reach === "melee" && walkToPatient(turn, patients, means.price.points);
    if (step) return step;
  }
  return null;
}

/** Only when it is in no melee, and can still heal once it is there. */
function walkToPatient(turn: Turn, patients: Other[], cost: number): Step | null {
  if (pointsLeft(turn.fight, turn.actor) <= cost || riskOfLeaving(turn, findOthers(turn, isFoe)) > 0) return null;
  const of = patients.filter(({ zone }) => zone === "close").map(({ fighter }) => fighter);
  return of.length ? moveToward(turn, { zone: "near", of }) : null;
}

/** The next thing that an attack needs: to be in reach, to be in hand, to be loaded, to be made. */
function pursue(turn: Turn, { means, item, targets }: Choice, quarry: Other[]): Step | null {
  const { fight, actor } = turn;
  const by = actor.id;
  if (!targets.length) {
    const of: Fighter[] = [];
    for (const { fighter, zone } of quarry) if (zone === "close") of.push(fighter);
    for (const { fighter, zone } of quarry) if (zone !== "close") of.push(fighter);
    return moveToward(turn, { zone: means.reach === "melee" ? "near" : "close", of });
  }
  const isWeapon = item?.type === "weapon";
  if (isWeapon && !item.equipped) return allowed(fight, { do: "equip", by, item: item.id });
  if (isWeapon && needsReloading(fight.rules, item)) return allowed(fight, { do: "reload", by, item: item.id });
  const ids = targets.map(({ id }) => id);
  const use = (boost: boolean): UseCommand => ({ do: "use", by, item: item?.id, targets: ids, boost });
  const mayBoost = (isWeapon || !item) && fight.rules.boost && sparePoints(turn) > means.price.points;
  return (mayBoost && allowed(fight, use(true))) || allowed(fight, use(false));
}

function isInView({ fighter }: Other): boolean {
  return !fighter.statuses.hidden;
}

function attack(turn: Turn, attacks: Means[]): Step | null {
  if (!attacks.some((means) => isAvailable(turn, means))) return null;
  const foes = findOthers(turn, isFoe);
  const quarry = foes.every(isInView) || !foes.some(isInView) ? foes : foes.filter(isInView);
  if (!quarry.length) return null;
  for (const choice of rankAttacks(turn, attacks, quarry, foes)) {
    const step = pursue(turn, choice, quarry);
    if (step) return step;
  }
  return null;
}

function reloadAhead(turn: Turn): Step | null {
  const { fight, actor } = turn;
  for (const item of actor.items) {
    if (item.type !== "weapon" || !item.equipped || !needsReloading(fight.rules, item)) continue;
    const step = allowed(fight, { do: "reload", by: actor.id, item: item.id });
    if (step && (step.plan.price?.points ?? 0) <= sparePoints(turn)) return step;
  }
  return null;
}

/** What the actor does next on its turn, or null when it is done. It rolls nothing and changes nothing. */
export function nextStep(turn: Turn): Step | null {
  const { fight, actor } = turn;
  if (isDown(actor) || actor.side === "neutral") return null;
  const stand = actor.statuses.prone && allowed(fight, { do: "stand", by: actor.id });
  const { heals, attacks } = turn.repertoires.of(fight, actor);
  return stand || heal(turn, heals) || attack(turn, attacks) || reloadAhead(turn);
}
