// The tactics of forecasts and of NPCs' turns: stand up, flee, heal, aid or attack, and reload with what is left.
import { extraAttacksOf } from "../abilities/kinds/again.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { needsReloading } from "../attack/attack.ts";
import { canDefend } from "../attack/defend.ts";
import { pointsLeft } from "../core/budget.ts";
import { isDown, isFoe, type Fighter } from "../core/fight.ts";
import { reaches } from "../core/zones.ts";
import { rankAids } from "./aid.ts";
import type { Means, Repertoire } from "./repertoire.ts";
import { byTemperament, grudgeAmong, wantsToFlee } from "./temperament.ts";
import { allowed, findOthers, moveToward, type Other, type Step, type Turn } from "./turn.ts";
import { isAvailable, rankAttacks, riskOfLeaving, worthChasing, type Choice } from "./weigh.ts";
import { prospectAgainst } from "./worth.ts";

/** A turn is cut off here, whatever its rules allow. */
export const MAX_STEPS_IN_TURN = 30;

/** The share of an attack that an aid must be worth to take the point that was kept to Defend. */
const WORTH_OF_DEFEND = 0.4;

/** The points that are left once one is kept to Defend against an enemy who has yet to act in this round. */
function sparePoints({ fight, actor }: Turn): number {
  const points = pointsLeft(fight, actor);
  if (actor.reaction === "never" || !canDefend(fight, actor)) return points;
  const last = fight.roster(actor).findLast((other) => other === actor || isFoe(actor, other));
  return last === actor ? points : points - 1;
}

/** Whoever the narrator has marked Down has left the fight, and is not brought back into it. */
function needsHealing(actor: Fighter, other: Fighter): boolean {
  return other.side === actor.side && !other.defeated && other.hp * 3 <= other.maxHp && other.hp < other.maxHp;
}

function heal(turn: Turn, heals: Means[]): Step | null {
  const { fight, actor } = turn;
  for (const means of heals) {
    if (!isAvailable(turn, means)) continue;
    const patients = findOthers(turn, needsHealing);
    if (!patients.length) return null;
    const inReach = patients.filter(({ zone }) => !zone || reaches(means.reach, zone));
    const targets = inReach.slice(0, means.isArea ? 1 : means.targets).map(({ fighter }) => fighter.id);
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

/** The attacks that it may still make after the next one. */
function furtherAttacks({ fight, actor }: Turn): number {
  const extra = extraAttacksOf(fight, actor);
  return extra && Math.max(0, extra - (actor.seat?.spent.deeds.filter((deed) => deed === "attack").length ?? 0));
}

/** The next thing that an attack needs: to be in reach, to be in hand, to be loaded, to be made. */
function pursue(turn: Turn, { means, item, targets }: Choice, quarry: Other[]): Step | null {
  const { fight, actor } = turn;
  const by = actor.id;
  if (!targets.length) {
    const of = worthChasing(turn, means, quarry).map(({ fighter }) => fighter);
    return moveToward(turn, { zone: means.reach === "melee" ? "near" : "close", of });
  }
  const isWeapon = item?.type === "weapon";
  if (isWeapon && !item.equipped) return allowed(fight, { do: "equip", by, item: item.id });
  if (isWeapon && needsReloading(fight.rules, item)) return allowed(fight, { do: "reload", by, item: item.id });
  const ids = targets.map(({ id }) => id);
  const mayBoost = (isWeapon || !item) && fight.rules.boost && sparePoints(turn) > 1 + furtherAttacks(turn);
  const boosted = mayBoost && allowed(fight, { do: "use", by, item: item?.id, targets: ids, boost: true });
  return boosted || allowed(fight, { do: "use", by, item: item?.id, targets: ids, boost: false });
}

function isInView({ fighter }: Other): boolean {
  return !fighter.statuses.hidden;
}

/** An aid comes before an attack if it is worth more, or if there are points for both. */
function goesFirst(turn: Turn, aid: Choice, attack: Choice | undefined): boolean {
  const { fight, actor } = turn;
  if (!attack || aid.worth > attack.worth) return true;
  if (fight.rules.budget !== "actionPoints") return false;
  const { deeds, points } = aid.means.price;
  if (attack.means.price.deeds.some((deed) => deeds.includes(deed))) return false;
  const needed = points + attack.means.price.points + Number(!attack.targets.length);
  return needed <= (aid.worth > attack.worth * WORTH_OF_DEFEND ? pointsLeft(fight, actor) : sparePoints(turn));
}

function useAid(turn: Turn, aids: Means[], attack?: Choice): Step | null {
  if (!aids.length) return null;
  for (const choice of rankAids(turn, aids)) {
    if (!goesFirst(turn, choice, attack)) continue;
    const targets = choice.targets.map(({ id }) => id);
    const step = allowed(turn.fight, { do: "use", by: turn.actor.id, item: choice.item?.id, targets });
    if (step) return step;
  }
  return null;
}

/** With no attack left to make, an aid takes only spare points, unless it has nothing else to do with its turn. */
function aidWithTheRest(turn: Turn, aids: Means[]): Step | null {
  if (!aids.length) return null;
  const { fight, actor } = turn;
  const hasActed =
    fight.rules.budget === "actionPoints" &&
    actor.seat?.spent.deeds.some((deed) => deed === "attack" || deed === "cast");
  return useAid(turn, hasActed ? aids.filter(({ price }) => price.points <= sparePoints(turn)) : aids);
}

/** It passes others by to get at whoever hurt it, unless a taunt or the free attacks on the way are too much. */
function chaseGrudge(turn: Turn, attacks: Means[], quarry: Other[], foes: Other[]): Step | null {
  const grudge = grudgeAmong(turn, quarry);
  const best = grudge && rankAttacks(turn, attacks, [grudge], foes)[0];
  if (!grudge || !best || best.targets.length) return null;
  return prospectAgainst(turn, best.means, grudge.fighter).isHampered ? null : pursue(turn, best, [grudge]);
}

function aidOrAttack(turn: Turn, repertoire: Repertoire): Step | null {
  const { aids } = repertoire;
  const attacks = repertoire.attacks.filter((means) => isAvailable(turn, means));
  if (!attacks.length) return aidWithTheRest(turn, aids);
  const foes = findOthers(turn, isFoe);
  const quarry = byTemperament(turn, foes.every(isInView) || !foes.some(isInView) ? foes : foes.filter(isInView));
  const chase = chaseGrudge(turn, attacks, quarry, foes);
  if (chase) return chase;
  for (const choice of rankAttacks(turn, attacks, quarry, foes)) {
    const step = pursue(turn, choice, quarry);
    if (step) return useAid(turn, aids, choice) ?? step;
  }
  return aidWithTheRest(turn, aids);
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
  if (isDown(actor) || actor.side === "neutral" || isForbidden(fight, actor, "act")) return null;
  const stand = actor.statuses.prone && allowed(fight, { do: "stand", by: actor.id });
  if (stand) return stand;
  const flight = wantsToFlee(turn) && allowed(fight, { do: "flee", by: actor.id });
  if (flight) return flight;
  const repertoire = turn.repertoires.of(fight, actor);
  return heal(turn, repertoire.heals) ?? aidOrAttack(turn, repertoire) ?? reloadAhead(turn);
}
