// What a condition or a timed effect is worth to its bearer, in hit points: the bearer is sized up with it and without.
import { NOWHERE } from "../abilities/gather.ts";
import { extraAttacksOf } from "../abilities/kinds/again.ts";
import { isForbidden } from "../abilities/kinds/forbid.ts";
import { isImmune } from "../abilities/kinds/immune.ts";
import { pointsOf } from "../abilities/kinds/points.ts";
import { areEnemies, type Fight, type Fighter } from "../core/fight.ts";
import type { Grant } from "../core/items.ts";
import { BONUSES } from "../core/vocabulary.ts";
import { prospectOf, ridersOn, type Rider } from "./prospect.ts";
import { repertoireOf, type Repertoire } from "./repertoire.ts";
import type { Turn } from "./turn.ts";

type Effect = Pick<Grant, "status"> & Partial<Pick<Grant, "bonuses">>;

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

function bearing(model: Fighter, { status, bonuses = {} }: Effect, source: Fighter): Fighter {
  const given = BONUSES.flatMap((name) => (bonuses[name] ? [{ name, value: bonuses[name], source: "" }] : []));
  const bearer = { ...model, bonuses: [...model.bonuses, ...given] };
  if (!status) return bearer;
  return {
    ...bearer,
    statuses: { ...model.statuses, [status]: true },
    conditions: [{ id: "", status, source: source.id }],
  };
}

/** Below 0 for one that harms. `label` tells the effect from any other that the actor can give. */
function worthEachRound({ fight, actor, repertoires }: Turn, bearer: Fighter, label: string, effect: Effect): number {
  const key = `${actor.id} ${bearer.id} ${label}`;
  let worth = repertoires.worths.get(key);
  if (worth !== undefined) return worth;
  const enemies = fight.roster(bearer).filter((other) => areEnemies(bearer, other));
  const rivals = enemies.slice(0, MOST_RIVALS).map((other) => repertoires.fresh(fight, other));
  const without = repertoires.fresh(fight, bearer);
  const under = repertoireOf(fight, bearing(without.model, effect, actor));
  worth = standingOf(fight, under, rivals) - standingOf(fight, without, rivals);
  repertoires.worths.set(key, worth);
  return worth;
}

/** A fighter is taken to last so many rounds when it is unhurt, and one for every so many hit points at most. */
const LASTS = { rounds: 8, hp: 3 };

function roundsThatCount(rounds: number, { hp, maxHp }: Fighter): number {
  return Math.min(rounds, (LASTS.rounds * hp) / maxHp, Math.ceil(hp / LASTS.hp));
}

export function worthOfCondition(turn: Turn, bearer: Fighter, status: string, rounds = Infinity): number {
  return worthEachRound(turn, bearer, `condition ${status}`, { status }) * roundsThatCount(rounds, bearer);
}

function hasBonuses({ timed }: Fighter, { bonuses }: Grant): boolean {
  return timed.some(
    (effect) => !effect.ended && !effect.disabled && BONUSES.every((name) => effect.bonuses[name] === bonuses[name]),
  );
}

/** Whatever part of it the bearer already has is worth nothing. */
export function worthOfGrant(turn: Turn, bearer: Fighter, item: string, grant: Grant): number {
  const { status, bonuses, rounds } = grant;
  const isNew = status && !bearer.statuses[status] && !isImmune(turn.fight, bearer, status);
  const ofStatus = isNew ? worthOfCondition(turn, bearer, status, rounds) : 0;
  if (hasBonuses(bearer, grant)) return ofStatus;
  return (
    ofStatus + worthEachRound(turn, bearer, `item ${item}`, { status: null, bonuses }) * roundsThatCount(rounds, bearer)
  );
}
