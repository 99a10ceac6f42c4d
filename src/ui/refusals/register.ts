import { checkTokenMove, onNews } from "../../referee/send.ts";
import { WorldFight } from "../../world/world-fight.ts";
import { declareDrag } from "../declared/declare.ts";
import { notifyRefusal } from "../notices.ts";
import { explained } from "./explain.ts";
import { offerOverruling, withdrawOffer } from "./overrule-window.ts";

/** Refusals that no button is waiting for: of a token move, and anyone's that a narrator may overrule. */
export function registerRefusals(): void {
  Hooks.on("preMoveToken", (token, movement) => {
    const refusal = checkTokenMove(token, movement);
    const isByHand = movement.method === "dragging" || movement.method === "keyboard";
    if (refusal?.reason === "no-narrator" && isByHand) declareDrag(token, movement);
    else if (refusal) notifyRefusal(explained(refusal, { do: "move", by: token.uuid }, new WorldFight()));
    return !refusal;
  });
  onNews("moveRefused", notifyRefusal);
  onNews("refusal", offerOverruling);
  Hooks.on("embate.action", ({ events: [heading] }) => {
    if (heading?.type === "deed" && heading.who) withdrawOffer(heading.who);
  });
}
