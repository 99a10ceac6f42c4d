// A player usually may not create actors, so the narrator gives her a blank one to fill in.
import { formatList, t } from "../i18n.ts";
import { mayNarrate } from "../narrator/checks.ts";
import { notify } from "../notices.ts";
import { ownedBy } from "./save-hero.ts";

function hasCharacter(user: User.Implementation): boolean {
  return game.actors.some((actor) => actor.type === "character" && actor.testUserPermission(user, "OWNER"));
}

async function handOut(): Promise<Actor.Implementation[]> {
  const players = game.users.filter((user) => !user.isGM && !hasCharacter(user));
  const heroes: Actor.Implementation[] = [];
  for (const player of players) {
    const flags = { embate: { madeFor: player.id } };
    const hero = await Actor.implementation.create({
      type: "character",
      name: player.name,
      ownership: ownedBy(player),
      flags,
    });
    if (hero) heroes.push(hero);
    if (hero && !player.character) await player.update({ character: hero.id });
  }
  const names = formatList(heroes.map(({ name }) => name));
  notify("info", t(players.length ? "EMBATE.Maker.handedOut" : "EMBATE.Maker.allHaveOne", { names }));
  return heroes;
}

/** One at a time, so that a second click finds the first one's heroes. */
let lastHandOut: Promise<unknown> = Promise.resolve();

/** Gives a blank character to each player who owns none. */
export async function handOutHeroes(): Promise<Actor.Implementation[]> {
  if (!mayNarrate()) return [];
  const done = lastHandOut.then(handOut);
  lastHandOut = Promise.allSettled([done]);
  return done;
}
