// The Boost toggle: an intention for the next attack, kept in this browser only.
import { locate } from "../../data/participants.ts";
import { worldRules } from "../../data/settings.ts";
import type { WorldFight } from "../../world/world-fight.ts";
import type { UseCommand } from "../../rules/core/commands.ts";
import { preview } from "../act.ts";
import { noteFightChange } from "../live.ts";

const boosting = new Set<string>();

function keyOf(by: string): string {
  return locate(by)?.actor.uuid ?? by;
}

/** Whether the rules know a Boost for this use of an item: the plan then charges for one. */
export function takesBoost(fight: WorldFight, command: UseCommand): boolean {
  const { price } = preview({ ...command, targets: [], boost: true }, fight);
  return fight.rules.boost && Boolean(price?.deeds.includes("boostAttack"));
}

export function isBoosting(by: string): boolean {
  return worldRules().boost && boosting.has(keyOf(by));
}

export function setBoosting(by: string, on: boolean): void {
  if (on) boosting.add(keyOf(by));
  else boosting.delete(keyOf(by));
  noteFightChange();
}

/** A Boost is spent by its attack, whoever sent that in the end, and is not kept for the next fight. */
export function registerBoost(): void {
  Hooks.on("embate.action", ({ events: [heading] }) => {
    if (heading?.type === "deed" && heading.deed === "attack" && heading.boosted) setBoosting(heading.who ?? "", false);
  });
  Hooks.on("deleteCombat", ({ combatants }) => {
    for (const { actor } of combatants) if (actor) setBoosting(actor.uuid, false);
  });
}
