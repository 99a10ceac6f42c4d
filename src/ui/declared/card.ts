import { declarationOf } from "../../data/declaration-data.ts";
import { declarationAt } from "../../world/declarations.ts";
import { parseHtml } from "../dom.ts";
import { renderTemplate } from "../window.ts";
import { openDeclared } from "./declared-window.ts";
import { describeDeclared, describeState } from "./view.ts";

/** Once it is played its action has a card of its own, and only its line is left to show. */
export async function drawDeclaration(id: string): Promise<HTMLElement> {
  const declaration = declarationAt(id);
  const { state, data } = declaration ?? {};
  const isPlayed = state === "played";
  const view = declaration && {
    title: !(isPlayed && data?.line) && describeDeclared(declaration),
    note: !(isPlayed && data?.line) && describeState(declaration),
    isWarning: state === "refused" || state === "declined",
    hasButton: !isPlayed,
  };
  // Of a user who has been deleted, only the words are left.
  const line = declarationOf(game.messages.get(id))?.line;
  const card = parseHtml(await renderTemplate("declared/card", { ...view, line }));
  card.querySelector("button")?.addEventListener("click", () => void openDeclared());
  return card;
}
