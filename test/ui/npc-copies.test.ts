import { expect, test } from "vitest";
import { openWorld } from "../packs/shelf.ts";

async function fightWithCopies(gear = []) {
  const world = await openWorld();
  const { game, run, Actor } = world;
  const effects = [{ name: "Fury" }];
  const items = [
    { type: "weapon", name: "Bite", effects, system: { rules: [{ do: "bonus", to: "melee", value: 1 }] } },
    ...gear,
  ];
  const wolf = await run(Actor.create({ name: "Wolf", type: "npc", items, effects }));
  const fight = await run(game.system.api.startFight({ actors: [{ actor: wolf, count: 4 }] }));
  /** Ends the fight, agrees to the question, and returns it. */
  const end = async (meanwhile = async () => {}) => {
    let question = "";
    world.foundry.applications.api.DialogV2.confirm = async ({ content }) => {
      question = content;
      await meanwhile();
      return true;
    };
    await run(fight.delete());
    return question;
  };
  const names = () => game.actors.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  return { ...world, fight, end, names, named: (name) => game.actors.getName(name) };
}

test("the question names each copy that goes, and changed copies stay", async () => {
  const { game, run, end, names, named } = await fightWithCopies();
  await run(game.system.api.damage({ targets: [named("Wolf 1")], amount: 99 }));
  await run(named("Wolf 1").items.getName("Bite").update({ "system.equipped": false }));
  await run(named("Wolf 2").update({ name: "<b>Fang" }));
  const question = await end(() => named("Wolf 3").update({ "system.purse": 9 }));
  expect(question.match(/(?<=<li>)[^<]+/g).sort((a, b) => a.localeCompare(b))).toEqual(["Wolf 1", "Wolf 3", "Wolf 4"]);
  expect(question).toContain("changed or in use: &lt;b&gt;Fang.");
  expect(names()).toEqual(["<b>Fang", "Wolf", "Wolf 3"]);
  expect(game.folders.size).toBe(1);
});

test("a duplicate of a copy stays, in the folder or out of it, and can be multiplied", async () => {
  const { game, run, Actor, end, names, named } = await fightWithCopies();
  const data = { ...named("Wolf 1").toObject(), _id: null };
  const alpha = await run(Actor.create({ ...data, name: "Alpha", folder: null }));
  const twin = await run(Actor.create(data));
  await end();
  expect(names()).toEqual(["Alpha", "Wolf", "Wolf 1"]);
  const next = await run(game.system.api.startFight({ actors: [alpha, twin].map((actor) => ({ actor, count: 2 })) }));
  expect(next.combatants.size).toBe(4);
});

test("a copy stays if only a rule's number or an effect was edited", async () => {
  const { run, end, names, named } = await fightWithCopies();
  const bite = (name) => named(name).items.getName("Bite");
  await run(bite("Wolf 1").update({ "system.rules": [{ do: "bonus", to: "melee", value: 3 }] }));
  await run(named("Wolf 2").effects.getName("Fury").update({ description: "Since the full moon" }));
  await run(bite("Wolf 3").effects.getName("Fury").update({ name: "Rabies" }));
  await end();
  expect(names()).toEqual(["Wolf", "Wolf 1", "Wolf 2", "Wolf 3"]);
});

test("the question names the loot that would go, and a copy whose loot is open stays", async () => {
  const { game, run, end, names, named } = await fightWithCopies();
  await run(game.system.api.damage({ targets: [named("Wolf 1"), named("Wolf 2")], amount: 99 }));
  await run(game.system.api.openLoot(named("Wolf 1")));
  expect(await end()).toContain("This would be deleted too: Bite.");
  expect(names()).toEqual(["Wolf", "Wolf 1"]);
});

test("a copy stays if a gift joined its stack, and what one fled with is no loot", async () => {
  const rope = { type: "gear", name: "Rope", system: { quantity: 2 } };
  const { game, run, Actor, fight, end, names, named } = await fightWithCopies([rope]);
  const { api } = game.system;
  const ana = await run(Actor.create({ name: "Ana", type: "character", items: [rope] }));
  const give = (name) => run(api.give({ by: ana, targets: [named(name)], item: ana.items.contents[0], amount: 1 }));
  await give("Wolf 1");
  await run(api.undo({ card: (await give("Wolf 2")).card }));
  await run(fight.startCombat());
  expect((await run(api.flee({ by: named("Wolf 3"), ruling: { overrule: true } }))).ok).toBe(true);
  expect(await end()).not.toContain("deleted too");
  expect(names()).toEqual(["Ana", "Wolf", "Wolf 1"]);
});
