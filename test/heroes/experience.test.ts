import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { idOf } from "../../src/packs/entries.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";
import { pointsOf } from "../../src/rules/heroes/points.ts";
import { openTable } from "../../tools/table/node/table.ts";
import { Fight, GENERATIONS, openFight } from "../referee/support.ts";

const award = (f, amount, ...names) =>
  f.send(f.gm, { do: "experience", targets: (names.length ? names : ["Ana"]).map(f.id), amount });

function state(f, name = "Ana") {
  const { level, xp, hp } = f.actor(name).system;
  return `level ${level}, xp ${xp}, hp ${hp.value}/${hp.max}`;
}

function points({ system }) {
  return pointsOf(rulesOf("combined"), system.toObject());
}

/** Ana's class gives a world's item and the compendium's at level 2, and at level 3 a spell that she knows and a potion. */
async function withClass(generation) {
  const f = await openFight(generation, { start: false });
  const make = (name, type) => f.run(f.gm.scope.Item.create({ name, type }));
  const [charm, blast, potion] = [
    await make("Charm", "gear"),
    await make("Blast", "spell"),
    await make("Potion", "gear"),
  ];
  const grants = [
    { level: 2, uuid: charm.uuid, name: "Charm" },
    { level: 2, uuid: `Compendium.embate.items-en.Item.${idOf("first-aid")}`, name: "First aid" },
    { level: 3, uuid: blast.uuid, name: "Blast" },
    { level: 3, uuid: potion.uuid, name: "Potion" },
  ];
  await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [{ name: "Knight", type: "class", system: { grants } }]));
  const had = f.actor("Ana").items.map(({ id }) => id);
  return {
    f,
    charm,
    gained: () => f.actor("Ana").items.contents.flatMap(({ id, name }) => (had.includes(id) ? [] : name)),
  };
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  it("one card gives several heroes levels, hit points and items, and Undo takes them back", async () => {
    const { f, gained } = await withClass(generation);
    const card = await award(f, 24, "Ana", "Bia");
    expect([state(f), state(f, "Bia"), f.cards.length]).toEqual([...Array(2).fill("level 3, xp 4, hp 16/16"), 1]);
    expect(gained()).toEqual(["Charm", "First aid", "Potion"]);
    // Using an item, or taking it off, is no change to it.
    await f.run(f.item("Ana", "First aid").update({ "system.uses.value": 0, sort: 5 }));
    await f.run(f.item("Ana", "Charm").update({ "system.equipped": false }));
    await f.undo(card);
    expect([state(f), state(f, "Bia")]).toEqual(Array(2).fill("level 1, xp 0, hp 12/12"));
    expect([gained(), f.actor("Ana").system.advances]).toEqual([[], []]);
  });

  it.each(["renamed", "stacked", "enchanted"])(
    "Undo keeps an item that was %s, and the wounds taken since",
    async (how) => {
      const { f, gained } = await withClass(generation);
      const card = await award(f, 10);
      const charm = f.actor("Ana", f.player).items.getName("Charm");
      if (how === "enchanted") await f.run(charm.createEmbeddedDocuments("ActiveEffect", [{ name: "Luck" }]));
      else await f.run(charm.update(how === "renamed" ? { name: "Charm!" } : { "system.quantity": 2 }));
      await f.send(f.gm, { do: "damage", targets: [f.id("Ana")], amount: 5 });
      await f.undo(card);
      expect([state(f), gained()]).toEqual(["level 1, xp 0, hp 7/12", [charm.name]]);
    },
  );
});

it("one award gives a skill once, and gear each time, however often the classes list them", async () => {
  const { f, gained } = await withClass(14);
  const [charm, firstAid] = f.item("Ana", "Knight").system.toObject().grants;
  const grants = [charm, firstAid, { ...firstAid, level: 3 }];
  await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [{ name: "Monk", type: "class", system: { grants } }]));
  await award(f, 20);
  expect(gained()).toEqual(["Monk", "Charm", "First aid", "Charm", "Potion"]);
});

it("awards undone in any order leave what the others add up to", async () => {
  const f = await openFight(14, { start: false });
  const amounts = [7, 5, 6];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const cards = [];
    for (const amount of amounts) cards.push(await award(f, amount));
    let total = 18;
    for (const index of order) {
      await f.undo(cards[index]);
      total -= amounts[index];
      const hp = total < 10 ? 12 : 14;
      expect(state(f), order).toBe(`level ${total < 10 ? 1 : 2}, xp ${total % 10}, hp ${hp}/${hp}`);
    }
  }
});

