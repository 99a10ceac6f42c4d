import { closestTo } from "../dom.ts";
import { isRepeatClick, renderTemplate } from "../window.ts";
import { handOutHeroes } from "./hand-out.ts";
import { openMaker } from "./maker-window.ts";
import { isBlank } from "./save-hero.ts";

function onToolClick(event: Event): void {
  const name = closestTo(event, "button")?.getAttribute("value");
  if (name && !isRepeatClick(event)) void (name === "make" ? openMaker() : handOutHeroes());
}

async function addTools(directory: HTMLElement): Promise<void> {
  const html = await renderTemplate("heroes/tools", { isNarrator: game.user.isGM });
  // Foundry may have redrawn the list alone, and kept the header.
  if (directory.querySelector(".embate-heroes")) return;
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.insertAdjacentHTML("afterend", html);
  else (directory.querySelector(".window-content") ?? directory).insertAdjacentHTML("afterbegin", html);
  directory.querySelector(".embate-heroes")?.addEventListener("click", onToolClick);
}

function offerHandedOut(actor: Actor.Implementation): void {
  if (actor.flags.embate?.madeFor === game.user.id && actor.isOwner && isBlank(actor)) void openMaker(actor);
}

export function registerMaker(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => void addTools(element));
  Hooks.on("createActor", offerHandedOut);
  Hooks.once("ready", () => game.actors.contents.forEach(offerHandedOut));
}
