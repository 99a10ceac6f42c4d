// What a player has typed as her line, until it is stored. It outlasts its field, which goes when the action is played.
import { storeLine } from "../../referee/send.ts";
import { commandOf, declarationAt } from "../../world/declarations.ts";
import { notifyRefusal } from "../notices.ts";
import { inOrder, setLineAside } from "./declare.ts";
import { ownLane } from "./spare-lines.ts";

const PAUSE_MS = 1000;

/** By declaration. */
const drafts = new Map<string, { lane: string; text: string }>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function draftOf(id: string): string | undefined {
  return drafts.get(id)?.text;
}

/** It is stored at each pause, since a closing tab leaves no time. */
export function typeLine(id: string, text: string): void {
  const declaration = declarationAt(id);
  drafts.set(id, { lane: drafts.get(id)?.lane ?? ownLane(declaration ? commandOf(declaration) : undefined), text });
  clearTimeout(timer);
  timer = setTimeout(() => void saveLines(true), PAUSE_MS);
}

export function saveLines(isQuiet = false): Promise<void> {
  return inOrder(async () => {
    for (const [id, draft] of drafts) {
      const declaration = declarationAt(id);
      if (!declaration && draft.text) await setLineAside(draft.lane, draft.text);
      const result = declaration && (await storeLine(declaration, draft.text));
      if (result && !result.ok) return isQuiet ? undefined : notifyRefusal(result);
      if (drafts.get(id) === draft) drafts.delete(id);
    }
  });
}
