import { isRepeatClick, renderTemplate } from "../window.ts";
import { openParty } from "./party-window.ts";

async function addButton(directory: HTMLElement): Promise<void> {
  const html = await renderTemplate("party/button", {});
  // Foundry may have redrawn the list alone, and kept the header.
  if (directory.querySelector(".embate-party-button")) return;
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.insertAdjacentHTML("afterend", html);
  else (directory.querySelector(".window-content") ?? directory).insertAdjacentHTML("afterbegin", html);
  directory.querySelector(".embate-party-button button")?.addEventListener("click", (event) => {
    if (!isRepeatClick(event)) void openParty();
  });
}

export function registerParty(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => void addButton(element));
}
