// What the sender of a command is told.
import type { Refusal } from "../rules/core/refusal.ts";

/**
 * - `offline`: a refusal, because this tab's line is down.
 * - `pending`: the outcome is not known yet. A notice gives it later.
 * - `incomplete`: it has happened and has a card, but some of its changes could not be saved.
 */
export const LINE_REASONS = ["offline", "pending", "incomplete"] as const;

export type Failure = Omit<Refusal, "reason"> & {
  reason: Refusal["reason"] | (typeof LINE_REASONS)[number];
  card?: string;
};

export type Result = { ok: true; card: string } | ({ ok: false } & Failure);

export function refused(failure: Failure): Result {
  return { ok: false, ...failure };
}

export function resultOf(card: string, { unwritten }: { unwritten?: number[] }): Result {
  return unwritten?.length ? { ok: false, reason: "incomplete", card } : { ok: true, card };
}
