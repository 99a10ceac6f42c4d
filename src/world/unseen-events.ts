import type { GameEvent } from "../rules/core/events.ts";
import { isRollForRule } from "../rules/core/followers.ts";

/** A strike on a hidden combatant, or a rule's roll for one, would show that somebody else was there. */
export function unseenEvents(events: GameEvent[], knows: (id: string) => boolean): Set<GameEvent> {
  const unseen = new Set<GameEvent>();
  let isInUnseenRule = false;
  let isInUnseenStrike = false;
  for (const event of events) {
    if (event.type === "deed") isInUnseenStrike = event.deed === "strike" && !event.targets?.some(knows);
    if (event.type === "rule") isInUnseenRule = !knows(event.who);
    if (isInUnseenStrike || (isInUnseenRule && isRollForRule(event))) unseen.add(event);
    if (event.type === "outcome" || event.type === "waiting") isInUnseenStrike = false;
  }
  return unseen;
}
