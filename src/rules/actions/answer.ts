// Makes the test that the narrator has asked for.
import { CIRCUMSTANCES, fighterAction, ID } from "../core/action.ts";
import { isSameId } from "../core/fight.ts";
import { unansweredIn } from "../core/history.ts";
import { isRefusal, type Plan } from "../core/plan.ts";
import type { Refusal } from "../core/refusal.ts";
import { planTest } from "../core/test-roll.ts";

const UNTRAINED_DIE = 6;

export default fighterAction({
  name: "answer",
  fields: { ...CIRCUMSTANCES, card: ID },
  headings: [],
  plan(fight, actor, command): Plan | Refusal {
    const events = fight.history(command.card) ?? [];
    const [request] = events;
    const asked = unansweredIn(events).find((id) => isSameId(fight, actor.id, id));
    if (request?.type !== "deed" || asked === undefined) return { reason: "not-waiting" };
    const { test = "", difficulty } = request;
    // The answer goes by the id that the request used.
    const plan = planTest(fight, { ...actor, id: asked }, { ...command, test, difficulty }, UNTRAINED_DIE);
    return isRefusal(plan) ? plan : { ...plan, deed: undefined, card: command.card, harmless: false };
  },
});
