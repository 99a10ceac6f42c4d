// Fighters whose seats name the same group roll initiative once, and take their turns one after another.
import { setRank } from "../changes/make.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { byRank, rankBehind } from "../core/ranks.ts";

/** One whom the players see rolls for the group. A shorter name is first, so that Rat 9 comes before Rat 10. */
function byPrecedence(a: Fighter, b: Fighter): number {
  const bySecrecy = Number(a.secret ?? false) - Number(b.secret ?? false);
  return bySecrecy || a.name.length - b.name.length || Number(a.name > b.name) - Number(a.name < b.name);
}

export interface Turnout {
  /** Those who roll, each for itself or for its group. */
  rollers: Fighter[];
  /** Each of these goes behind its `leader`, in this order. */
  files: { leader: Fighter; followers: Fighter[] }[];
}

/** Latecomers join a group that has its place. Any other roll for a member is a roll for the whole group. */
export function turnoutOf(fighters: Fighter[], roster: Fighter[]): Turnout {
  const { rollers, files }: Turnout = { rollers: [], files: [] };
  for (const fighter of fighters) {
    const group = fighter.seat?.group;
    if (!group) rollers.push(fighter);
    if (!group || files.some(({ leader }) => leader.seat?.group === group)) continue;
    const members = roster.filter(({ seat }) => seat?.group === group).sort(byPrecedence);
    const [asked, placed] = [members.filter((each) => fighters.includes(each)), members.filter(isPlaced)];
    const last = asked.some(isPlaced) ? undefined : placed.sort(byRank).at(-1);
    const [first = fighter, ...rest] = members;
    if (!last) rollers.push(first);
    files.push(last ? { leader: last, followers: asked } : { leader: first, followers: rest });
  }
  return { rollers, files };
}

function isPlaced({ seat }: Fighter): boolean {
  return Boolean(seat?.rank);
}

export function rankFollowers(fight: Fight, { files }: Turnout): void {
  for (const { leader, followers } of files) {
    const rank = leader.seat?.rank;
    if (rank) followers.forEach((follower, index) => setRank(fight, follower, rankBehind(rank, index + 1)));
  }
}
