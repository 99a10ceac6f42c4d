import { noteFightChange } from "../live.ts";
import { isBlank } from "../maker/save-hero.ts";
import { openGrowth } from "./growth-window.ts";
import { unseenAdvances } from "./news.ts";

function showNews(actor: Actor.Implementation): void {
  const isOwnHero = !game.user.isGM && actor.isOwner && !actor.isToken && !actor.pack;
  // A point spent on a blank hero would shut her out of the maker.
  if (isOwnHero && !isBlank(actor) && unseenAdvances(actor).length) void openGrowth(actor);
}

export function registerAdvancement(): void {
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.getProperty(changes, "system.advances")) showNews(actor);
  });
  // A level's items arrive after the level.
  Hooks.on("createItem", noteFightChange);
  Hooks.once("ready", () => game.actors.contents.forEach(showNews));
}
