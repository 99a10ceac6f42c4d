// One order, from the dice to the last write.
import type { Order } from "../rules/core/commands.ts";
import type { Plan } from "../rules/core/plan.ts";
import { carryOut } from "../rules/core/play.ts";
import type { WorldFight } from "../world/world-fight.ts";
import { commitStep, newCardId } from "./commit-step.ts";
import { runWithFoundryDice } from "./dice.ts";
import type { Origin } from "./post-card.ts";
import { refused, type Result } from "./result.ts";

/** Null when this tab lost the lead while rolling. */
export async function perform(fight: WorldFight, order: Order, plan: Plan, origin: Origin): Promise<Result | null> {
  fight.card = plan.card ?? newCardId(origin);
  const { result: refusal, throws } = await runWithFoundryDice(carryOut(fight, order, plan));
  if (refusal) return refused(refusal);
  return commitStep(fight, { card: fight.card, opensCard: !plan.card, events: fight.events, throws }, origin);
}
