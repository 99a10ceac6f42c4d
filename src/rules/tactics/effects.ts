// What a condition or a timed effect is worth to its bearer, in hit points: the bearer is sized up with it and without.
import { NOWHERE } from "../abilities/gather.ts";
import { extraAttacksOf } from "../abilities/kinds/again.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { isImmune } from "../abilities/kinds/immune.ts";
import { pointsOf } from "../abilities/kinds/points.ts";
import { copyFighter } from "../core/copy.ts";
import { areEnemies, type Fight, type Fighter } from "../core/fight.ts";
import type { Grant } from "../core/items.ts";
import { withMemo } from "../core/memo.ts";
import { BONUSES } from "../core/vocabulary.ts";
import { prospectOf, ridersOn, type Rider } from "./prospect.ts";
import type { Effect, Repertoire } from "./repertoire.ts";
import type { Turn } from "./turn.ts";

/** Shares of one attack: what a spare action point is worth, and being able to move. */
const SHARE = { point: 0.25, move: 0.1 };
/** So many enemies are enough to size a fighter up against. */
const MOST_RIVALS = 4;

/** The hit points that riders gain for the user over the target. */
function swingOf(riders: Rider[]): number {
  let swing = 0;
  for (const { rule, onUser, chance, amount } of riders) {
    const gain = rule.do === "damage" ? -amount : rule.do === "heal" || rule.do === "shield" ? amount : 0;
    swing += chance * (onUser ? gain : -gain);
  }
  return swing;
}

/** What one fighter takes off another in a round, with its best attack. */
function damageEachRound(fight: Fight, { model, attacks }: Repertoire, target: Repertoire): number {
  if (isForbidden(fight, model, "act")) return 0;
  const { budget, zones } = fight.rules;
  const most = 1 + extraAttacksOf(fight, model);
  const points = pointsOf(fight, model);
  let best = 0;
  for (const means of attacks) {
    const { lands, damage, riders } = prospectOf(fight, means, target);
    const cost = Math.max(1, means.price.points);
    const made = Math.min(most, Math.floor(points / cost));
    const times = budget === "actionPoints" ? made && made + (points - made * cost) * SHARE.point : most;
    best = Math.max(best, (lands * damage + swingOf(riders)) * times);
  }
  return zones && isForbidden(fight, model, "move") ? best * (1 - SHARE.move) : best;
}

/** What it deals in a round, less what it takes. */
function standingOf(fight: Fight, bearer: Repertoire, rivals: Repertoire[]): number {
  let standing = 0;
  for (const rival of rivals)
    standing += (damageEachRound(fight, bearer, rival) - damageEachRound(fight, rival, bearer)) / rivals.length;
  for (const on of ["turnStart", "turnEnd"] as const)
    standing += swingOf(ridersOn(fight, on, bearer.model, [[NOWHERE, 1]]));
  return standing;
}

function bearing(model: Fighter, effect: Effect, source: Fighter): Fighter {
  const bearer = copyFighter(model);
  if (typeof effect === "string") {
    bearer.statuses[effect] = true;
    bearer.conditions = [{ id: "", status: effect, source: source.id }];
  } else {
    const given = BONUSES.flatMap((name) => (effect[name] ? [{ name, value: effect[name], source: "" }] : []));
    bearer.bonuses = [...model.bonuses, ...given];
  }
  return withMemo(bearer);
}

/** Below 0 for one that harms. */
function worthEachRound({ fight, actor, repertoires }: Turn, bearer: Fighter, effect: Effect): number {
  const known = repertoires.worthsGiven(actor, bearer);
  let worth = known.get(effect);
  if (worth !== undefined) return worth;
  const enemies = fight.roster(bearer).filter((other) => areEnemies(bearer, other));
  const rivals = enemies.slice(0, MOST_RIVALS).map((other) => repertoires.fresh(fight, other));
  const without = repertoires.fresh(fight, bearer);
  const under = repertoires.ofModel(fight, bearing(without.model, effect, actor));
  worth = standingOf(fight, under, rivals) - standingOf(fight, without, rivals);
  known.set(effect, worth);
  return worth;
}

/** A fighter is taken to last so many rounds when it is unhurt, and one for every so many hit points at most. */
const LASTS = { rounds: 8, hp: 3 };

function roundsThatCount(rounds: number, { hp, maxHp }: Fighter): number {
  return Math.min(rounds, (LASTS.rounds * hp) / maxHp, Math.ceil(hp / LASTS.hp));
}

/** A rider belongs to one giver and one bearer, so it can keep the answer. */
export function worthOfCondition(turn: Turn, rider: Rider, bearer: Fighter, status: string, rounds = Infinity): number {
  rider.conditionWorth ??= worthEachRound(turn, bearer, status);
  return rider.conditionWorth * roundsThatCount(rounds, bearer);
}

function hasBonuses({ timed }: Fighter, { bonuses }: Grant): boolean {
  return timed.some(
    (effect) => !effect.ended && !effect.disabled && BONUSES.every((name) => effect.bonuses[name] === bonuses[name]),
  );
}

/** Whatever part of it the bearer already has is worth nothing. */
export function worthOfGrant(turn: Turn, bearer: Fighter, grant: Grant): number {
  const { status, bonuses, rounds } = grant;
  const isNew = status && !bearer.statuses[status] && !isImmune(turn.fight, bearer, status);
  const ofStatus = isNew ? worthEachRound(turn, bearer, status) * roundsThatCount(rounds, bearer) : 0;
  if (hasBonuses(bearer, grant)) return ofStatus;
  return ofStatus + worthEachRound(turn, bearer, bonuses) * roundsThatCount(rounds, bearer);
}
