// The order of a combat.
import type { Fighter, Rank } from "./fight.ts";

export type Standing = Omit<Rank, "tiebreak">;

export function compareStandings(a: Standing, b: Standing): number {
  if (a.lead !== b.lead) return a.lead ? -1 : 1;
  return b.initiative - a.initiative;
}

/** Negative when `a` acts first. Those who have not rolled come last. */
export function compareRanks(a: Rank | null, b: Rank | null): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return compareStandings(a, b) || b.tiebreak - a.tiebreak || (a.member ?? 0) - (b.member ?? 0);
}

/** The rank so many members further back in the same group. */
export function rankBehind(rank: Rank, steps: number): Rank {
  return steps ? { ...rank, member: (rank.member ?? 0) + steps } : rank;
}

/** The same for all the ranks of one group. */
export function groupPlace({ lead, initiative, tiebreak }: Rank): string {
  return [lead, initiative, tiebreak].join();
}

/** A rank of its own behind all who have this standing, so that a group put there is mixed with nobody. */
function rankAfterTies({ lead, initiative, band }: Standing, others: Rank[]): Rank {
  const tied = others.filter((other) => other.lead === lead && other.initiative === initiative);
  return { lead, initiative, band, tiebreak: Math.min(0, ...tied.map(({ tiebreak }) => tiebreak)) - 1 };
}

/** For a group that gathers at a member's rank, which a typed number may have given to someone else too. */
export function rankOfItsOwn(rank: Rank, others: Rank[]): Rank {
  const isShared = others.map(groupPlace).includes(groupPlace(rank));
  return isShared ? rankAfterTies(rank, others) : { ...rank, member: 0 };
}

export function byRank(a: Fighter, b: Fighter): number {
  return compareRanks(a.seat?.rank ?? null, b.seat?.rank ?? null);
}

/** The rank for a number that the narrator has typed. It beats every lower number, whichever side started. */
export function typedRank(initiative: number, others: Rank[], isForGroup = false): Rank {
  const leaders = others.filter(({ lead }) => lead);
  const beatsALeader = leaders.some((rank) => rank.initiative < initiative);
  const trailsAFollower = others.some((rank) => !rank.lead && rank.initiative > initiative);
  const rank = { lead: beatsALeader || (leaders.length > 0 && !trailsAFollower), initiative, tiebreak: 0, band: null };
  const meetsAGroup = others.some((other) => other.member && !compareStandings(other, rank));
  return isForGroup || meetsAGroup ? rankAfterTies(rank, others) : rank;
}