it("a level raises nobody, and losing it puts nobody Down", async () => {
  const f = await openFight(14, { start: false });
  const damage = (name, amount) => f.send(f.gm, { do: "damage", targets: [f.id(name)], amount });
  await damage("Bia", 12);
  const card = await award(f, 10, "Ana", "Bia");
  expect(state(f, "Bia")).toBe("level 2, xp 0, hp 0/14");
  await damage("Ana", 13);
  await f.undo(card);
  expect([state(f), state(f, "Bia")]).toEqual(["level 1, xp 0, hp 1/12", "level 1, xp 0, hp 0/12"]);
});

it("each option can be changed or switched off, and Undo takes what the level gave then", async () => {
  const f = await openFight(14, { start: false });
  await f.set("options", { levelXp: 0 });
  await award(f, 50, "Bia");
  expect(state(f, "Bia")).toBe("level 1, xp 50, hp 12/12");
  await f.set("options", { levelXp: 3, levelHp: 5, levelPoints: 2 });
  const card = await award(f, 4);
  await f.set("options", { levelHp: 0, levelPoints: 0 });
  await award(f, 9);
  expect([state(f), points(f.actor("Ana")).left]).toEqual(["level 3, xp 0, hp 17/17", 9]);
  await f.undo(card);
  expect(state(f)).toBe("level 2, xp 6, hp 17/17");
});

it("Undo leaves a level that was typed since, and an effect's hit points are never stored", async () => {
  const f = await openFight(13, { start: false });
  const changes = [{ key: "system.hp.max", mode: 2, value: "5" }];
  await f.run(f.actor("Ana").createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", changes }]));
  const card = await award(f, 12);
  expect(f.actor("Ana").system.toObject().hp).toMatchObject({ value: 14, max: 14 });
  await f.run(f.actor("Ana").update({ "system.level": 5 }));
  await f.undo(card);
  expect(state(f)).toBe("level 5, xp 0, hp 14/19");
});

it("an item that is gone is marked as not saved, and the rest is given", async () => {
  const { f, charm, gained } = await withClass(14);
  await f.run(charm.delete());
  const card = await award(f, 10);
  await f.table.advance(10_000);
  const [{ events, unwritten }] = f.card(card).system.steps;
  expect([gained(), unwritten.map((index) => events[index].name)]).toEqual([["First aid"], ["Charm"]]);
});

it("only a narrator awards, and only a whole amount above 0", async () => {
  const f = await openFight(14, { start: false });
  const command = { do: "experience", targets: [f.id("Ana")], amount: 5 };
  expect((await f.send(f.player, command)).reason).toBe("narrator-only");
  for (const amount of [0, -1, 1.5, "5", 1e6]) expect((await award(f, amount)).reason).toBe("malformed");
  expect(state(f)).toBe("level 1, xp 0, hp 12/12");
});

describe("the budget", () => {
  it.each([1, 2])("marks nobody in the saved world of format %i, where a level still gives a point", async (format) => {
    const world = JSON.parse(readFileSync(`test/fixtures/worlds/format-${format}.json`, "utf8"));
    const f = new Fight(await openTable({ generation: 13, world }));
    f.gm = await f.join("Narrator");
    const strict = rulesOf("combined", { attributeBudget: 1, attributeCap: 1 });
    for (const stored of world.documents.Actor) {
      const system = f.game.actors.get(stored._id).system.toObject();
      expect(system).toMatchObject({ ...stored.system, level: 1, xp: 0 });
      expect(pointsOf(strict, system)).toMatchObject({ over: 0, left: 0, pastCap: [] });
    }
    await f.run(f.actor("Ana").update({ "system.attributes.h": 20 }));
    await award(f, 10);
    expect(points(f.actor("Ana"))).toMatchObject({ over: 0, left: 1, pastCap: [] });
  });

  it("is for a character that starts blank, and not for an NPC, an import or a ready-made one", async () => {
    const f = await openFight(14, { start: false });
    await f.run(f.api().importStatblocks("Ogre H9 F9 V9 I1 M1 HP 30", { type: "character" }));
    const pack = f.game.packs.get("embate.characters-en");
    await f.run(f.game.actors.importFromCompendium(pack, idOf("iara")));
    for (const actor of f.game.actors.contents) await f.run(actor.update({ "system.attributes.h": 9 }));
    expect(Object.fromEntries(f.game.actors.map((actor) => [actor.name, points(actor).over]))).toEqual({
      Ana: 1,
      Bia: 1,
      "Traitor Captain": 0,
      Ogre: 0,
      Iara: 0,
    });
  });
});

it("blank heroes go once to each player who has no character", async () => {
  const f = new Fight(
    await openTable({ generation: 14, users: [{ name: "Narrator", role: 4 }, { name: "Ivo" }, { name: "Eva" }] }),
  );
  f.gm = await f.join("Narrator");
  await f.run(Promise.all([f.api().handOutHeroes(), f.api().handOutHeroes()]));
  const owners = f.game.actors.map((actor) =>
    f.game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")),
  );
  expect(owners.map((users) => users.map(({ character }) => character.name))).toEqual([["Ivo"], ["Eva"]]);
});
