import type { Rank } from "../rules/core/fight.ts";

/** The update that gives a combatant this rank. */
export function rankUpdate(rank: Rank | null): Record<string, unknown> {
  const { initiative = null, lead = false, tiebreak = 0, band, member = 0 } = rank ?? {};
  return {
    initiative,
    "system.lead": lead,
    "system.tiebreak": tiebreak,
    "system.band": band ?? "",
    "system.member": member,
  };
}
