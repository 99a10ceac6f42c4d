import type { Change } from "../core/events.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { Past } from "./past.ts";

/** What a card changed of one thing, and all that has happened around it. */
export interface Reversal<Kind extends Change> {
  fight: Fight;
  fighter: Fighter;
  /** The card's own changes to the thing, oldest first. */
  own: [Kind, ...Kind[]];
  past: Past;
}

export interface ChangeKind<Kind extends Change> {
  /** Tells apart the things of this kind that one fighter has. */
  subject(change: Kind): string;
  apply(fighter: Fighter, change: Kind, fight: Fight): void;
  /** The changes that take back a card's own, and leave alone what has happened since. */
  invert(reversal: Reversal<Kind>): Change[];
  /** Whether those changes take back all of the card's own. Absent: they always do. */
  isAllBack?(own: Kind[], opposite: Kind[]): boolean;
}
