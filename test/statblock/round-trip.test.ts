import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { LOG_FORMATS } from "../../src/text/fight-log.ts";
import { LANGUAGES } from "../../tools/languages.ts";
import { openTable } from "../../tools/table/node/table.ts";

const USERS = [{ name: "Narrator", role: 4 }, { name: "Player" }];
const plain = (data) => JSON.parse(JSON.stringify(data));

async function openWorld(language = "en", generation = 14) {
  const table = await openTable({ generation, users: USERS });
  const { game, Actor, Item } = (await table.join("Narrator", { language })).scope;
  const { api } = game.system;
  return {
    table,
    game,
    api,
    create: (data) => table.run(Actor.implementation.create(data)),
    createItem: (data) => table.run(Item.implementation.create(data)),
    read: (text, type?) => table.run(api.importStatblocks(text, { type })),
  };
}

/** All but the notes, whose markup is not copied. Items are grouped by type on a sheet. */
function contentOf(actor) {
  const { name, system, items } = plain(actor.toObject());
  const carried = items.map(({ name, type, img, system }) => ({ name, type, img, system }));
  return { name, system: { ...system, notes: "" }, items: carried.toSorted((a, b) => a.type.localeCompare(b.type)) };
}

const AWKWARD = [
  "Name: Bo",
  "H3 F2 V5 I4 M1",
  "[b]",
  "**",
  "# ",
  "Skills",
  "|",
  "EMBATE1:",
  "Стойкость",
  "ç",
  "🌙",
  "- ",
  "\\",
  "a",
  " ",
  "[tr]",
  "[/tr]",
  "[*]",
  "<i>",
  "HP 5",
  "H,F,V,I,M",
  " has ",
];
const words = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join("").trim() || "a");
const rules = fc.constantFrom([], ...Object.values(RECIPES).map((recipe) => recipe.rules));
const pool = fc
  .tuple(fc.nat(9999), fc.integer({ min: 1, max: 9999 }))
  .map(([value, max]) => ({ value: value % (max + 1), max }));
const actors = fc.record({
  name: words,
  type: fc.constantFrom("npc", "character"),
  system: fc.record({
    attributes: fc.record({ h: fc.nat(99), f: fc.nat(99), v: fc.nat(99), i: fc.nat(99), m: fc.nat(99) }),
    hp: pool,
    resources: fc.record({ mana: pool, rage: pool }, { requiredKeys: [] }),
    ap: fc.record({ max: fc.nat(20) }),
    tags: fc.array(words, { maxLength: 2 }),
    purse: fc.nat(500),
    level: fc.integer({ min: 1, max: 999 }),
    xp: fc.nat(500),
    budgeted: fc.boolean(),
    advances: fc.constantFrom([], [{ id: "a", level: 2, cost: 10, hp: 2, points: 1, had: 12, items: [] }]),
    temperament: fc.record({ quarry: fc.constantFrom("weakest", "nearest"), flees: fc.constantFrom("never", "alone") }),
    rules,
    notes: fc
      .array(words, { maxLength: 3 })
      .map((lines) => lines.map((line) => `<p>${line.replaceAll("<", "&lt;")}</p>`).join("")),
  }),
  items: fc.array(
    fc.record({
      name: words,
      type: fc.constantFrom("weapon", "skill", "spell", "gear", "class", "proficiency"),
      system: fc.record({
        rules,
        formula: words,
        quantity: fc.nat(30),
        price: fc.nat(30),
        slot: fc.constantFrom("", "head"),
        spends: fc.record({ mana: fc.nat(9) }),
        bonuses: fc.record({ melee: fc.integer({ min: -3, max: 3 }) }),
      }),
    }),
    { maxLength: 4 },
  ),
});

