import { describe, expect, test } from "vitest";
import { openWorld } from "./shelf.ts";

const contents = ({ actors, combats, folders, messages }) =>
  [actors, combats, folders, messages].map((collection) => [...collection.contents].map(({ id }) => id));

test.each([
  [13, "en", "combined", "Iara"],
  [14, "pt-BR", "classic", "Iara"],
  [14, "ru", "tactical", "Иара"],
])(
  "on v%d in %s under %s, the demo is ready for an attack and goes without a trace",
  async (generation, language, ruleset, name) => {
    const { game, run, narrator, Actor, Combat } = await openWorld(generation, language);
    const { api } = game.system;
    await run(game.settings.set("embate", "ruleset", ruleset));
    const own = await run(Actor.implementation.create({ name, type: "character" }));
    await run(Combat.implementation.create({ scene: null }));
    await run(api.test({ by: own, test: "h" }));
    const before = contents(game);

    expect(await run(Promise.all([api.setUpDemo(), api.setUpDemo()]))).toEqual([true, true]);
    expect(contents(game).map((ids, index) => ids.length - before[index].length)).toEqual([3, 1, 1, 1]);
    const { combatant, turns, round } = game.combats.active;
    expect([round, combatant.name]).toEqual([1, name]);
    const foe = turns.find(
      ({ actorId, system }) => actorId !== combatant.actorId && system.place === combatant.system.place,
    );
    const item = combatant.actor.items.find(({ type }) => type === "weapon");
    expect(await run(api.use({ by: combatant.actor, item, targets: [foe] }))).toMatchObject({ ok: true });
    expect(api.waiting()).toHaveLength(0);

    expect(await run(api.removeDemo())).toBe(true);
    expect(contents(game)).toEqual(before);
    expect(narrator.errors).toEqual([]);
    expect(narrator.notifications.filter(({ type }) => type !== "info")).toEqual([]);
  },
);

test("a demo whose fight has ended starts again with the same actors, rested", async () => {
  const { game, run, narrator } = await openWorld();
  await run(game.system.api.setUpDemo());
  const hero = game.actors.getName("Iara");
  await run(game.system.api.damage({ targets: [hero], amount: 99 }));
  await run(game.combats.active.delete());
  await run(game.system.api.setUpDemo());
  expect(game.actors.size).toBe(3);
  expect(game.combats.active.combatant.actorId).toBe(hero.id);
  expect(hero.system.hp.value).toBe(hero.system.hp.max);
  expect(narrator.errors).toEqual([]);
});

test("a player can neither set up the demo nor remove it", async () => {
  const { table, game, run } = await openWorld();
  const player = await table.join("Player");
  const { api } = player.scope.game.system;
  expect(await run(api.setUpDemo())).toBe(false);
  expect(game.actors.size).toBe(0);
  await run(game.system.api.setUpDemo());
  expect(await run(api.removeDemo())).toBe(false);
  expect(game.actors.size).toBe(3);
  expect(player.notifications.map(({ message }) => message)).toEqual(Array(2).fill("Only the narrator can do that."));
});

const names = (game) => game.actors.map(({ name }) => name).sort((a, b) => a.localeCompare(b));

/** Each makes the hero the narrator's own. */
const ADOPTIONS = {
  renamed: ({ hero }) => hero.update({ name: "Mine" }),
  "given to a player": ({ hero, game }) => hero.update({ ownership: { [game.users.getName("Player").id]: 3 } }),
  "chosen as a character": ({ hero, game }) => game.users.getName("Player").update({ character: hero.id }),
  "given notes": ({ hero }) => hero.update({ "system.notes": "<p>Mine</p>" }),
  "given an item": ({ hero }) => hero.createEmbeddedDocuments("Item", [{ type: "gear", name: "Rope" }]),
  "given a better sword": ({ hero }) => hero.items.getName("Sword").update({ "system.die": 12 }),
  "moved out of the folder": ({ hero }) => hero.update({ folder: null }),
  "put on a map": ({ hero, Scene }) => Scene.create({ name: "Inn", tokens: [{ actorId: hero.id, actorLink: true }] }),
  "put into another fight": ({ hero, Combat }) => Combat.create({ scene: null, combatants: [{ actorId: hero.id }] }),
};

describe.each(["this release", "the first release"])("of a demo set up by %s", (release) => {
  test.each(Object.keys(ADOPTIONS))("a hero who was %s stays, and a new demo leaves her alone", async (how) => {
    const world = await openWorld();
    const { game, run, narrator } = world;
    await run(game.system.api.setUpDemo());
    if (release === "the first release") for (const actor of game.actors) await run(actor.unsetFlag("embate", "made"));
    const hero = game.actors.getName("Iara");
    await run(ADOPTIONS[how]({ ...world, hero }));
    await run(hero.update({ "system.hp.value": 3 }));
    await run(game.system.api.setUpDemo());
    expect([game.actors.size, hero.system.hp.value]).toEqual([4, 3]);
    await run(game.system.api.removeDemo());
    expect(game.actors.map(({ id }) => id)).toEqual([hero.id]);
    expect(narrator.notifications.at(-1).message).toContain(`changed or in use: ${hero.name}.`);
    expect(narrator.errors).toEqual([]);
  });
});

test("copies and duplicates of a demo NPC are not the demo's, and keep its folder", async () => {
  const { game, run, Actor } = await openWorld();
  await run(game.system.api.setUpDemo());
  const goblin = game.actors.getName("Goblin slinger");
  await run(Actor.create({ ...goblin.toObject(), _id: null }));
  const fight = await run(game.system.api.startFight({ actors: [{ actor: goblin, count: 2 }] }));
  await run(game.system.api.removeDemo());
  expect(names(game)).toEqual(["Goblin slinger", "Goblin slinger 1", "Goblin slinger 2"]);
  expect([game.actors.has(goblin.id), game.combats.size, game.folders.size]).toEqual([false, 1, 2]);
  expect(game.combats.has(fight.id)).toBe(true);
});

test("the cards go even if one of the demo's actors was deleted by hand", async () => {
  const { game, run } = await openWorld();
  const before = contents(game);
  await run(game.system.api.setUpDemo());
  await run(game.combats.active.delete());
  const goblin = game.actors.getName("Goblin slinger");
  await run(game.system.api.test({ by: goblin, test: "h" }));
  await run(goblin.delete());
  await run(game.system.api.removeDemo());
  expect(contents(game)).toEqual(before);
});

test("a real fight keeps the players' tracker and chat while the demo comes and goes", async () => {
  const { table, game, run, Actor } = await openWorld();
  const { scope } = await table.join("Player");
  const own = await run(Actor.create({ name: "Ana", type: "character" }));
  const fight = await run(game.system.api.startFight({ actors: [own] }));
  await run(fight.startCombat());
  const seen = () => [scope.game.combats.active.id, scope.game.messages.filter((card) => card.isContentVisible).length];
  const before = seen();
  await run(game.system.api.setUpDemo());
  expect([game.combats.size, ...seen()]).toEqual([2, ...before]);
  await run(game.system.api.removeDemo());
  expect([game.combats.size, ...seen()]).toEqual([1, ...before]);
});
