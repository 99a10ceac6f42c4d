// Stores one step that the rules have played. The card comes first: whatever it holds will happen, and nothing else.
import type { Step } from "../data/card-data.ts";
import { refereedCard } from "../world/card-index.ts";
import type { WorldFight } from "../world/world-fight.ts";
import { broadcast, refused, type Result } from "./channel.ts";
import { confirmLead } from "./leader.ts";
import { createCard, extendCard, type Origin, type RolledStep } from "./post-card.ts";
import { writeStep } from "./write-step.ts";

/** The id for the card that a request makes, if it makes one. */
export function newCardId(_origin: Origin): string {
  return foundry.utils.randomID();
}

export async function finishStep(card: string, step: Step): Promise<void> {
  await writeStep(step);
  broadcast("played", { card, serial: step.serial });
}

/** Null when this tab has lost the lead; the order is then the new leader's. A player may store a harmless roll. */
export async function commitStep(fight: WorldFight, rolled: RolledStep, origin: Origin): Promise<Result | null> {
  if (game.user.isGM && !(await confirmLead())) return null;
  const earlier = rolled.opensCard ? undefined : refereedCard(rolled.card);
  if (earlier === null) return refused({ reason: "missing" });
  const step = await (earlier ? extendCard(fight, rolled, origin, earlier) : createCard(fight, rolled, origin));
  if (!step) return refused({ reason: "cancelled" });
  if (game.user.isGM) await finishStep(rolled.card, step);
  return { ok: true, card: rolled.card };
}