describe.each(LANGUAGES)("in %s", (language) => {
  test("every ready-made actor comes back the same from one post of them all, in every format", async () => {
    const { table, game, api, read } = await openWorld(language, 13);
    const packs = ["characters", "npcs"].map((kind) => game.packs.get(`embate.${kind}-${language.toLowerCase()}`));
    const sources = (await table.run(Promise.all(packs.map((pack) => pack.getDocuments())))).flat();
    for (const format of LOG_FORMATS) {
      const copies = await read(sources.map((actor) => api.sheetText(actor, { format })).join("\n"));
      expect(copies.map(contentOf)).toEqual(sources.map(contentOf));
      expect(copies.map(({ system }) => system.notes)).toEqual(sources.map(({ system }) => system.notes));
      // The words alone still give the figures, and the items by their names.
      const bare = await read(sources.map((actor) => api.sheetText(actor, { format, code: false })).join("\n"));
      const outline = ({ name, system, items }) => [
        name,
        system.attributes,
        system.hp,
        items.map((item) => item.system.key),
      ];
      expect(bare.map(contentOf).map(outline)).toEqual(sources.map(contentOf).map(outline));
    }
  });

  test("any actor comes back the same, whatever its texts look like", async () => {
    const { api, create, read } = await openWorld(language);
    const property = fc.asyncProperty(actors, fc.constantFrom(...LOG_FORMATS), async (data, format) => {
      const actor = await create(plain(data));
      expect((await read(api.sheetText(actor, { format }))).map(contentOf)).toEqual([contentOf(actor)]);
    });
    await fc.assert(property, { seed: 20_262 + language.length + language.charCodeAt(0), numRuns: 60 });
  });
});

describe("a copied sheet", () => {
  const secret = '<p>Tall.</p><section class="secret"><p>A spy.</p></section>';
  const ANA = {
    name: "Ana",
    type: "character",
    system: { hp: { value: 7, max: 12 }, notes: secret },
    items: [
      {
        name: "Kick",
        type: "skill",
        system: { formula: "F + 1d6", rules: RECIPES.piercing.rules, description: secret },
      },
      { name: "Rope", type: "gear" },
    ],
  };

  test("is read as it was changed on the forum, and keeps its rules", async () => {
    const { api, create, read } = await openWorld();
    const text = api
      .sheetText(await create(ANA))
      .replace("7/12", "3/14")
      .replace("F + 1d6", "F + 2d6")
      .replace("- Rope", "- Lamp");
    const [{ system, items }] = (await read(text.replace(/[\w+/=]{70}/g, "$&\n"))).map(contentOf);
    expect(system.hp).toMatchObject({ value: 3, max: 14 });
    expect(items).toMatchObject([
      { name: "Lamp" },
      { name: "Kick", system: { formula: "F + 2d6", rules: RECIPES.piercing.rules } },
    ]);
    expect(await read(text.replace(/(?<=EMBATE1:).{9}/, ""))).toEqual([]);
  });

  test.each(LANGUAGES)(
    "takes a level, experience and purse that were changed on the forum, in %s",
    async (language) => {
      const { api, create, read } = await openWorld(language);
      const text = api.sheetText(await create({ ...ANA, system: { level: 41, xp: 42, purse: 43 } }));
      const [{ system }] = await read(text.replace(/(?<=: )4(?=\d$)/gm, "5"));
      expect(system).toMatchObject({ level: 51, xp: 52, purse: 53, notes: "" });
    },
  );

  test("has its items' sentences and no secrets, and is only for those who may read the sheet", async () => {
    const { table, api, create, read } = await openWorld();
    const ana = await create(ANA);
    const text = api.sheetText(ana);
    expect(text).toMatch(/- Kick \(F \+ 1d6, 1 AP\)\n {4}This attack .+\n {4}Tall\./);
    expect(text + JSON.stringify((await read(text))[0].toObject())).not.toContain("spy");
    const glimpsed = await create({ ...ANA, type: "npc", ownership: { default: 1 } });
    const { game } = (await table.join("Player")).scope;
    expect(game.system.api.sheetText(game.actors.get(ana.id))).toBe("");
    expect(game.actors.get(glimpsed.id).testUserPermission(game.user, "LIMITED")).toBe(true);
    expect(game.system.api.sheetText(game.actors.get(glimpsed.id))).toBe("");
  });
});

test("an imported character has its level, and is not held to the world's budget", async () => {
  const { read } = await openWorld();
  const [{ system }] = await read("Ana: H30 F20 V50 I40 M10\nLevel: 7", "character");
  expect(system).toMatchObject({ level: 7, budgeted: false, notes: "" });
});

test("names become the world's items or the compendia's, in any language", async () => {
  const { createItem, read } = await openWorld();
  await createItem({ name: "House sword", type: "weapon", system: { key: "sword", die: 12 } });
  await createItem({ name: "Uivo", type: "spell", system: { formula: "3d6" } });
  const [{ items }] = (await read("Ana: H3 F2 V5 I4 M1\nItens: кинжал, Espada, UIVO")).map(contentOf);
  expect(items).toMatchObject([
    { name: "Uivo", type: "spell", system: { formula: "3d6" } },
    { name: "Кинжал", system: { key: "dagger" } },
    { name: "Espada", system: { key: "sword", die: 12 } },
  ]);
});
