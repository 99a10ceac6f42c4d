import { noteFightChange } from "../live.ts";
import { openGrowth } from "./growth-window.ts";
import { unseenAdvances } from "./news.ts";

function showNews(actor: Actor.Implementation): void {
  const isOwnHero = !game.user.isGM && actor.isOwner && !actor.isToken && !actor.pack;
  if (isOwnHero && unseenAdvances(actor).length) void openGrowth(actor);
}

export function registerAdvancement(): void {
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.getProperty(changes, "system.advances")) showNews(actor);
  });
  // A level's items arrive after the level.
  Hooks.on("createItem", noteFightChange);
  Hooks.once("ready", () => game.actors.contents.forEach(showNews));
}
