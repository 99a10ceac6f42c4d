import { parseHtml } from "../dom.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { offerToRemoveDemo, setUpDemo } from "./demo.ts";
import { startTour } from "./tour.ts";

const BUTTONS = { demo: setUpDemo, tour: startTour, remove: offerToRemoveDemo };

/** The welcome card's content, in this client's language. */
export async function drawWelcome(): Promise<HTMLElement> {
  const card = parseHtml(await renderTemplate("welcome/card", {}));
  for (const [name, handler] of Object.entries(BUTTONS)) {
    card
      .querySelector(`[data-welcome=${name}]`)
      ?.addEventListener("click", (event) => void (isRepeatClick(event) || handler()));
  }
  return card;
}
