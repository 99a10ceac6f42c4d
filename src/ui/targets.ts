// The user's marked targets: tokens on the canvas, and combatants on the board.
import { combatantAt, locate } from "../data/participants.ts";
import { usesBoard } from "../data/seats.ts";
import { noteFightChange } from "./live.ts";
import { seesParticipant } from "./secrets.ts";

const boardMarks = new Set<string>();

/** Back on the map, a mark can be neither seen nor cleared. */
function isOnShow(mark: string): boolean {
  const combat = combatantAt(mark)?.parent;
  return Boolean(combat && usesBoard(combat));
}

/** Token and combatant uuids, in the order marked. */
export function markedTargets(): string[] {
  const tokens = [...game.user.targets].map((token) => token.document.uuid);
  return [...[...boardMarks].filter(isOnShow), ...tokens].filter((uuid) => {
    const participant = locate(uuid);
    return participant && seesParticipant(participant);
  });
}

export function isMarkedOnBoard(combatant: Combatant.Implementation): boolean {
  return boardMarks.has(combatant.uuid);
}

/** Marks a combatant, alone or beside the others; a second time clears its mark. */
export function toggleBoardMark({ uuid }: Combatant.Implementation, keepOthers: boolean): void {
  const wasMarked = boardMarks.delete(uuid);
  if (!keepOthers) boardMarks.clear();
  if (!wasMarked) boardMarks.add(uuid);
  noteFightChange();
}
