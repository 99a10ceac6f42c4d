import { eventsOf } from "../data/card-data.ts";
import { latestStep, refereedCard } from "../world/card-index.ts";
import { listen } from "./channel.ts";
import { announce } from "./news.ts";

/** Fires `embate.action` on this client once for each step, when its writes are made. */
export function reportSteps(): void {
  let reported = latestStep()?.step.serial ?? 0;
  listen("played", ({ card, serial }) => {
    const step = refereedCard(card)?.steps.find((each) => each.serial === serial);
    if (!step || serial <= reported) return;
    reported = serial;
    if (step.unwritten?.length) announce("unwritten", step.sender);
    Hooks.callAll("embate.action", { card, user: step.sender, events: structuredClone(eventsOf(step)) });
  });
}
