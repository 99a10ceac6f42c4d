// Whom a fighter goes for, and when it runs.
import { isWounded } from "../abilities/tests.ts";
import { isDown, isSame, isSameId, type Fighter } from "../core/fight.ts";
import { distinct } from "../core/plan.ts";
import { ZONES, type Quarry, type WhenToFlee } from "../core/vocabulary.ts";
import type { Other, Turn } from "./turn.ts";

/** One who has two turns counts once. */
function sideOf({ fight, actor }: Turn): Fighter[] {
  return distinct(fight.roster(actor).filter(({ side }) => side === actor.side));
}

const FLEES: Record<WhenToFlee, (turn: Turn) => boolean> = {
  never: () => false,
  wounded: ({ actor }) => isWounded(actor),
  dying: ({ actor }) => actor.hp * 4 <= actor.maxHp,
  losses(turn) {
    const side = sideOf(turn);
    return side.filter(isDown).length * 2 >= side.length;
  },
  alone(turn) {
    const side = sideOf(turn);
    return side.length > 1 && side.every((other) => isSame(turn.actor, other) || isDown(other));
  },
};

export function wantsToFlee(turn: Turn): boolean {
  const when = turn.actor.temperament?.flees;
  return when !== undefined && FLEES[when](turn);
}

/** Each of a side starts with another enemy, from the top of the order. */
function sharedOut(turn: Turn, foes: Other[]): Other[] {
  const roster = turn.fight.roster(turn.actor);
  const inOrder = foes.toSorted((a, b) => roster.indexOf(a.fighter) - roster.indexOf(b.fighter));
  const standing = sideOf(turn).filter((other) => !isDown(other));
  const place = standing.findIndex((other) => isSame(turn.actor, other));
  const first = Math.max(0, place) % (foes.length || 1);
  return [...inOrder.slice(first), ...inOrder.slice(0, first)];
}

/** On the board many are equally near, and those are shared out. */
function nearestFirst(turn: Turn, foes: Other[]): Other[] {
  const measured = sharedOut(turn, foes).map((other) => {
    const { zone = "near", distance = 0 } = turn.fight.range(turn.actor, other.fighter) ?? {};
    return { other, steps: ZONES.indexOf(zone), distance };
  });
  return measured.sort((a, b) => a.steps - b.steps || a.distance - b.distance).map(({ other }) => other);
}

/** Whoever it bears a grudge, if that is its way and they still stand. */
export function grudgeAmong({ fight, actor }: Turn, foes: Other[]): Other | undefined {
  const { temperament, hurtBy } = actor;
  if (temperament?.quarry !== "revenge" || hurtBy === undefined) return undefined;
  return foes.find(({ fighter }) => isSameId(fight, hurtBy, fighter.id));
}

const ORDERS: Record<Quarry, (turn: Turn, foes: Other[]) => Other[]> = {
  // They come with the fewest hit points first.
  weakest: (_turn, foes) => foes,
  nearest: nearestFirst,
  spread: sharedOut,
  revenge(turn, foes) {
    const grudge = grudgeAmong(turn, foes);
    const rest = nearestFirst(turn, foes).filter((other) => other !== grudge);
    return grudge ? [grudge, ...rest] : rest;
  },
};

export function goesForWeakest({ temperament }: Fighter): boolean {
  return !temperament || temperament.quarry === "weakest";
}

/** Its enemies, in the order in which it would rather attack them. */
export function byTemperament(turn: Turn, foes: Other[]): Other[] {
  return ORDERS[turn.actor.temperament?.quarry ?? "weakest"](turn, foes);
}
