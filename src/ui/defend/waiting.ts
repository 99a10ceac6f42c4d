import { isSameId, type WaitingAttack } from "../../rules/core/fight.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { visibleWaiting } from "../cards/visibility.ts";
import { fightMet } from "../declared/outlook.ts";

/** The attacks that this user has yet to answer for a fighter, oldest first. A declared answer counts as given. */
export function attacksToAnswer(by: string, fight = new WorldFight()): WaitingAttack[] {
  if (!fight.participant(by)?.actor.isOwner) return [];
  const waiting = visibleWaiting().filter(({ who }) => isSameId(fight, by, who));
  if (!waiting.length) return [];
  const unanswered = new Set(fightMet(fight, { do: "react", by, with: "nothing" }).waiting);
  return waiting.filter((attack) => unanswered.has(attack));
}

/** With several attacks waiting, no single button can know which one is meant. */
export function mustChoose(by: string, fight?: WorldFight): boolean {
  return attacksToAnswer(by, fight).length > 1;
}
