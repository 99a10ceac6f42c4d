import { watchRefusals } from "../../referee/requests.ts";
import { listen } from "../../referee/channel.ts";
import { takeBackOrphanedWalks } from "../../referee/unanswered-moves.ts";
import { checkWalk } from "../../referee/token-moves.ts";
import { notifyRefusal } from "../notices.ts";
import { offerOverruling, withdrawOffer } from "./overrule-window.ts";

/** Refusals that no button is waiting for: a token's steps, and anyone's that a narrator may overrule. */
export function registerRefusals(): void {
  Hooks.on("preMoveToken", (token, movement) => {
    const stopped = checkWalk(token, movement);
    if (stopped) notifyRefusal(stopped.refusal);
    if (stopped && game.user.isGM) offerOverruling(stopped.command, stopped.refusal);
    return !stopped;
  });
  listen("answer", ({ to, walk, result }) => {
    if (walk && to === game.user.id && !result.ok) notifyRefusal(result);
  });
  takeBackOrphanedWalks(() => notifyRefusal({ reason: "no-narrator" }));
  watchRefusals(({ command, walk, mode }, result) => {
    if (!result.ok)
      offerOverruling(walk && command.do === "move" ? { ...command, position: walk.to } : command, result, mode);
  });
  Hooks.on("embate.action", ({ events: [heading] }) => {
    if (heading?.type === "deed" && heading.who) withdrawOffer(heading.who);
  });
}
