import type { GameEvent } from "../core/events.ts";
import { isChange } from "./table.ts";

/** An action that changed something or still waits, and is not undone. Initiative and a turn's own card are no actions. */
export function isLiveAction(events: GameEvent[]): boolean {
  const matters = (event: GameEvent): boolean =>
    event.type === "waiting" || (event.type === "outcome" && event.result !== "rolled") || isChange(event);
  return events.some(matters) && !events.some(({ type }) => type === "rank" || type === "phase" || type === "undone");
}
