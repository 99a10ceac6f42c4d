// Chooses among the powers that do not attack: buffs, shields, cures, curses and the like.
import { isFoe, isSame, type Fighter } from "../core/fight.ts";
import { reaches } from "../core/zones.ts";
import type { Means } from "./repertoire.ts";
import { findOthers, insertInOrder, type Turn } from "./turn.ts";
import { isAvailable, isWorthMore, type Choice } from "./weigh.ts";
import { worthAround, worthOn, worthToUser } from "./worth.ts";

/** The least that is worth an action, in hit points, and the least that is worth a use or a resource too. */
const LEAST = { free: 0.2, limited: 0.6 };

/** Whoever the narrator has marked Down has left the fight. */
function isConcerned(actor: Fighter, other: Fighter): boolean {
  return other.side === actor.side ? !other.defeated : isFoe(actor, other) && !other.statuses.hidden;
}

function weighAid(turn: Turn, means: Means, inReach: Fighter[]): Choice {
  const ranked: { fighter: Fighter; worth: number }[] = [];
  for (const fighter of inReach) {
    if (ranked.some((each) => isSame(fighter, each.fighter))) continue;
    const worth = means.isArea ? worthAround(turn, means, fighter) : worthOn(turn, means, fighter);
    if (worth > 0) insertInOrder(ranked, { fighter, worth }, isWorthMore);
  }
  const chosen = ranked.slice(0, means.isArea ? 1 : means.targets);
  // A power that only serves its user still needs someone to be aimed at.
  if (!chosen.length) chosen.push({ fighter: turn.actor, worth: worthOn(turn, means, turn.actor) });
  const worth = chosen.reduce((sum, each) => sum + each.worth, worthToUser(turn, means, turn.actor));
  return { means, item: turn.actor.items[means.index], targets: chosen.map(({ fighter }) => fighter), worth };
}

/** Those that are worth using now, the best first. */
export function rankAids(turn: Turn, aids: Means[]): Choice[] {
  const ranked: Choice[] = [];
  const available = aids.filter((means) => isAvailable(turn, means));
  const others = available.length ? findOthers(turn, isConcerned) : [];
  if (!others.some(({ fighter }) => fighter.side !== turn.actor.side)) return ranked;
  for (const means of available) {
    const inReach = others.filter(({ zone }) => !zone || reaches(means.reach, zone)).map(({ fighter }) => fighter);
    const choice = weighAid(turn, means, inReach);
    if (choice.worth >= (means.isLimited ? LEAST.limited : LEAST.free)) insertInOrder(ranked, choice, isWorthMore);
  }
  return ranked;
}
