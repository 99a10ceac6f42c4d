// Places a latecomer by its Reflexes band, in an order that was rolled or typed.
import { setRank } from "../changes/make.ts";
import type { Fight, Fighter, Rank } from "../core/fight.ts";
import { byRank, compareStandings } from "../core/ranks.ts";
import type { Band } from "../core/vocabulary.ts";

/** A rank just above or just below one of `ranks`, which are from the top. */
function beside(ranks: Rank[], anchor: Rank, side: 1 | -1, band: Band): Rank {
  const neighbour = ranks[ranks.indexOf(anchor) + side];
  const isTied = neighbour && !compareStandings(anchor, neighbour);
  const { lead, initiative, tiebreak } = anchor;
  return { lead, initiative, tiebreak: isTied ? (tiebreak + neighbour.tiebreak) / 2 : tiebreak - side, band };
}

/** Before the first enemy, or after the last. */
export function rankBesideEnemy(fight: Fight, latecomer: Fighter, band: Band, placed: Fighter[]): void {
  const ranksOf = (fighters: Fighter[]): Rank[] => fighters.toSorted(byRank).flatMap(({ seat }) => seat?.rank ?? []);
  const ranks = ranksOf(placed);
  const enemies = ranksOf(placed.filter(({ side }) => side !== "party"));
  const anchor = (enemies.length ? enemies : ranks).at(band === "before" ? 0 : -1);
  if (anchor) setRank(fight, latecomer, beside(ranks, anchor, band === "before" ? -1 : 1, band));
}
