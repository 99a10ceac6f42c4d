// Divides a play's events into steps, each for one card.
import type { Fight } from "./fight.ts";

/** Starts a step on an earlier card or a new one. Give what it returns to `closeStep`. */
export function openStep(fight: Fight, card?: string): number {
  fight.openCard(card);
  return fight.events.length;
}

export function closeStep(fight: Fight, start: number, card: string | null = fight.card): void {
  if (fight.events.length > start) fight.keep?.({ card, events: fight.events.slice(start) });
}

/** A step with no card: the clock's bookkeeping, which is safe to do again. */
export function bookkeep(fight: Fight, work: () => void): void {
  const start = fight.events.length;
  work();
  closeStep(fight, start, null);
}
