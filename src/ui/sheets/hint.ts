// The line at the foot of an actor's sheet: the odds or the objection of the button under the pointer or the focus.
import { WorldFight } from "../../world/world-fight.ts";
import { useCommand } from "../actions/intent.ts";
import { oddsLines } from "../actions/outlook.ts";
import { isElement } from "../dom.ts";
import { clickOf } from "./buttons.ts";

function linesFor(by: string, button: HTMLButtonElement): string[] {
  const note = button.getAttribute("aria-description");
  const fight = new WorldFight();
  const fighter = button.dataset.action === "use" && !button.disabled && fight.fighter(by);
  const odds = fighter ? oddsLines(fight, useCommand(fight, fighter, clickOf(by, button))) : [];
  return note ? [note, ...odds] : odds;
}

export function showHint(sheet: HTMLElement, by: string, target?: EventTarget | null): void {
  const pointed = isElement(target) ? target.closest<HTMLButtonElement>("button.deed") : null;
  const current = (state: string): HTMLButtonElement | null => sheet.querySelector(`button.deed:${state}`);
  const button = pointed ?? current("hover") ?? current("focus-visible");
  const hint = sheet.querySelector(".hint-text");
  const text = button ? linesFor(by, button).join("\n") : "";
  if (hint && hint.textContent !== text) hint.textContent = text;
}
