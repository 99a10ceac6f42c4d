// Rolls initiative for some of a combat, or for all.
import * as v from "valibot";
import { CHOSEN, narratorAction } from "../core/action.ts";
import { fightersOf, MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { rollInitiative } from "../initiative/roll-initiative.ts";

export default narratorAction({
  name: "initiative",
  /** `first` is the side that starts. */
  fields: { ...CHOSEN, first: v.optional(v.picklist(["party", "enemy"])) },
  plan(fight, { targets, first }): Plan | Refusal {
    const fighters = fightersOf(fight, targets);
    if (!fighters?.[0]) return MISSING;
    const roster = fight.roster(fighters[0]);
    if (!fighters.every((fighter) => fighter.seat && roster.includes(fighter))) return { reason: "not-in-fight" };
    return {
      deed: { type: "deed", deed: "initiative", targets },
      objections: [],
      resolve: () => rollInitiative(fight, fighters, roster, first),
    };
  },
});
