// Takes back all that a card did, and leaves alone what has happened since.
import * as v from "valibot";
import { isLiveAction } from "../changes/live-action.ts";
import { reverse } from "../changes/reverse.ts";
import { ID, narratorAction } from "../core/action.ts";
import type { Fight } from "../core/fight.ts";
import { isUndone } from "../core/history.ts";
import { MISSING, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";

function latestAction(fight: Fight): string | undefined {
  const cards = [...new Set(fight.timeline().flatMap(({ card }) => card ?? []))];
  return cards.findLast((card) => isLiveAction(fight.history(card) ?? []));
}

export default narratorAction({
  name: "undo",
  /** With no `card`, the latest action. */
  fields: { card: v.optional(ID) },
  headings: [],
  plan(fight, { card = latestAction(fight) }): Plan | Refusal {
    const events = card === undefined ? undefined : fight.history(card);
    if (card === undefined || !events) return MISSING;
    if (isUndone(events)) return { reason: "undone" };
    return {
      card,
      objections: [],
      resolve() {
        fight.waiting = fight.waiting.filter((attack) => attack.card !== card);
        const missing = !reverse(fight, card, events);
        fight.events.push({ type: "undone", missing });
      },
    };
  },
});
