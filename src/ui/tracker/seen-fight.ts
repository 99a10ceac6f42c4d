// A fight as this client's user may see it, for the tracker and the board.
import { participantOf, type Participant } from "../../data/participants.ts";
import { WorldFight } from "../../world/world-fight.ts";
import type { Fighter } from "../../rules/core/fight.ts";
import { visibleWaiting } from "../cards/visibility.ts";
import { noteFightChange } from "../live.ts";
import { isKeptForLater, seesParticipant } from "../secrets.ts";

export interface Seen {
  combatant: Combatant.Implementation;
  participant: Participant;
  fighter: Fighter;
}

/** A choice lasts for the turn in which it was made. */
let choice: { combatant: Combatant.Implementation; turn: string } | null = null;

function turnOf(combat: Combat.Implementation | null): string {
  return `${combat?.id} ${combat?.round} ${combat?.combatant?.id}`;
}

export function select(combatant: Combatant.Implementation): void {
  choice = { combatant, turn: turnOf(combatant.parent) };
  noteFightChange();
}

/** Hidden combatants are not in its roster, so nothing worked out from it gives them away. */
export class SeenFight extends WorldFight {
  /** From the top of the order. */
  readonly seen: Seen[];
  /** The user's choice, or else whoever has the turn, or else the first that the user owns. */
  readonly selected: Seen | undefined;

  constructor(combat: Combat.Implementation) {
    super();
    this.waiting = visibleWaiting();
    this.seen = combat.turns.flatMap((combatant) => {
      const participant = !isKeptForLater(combatant) && participantOf(combatant);
      const fighter = participant && seesParticipant(participant) && this.fighter(combatant.uuid);
      return fighter ? { combatant, participant, fighter } : [];
    });
    const chosen = choice?.turn === turnOf(combat) ? choice.combatant : null;
    this.selected =
      this.find(chosen) ?? this.find(combat.combatant) ?? this.seen.find(({ combatant }) => combatant.isOwner);
  }

  find(wanted: Combatant.Implementation | null | undefined): Seen | undefined {
    return this.seen.find(({ combatant }) => combatant === wanted);
  }

  override roster(): Fighter[] {
    return this.seen.map(({ fighter }) => fighter);
  }
}
