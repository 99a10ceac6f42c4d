// One order, from the dice to the last write. The rules play it; this only stores what they did.
import type { ClockOrder, Order } from "../rules/core/commands.ts";
import type { GameEvent } from "../rules/core/events.ts";
import type { Plan } from "../rules/core/plan.ts";
import { play } from "../rules/core/play.ts";
import { WorldFight } from "../world/world-fight.ts";
import { commitStep } from "./commit-step.ts";
import { runWithFoundryDice, type Throw } from "./dice.ts";
import { workingTerm } from "./leader.ts";
import { inTime } from "./line.ts";
import type { Origin } from "./post-card.ts";
import { refused, type Result } from "./result.ts";
import { writeBookkeeping } from "./write-data.ts";

/** The referee's own, for what nobody asked for: turns, and attacks that can wait no longer. */
function ownOrigin(): Origin {
  return { id: foundry.utils.randomID(), sender: game.user.id, mode: "public" };
}

interface Stored {
  /** The result of the first step that has a card. Null when this tab lost the lead before that. */
  first: Result | null;
  isWhole: boolean;
}

/** Stores the steps in order. Each was played on what the one before it left, so one that fails ends the rest. */
async function storeSteps(fight: WorldFight, throws: Throw[], origin: Origin): Promise<Stored> {
  let first: Result | null = null;
  let bookkeeping: GameEvent[] = [];
  for (const [index, { card, events }] of fight.steps.entries()) {
    if (card === null) {
      bookkeeping.push(...events);
      if (fight.steps[index + 1]?.card === null) continue;
      if (!workingTerm()) return { first, isWhole: false };
      await inTime(writeBookkeeping(bookkeeping));
      bookkeeping = [];
      continue;
    }
    const own = throws.filter(({ step }) => step === index);
    const rolled = { card, opensCard: fight.newCards.delete(card), events, throws: own };
    const result = await commitStep(fight, rolled, first ? ownOrigin() : origin);
    first ??= result;
    // A turn whose card a module has vetoed must still pass.
    if (result && !result.ok) await inTime(writeBookkeeping(events.filter(({ type }) => type === "phase")));
    // A player stores nothing but her own roll.
    if (!result?.ok || !game.user.isGM) return { first, isWhole: false };
  }
  return { first, isWhole: true };
}

/** Null when this tab lost the lead while rolling. */
export async function perform(fight: WorldFight, order: Order, plan: Plan, origin: Origin): Promise<Result | null> {
  const { result: refusal, throws } = await runWithFoundryDice(play(fight, order, plan), () => fight.steps.length);
  return refusal ? refused(refusal) : (await storeSteps(fight, throws, origin)).first;
}

/** Tells whether all of it was stored. */
export async function performClock(fight: WorldFight, order: ClockOrder): Promise<boolean> {
  const { throws } = await runWithFoundryDice(play(fight, order), () => fight.steps.length);
  return (await storeSteps(fight, throws, ownOrigin())).isWhole;
}
