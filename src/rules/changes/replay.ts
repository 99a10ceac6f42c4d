// Correcting a number that stays between 0 and a maximum. A bare difference goes wrong where a limit has cut one
// short, so the number's history is played through with and without the correction.
import type { Difference } from "../core/events.ts";
import { clamp } from "../core/vocabulary.ts";
import { Past, type PastEvent } from "./past.ts";

export interface Movement {
  card: string;
  /** The number just before, where that was recorded. */
  from: number | undefined;
  /** The difference that was really made. */
  by: number;
  /** The difference that its card now asks for: 0 for a correction, and for a card that is undone. */
  wanted: number;
  /** The maximum at the time, where that was recorded. */
  max?: number;
  /** The number stood at its maximum. */
  isAtMax?: boolean;
  /** It raises the number to this, as a shield rule does. */
  atLeast?: number;
}

function replay(movements: Movement[], now: number, max: number): number {
  let actual = movements[0]?.from ?? movements.reduce((value, { by }) => value - by, now);
  let value = actual;
  for (const { from = actual, by, wanted, atLeast = 0, isAtMax, max: maxThen = isAtMax ? from : max } of movements) {
    // The maximum may have been higher then, and whatever no card explains was typed by hand.
    const ceiling = Math.max(maxThen, from, from + by);
    const typed = from - Math.min(actual, ceiling);
    value = clamp(clamp(Math.min(value, ceiling) + typed, 0, ceiling) + wanted, Math.min(atLeast, ceiling), ceiling);
    actual = from + by;
  }
  return clamp(Math.min(value, max) + now - Math.min(actual, max), 0, max);
}

/** By how much the number changes now, if its history becomes `after`. */
export function correctionFor(before: Movement[], after: Movement[], now: number, max: number): number {
  return clamp(now + replay(after, now, max) - replay(before, now, max), 0, max) - now;
}

export function withoutCard(movements: Movement[], card: string): Movement[] {
  return movements.map((movement) => (movement.card === card ? { ...movement, wanted: 0 } : movement));
}

export function movementOf(
  past: Past,
  { card, part }: PastEvent,
  { from, by, wanted = by, max }: Difference,
): Movement {
  return { card, from, by, max, wanted: part === "undo" || past.isUndone(card) ? 0 : wanted };
}
