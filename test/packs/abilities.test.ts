// The compendia's abilities on the practice table.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { TAGS } from "../../src/packs/entries.ts";
import { LANGUAGES } from "../../tools/languages.ts";
import { GENERATIONS } from "../extent.ts";
import { openWorld } from "./shelf.ts";

async function importActor({ game, Actor, open, run }, pack, key, system = {}) {
  const actor = await run(Actor.implementation.create(game.actors.fromCompendium(await open(pack, key))));
  await run(actor.update({ system }));
  return actor;
}

const conditionsIn = ({ items }) => items.filter(({ type }) => type === "condition").map(({ system }) => system.key);

describe.each(LANGUAGES)("in %s", (language) => {
  const { Status, Recipe, Editor } = JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).EMBATE;

  test("conditions are named as in the interface, and the undead carry every language's tag", async () => {
    const { pack, run, open } = await openWorld(14, language);
    const conditions = (await run(pack("items").getDocuments())).filter(({ type }) => type === "condition");
    const { down: _down, hidden: _hidden, ...names } = { ...Status, ...Recipe.Condition };
    expect(Object.fromEntries(conditions.map(({ name, system }) => [system.key, name]))).toEqual(names);

    expect(TAGS.undead[language]).toBe(Editor.undeadTag);
    expect((await open("items", "blessed-mace")).system.rules[0].if[0].tag).toBe(Editor.undeadTag);
    for (const key of ["skeleton", "ash-king"])
      expect([...(await open("npcs", key)).system.tags]).toEqual(expect.arrayContaining(Object.values(TAGS.undead)));
  });
});

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("Cursed comes into the world once, with the first actors that name it", async () => {
    const { game, Actor, open, run, table, narrator } = await openWorld(generation);
    await table.join("Second narrator");
    await run(Actor.implementation.create(game.actors.fromCompendium(await open("npcs", "bandit"))));
    expect(conditionsIn(game)).toEqual([]);
    const cultist = game.actors.fromCompendium(await open("npcs", "cultist"));
    await run(Actor.implementation.createDocuments([cultist, cultist]));
    expect(conditionsIn(game)).toEqual(["cursed"]);
    expect(game.items.contents[0]._source.folder).toBeNull();
    expect(narrator.errors).toEqual([]);
  });

  test("Play NPC turn curses with mana, attacks twice, and cures the curse", async () => {
    const world = await openWorld(generation);
    const { game, run, narrator, Combat } = world;
    await run(game.settings.set("embate", "ruleset", "classic"));
    // The hero cannot pass the curse's test, and outlasts the round.
    const system = { reaction: "never", hp: { value: 99, max: 99 }, bonuses: { i: -9 } };
    const hero = await importActor(world, "characters", "iara", system);
    const cultist = await importActor(world, "npcs", "cultist");
    const king = await importActor(world, "npcs", "ash-king", { resources: { mana: { value: 0 } } });
    const friar = await importActor(world, "characters", "bento", system);
    const priest = await run(world.Actor.implementation.create({ ...friar.toObject(), _id: null, type: "npc" }));
    const combatants = [cultist, king, priest, hero].map(({ id }, index) => ({
      actorId: id,
      initiative: 9 - index,
      system: { side: index < 2 ? "enemy" : "party" },
    }));
    const combat = await run(Combat.implementation.create({ active: true, scene: null, combatants }));
    await run(combat.startCombat());
    const playTurn = async () => {
      const { cards } = await run(game.system.api.playNpcTurn(combat));
      return cards.length;
    };
    const cursed = () => [hero, priest].filter(({ statuses }) => statuses.has("cursed")).length;

    await playTurn();
    expect([cursed(), cultist.system.resources.mana.value]).toEqual([1, 0]);
    expect(await playTurn()).toBe(2);
    await playTurn();
    expect(cursed()).toBe(0);
    expect(narrator.errors).toEqual([]);
  });
});
