// Fighters for a line-up that is in no combat yet, such as a saved encounter's.
import { readFighter } from "../../data/read-fighter.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import type { Fighter } from "../../rules/core/fight.ts";
import { nothingSpent } from "../../rules/core/spent.ts";
import { reinforcement } from "../../rules/forecast/line-up.ts";
import type { Entrant } from "../narrator/copies.ts";

export interface Placed extends Required<Entrant> {
  isRested?: boolean;
  /** Entrants that name the same group share an initiative. */
  group?: string;
}

/** Reads the actor once, and gives a way to make any number of it. `index` keeps two entrants of one actor apart. */
export function readEntrant(entrant: Placed, index: number, rules: Rules): (count: number) => Fighter[] {
  const { actor, side, place, hidden, isRested, group } = entrant;
  const read = readFighter({ id: actor.uuid, actor, token: null, combatant: null }, rules);
  const model = isRested ? reinforcement(read, read.id) : read;
  return (count) =>
    Array.from({ length: count }, (_, copy) => {
      const id = `${actor.uuid}#${index}-${copy}`;
      const seat = { id, combat: "", round: 0, hasTurn: false, spent: nothingSpent(), rank: null, place, group };
      return { ...model, id, body: undefined, side, secret: hidden, seat };
    });
}
