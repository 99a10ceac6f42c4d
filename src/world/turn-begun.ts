import { participantOf } from "../data/participants.ts";
import { isSameMoment, playedClock, playedTurn, trackerMoment } from "../data/played-clock.ts";

const LONGEST_WAIT_MS = 5000;

function hasBegun(combat: Combat.Implementation): boolean {
  const { combatant, round } = combat;
  if (!combat.started || !combatant || !participantOf(combatant) || !game.users.activeGM) return true;
  return isSameMoment(playedClock(combat), trackerMoment(combat)) && playedTurn(combatant).turnStart >= round;
}

/** Resolves once the referee has played the start of the tracker's turn, so that what ends with it has ended. */
export function turnBegun(combat: Combat.Implementation): Promise<void> {
  if (hasBegun(combat)) return Promise.resolve();
  return new Promise((resolve) => {
    const hook = Hooks.on("updateCombat", () => {
      if (hasBegun(combat)) finish();
    });
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    function finish(): void {
      Hooks.off("updateCombat", hook);
      clearTimeout(timer);
      resolve();
    }
  });
}
