import { existsSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { LANGUAGES } from "../../tools/languages.ts";
import { BOTH_GENERATIONS, GENERATIONS } from "../extent.ts";
import { openWorld } from "./shelf.ts";

const KINDS = ["rules", "encounters", "characters", "npcs", "items", "fights"];
const plain = (value) => JSON.parse(JSON.stringify(value));

function strings(value) {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);
}

// The languages differ only in their texts, so one of them stands for all on v13.
const generationsOf = (language) => (language === "en" ? BOTH_GENERATIONS : GENERATIONS);

describe.each(LANGUAGES.flatMap((language) => generationsOf(language).map((generation) => [language, generation])))(
  "the %s compendia on v%d",
  (language, generation) => {
    let world;
    const stored = (kind, code = language) => world.table.system.packs[`embate.${kind}-${code.toLowerCase()}`];
    beforeAll(async () => {
      world = await openWorld(generation, language);
    });

    test("hold everything, under the same ids as in English", () => {
      const counts = {};
      for (const { type } of KINDS.slice(2).flatMap((kind) => stored(kind))) counts[type] = (counts[type] ?? 0) + 1;
      expect(counts).toEqual({
        weapon: 15,
        skill: 18,
        spell: 13,
        class: 6,
        gear: 16,
        proficiency: 6,
        condition: 13,
        character: 4,
        npc: 14,
        encounter: 3,
      });
      const identity = ({ _id, system, items = [], pages = [] }) => [
        _id,
        system?.key,
        [...items, ...pages].map(identity),
      ];
      for (const kind of KINDS) expect(stored(kind).map(identity)).toEqual(stored(kind, "en").map(identity));
      expect(new Set(stored("items").map(({ system }) => system.key)).size).toBe(stored("items").length);
    });

    test("load with nothing dropped, clamped or invalid", async () => {
      for (const kind of KINDS) {
        for (const source of stored(kind)) {
          const document = await world.run(world.pack(kind).getDocument(source._id));
          // The unpacker adds an empty list for each kind of embedded document, whether or not the pack has any.
          const written = Object.entries(source).filter(([, value]) => value?.length !== 0);
          expect(plain(document.toObject()), source.name).toMatchObject(Object.fromEntries(written));
          for (const { _id, system, _stats } of [source, ...(source.items ?? [])]) {
            expect(_stats.coreVersion).toBe(world.table.system.manifest.compatibility.minimum);
            const prepared = _id === source._id ? document : document.items.get(_id);
            if (system) expect(plain({ ...prepared.system, parent: null }), prepared.name).toMatchObject(system);
          }
        }
      }
      expect([...world.narrator.errors, ...world.narrator.warnings]).toEqual([]);
    });

    test("have every image and resolve every link", async () => {
      const texts = strings(KINDS.map((kind) => stored(kind)));
      const images = texts.filter((text) => text.endsWith(".svg"));
      expect(new Set(images).size).toBe(106);
      expect(images.filter((path) => !existsSync(path.replace("systems/embate/", "dist/")))).toEqual([]);
      const links = texts.flatMap((text) => [...text.matchAll(/@UUID\[(.+?)\]\{(.*?)\}/g)]);
      expect(links.length).toBeGreaterThan(10);
      for (const [, uuid, label] of links) expect((await world.run(world.fromUuid(uuid)))?.name, uuid).toBe(label);
      for (const { name, _stats } of [...stored("characters"), ...stored("npcs")].flatMap(({ items }) => items))
        expect((await world.run(world.fromUuid(_stats.compendiumSource)))?.name).toBe(name);
      expect(texts.filter((text) => text.includes("href="))).toEqual([]);
    });

    test("let every weapon, skill, spell, consumable and feint be used", async () => {
      const { game, Actor, run } = world;
      const shelved = await run(world.pack("items").getDocuments());
      const items = shelved.filter(({ type }) => type !== "condition").map((item) => item.toObject());
      const user = await run(Actor.implementation.create({ name: "User", type: "character", items }));
      const usable = user.items.filter(
        ({ type, system }) =>
          (["weapon", "skill", "spell"].includes(type) && system.effect !== "passive") ||
          system.consumable ||
          system.feint,
      );
      expect(usable).toHaveLength(51);
      // An attack this strong cannot be dodged, and the target's defense cannot stop it.
      await run(user.update({ system: { attributes: { h: 20, f: 20, i: 20, m: 20 }, bonuses: { all: 20 } } }));

      for (const item of usable) {
        await run(user.update({ "system.resources.mana": { value: 9, max: 9 } }));
        const system = { hp: { value: 500, max: 999 }, reaction: "never" };
        const target = await run(Actor.implementation.create({ name: "Target", type: "npc", system }));
        const { feint, effect = "attack", grant, reload, reloadRound, rules } = item.system;
        const harms = rules.some((rule) => rule.on === "use" && rule.do === "damage");
        const left = () => (item.system.consumable ? item.system.quantity : item.system.uses?.value);
        const before = left();
        const command = feint ? { do: "feint", with: item.id } : { do: "use", item };
        expect(await run(game.system.api.send({ ...command, by: user, targets: [target] })), item.name).toMatchObject({
          ok: true,
        });
        expect(Math.sign(target.system.hp.value - 500), item.name).toBe(
          feint ? 0 : { attack: -1, heal: 1, utility: harms ? -1 : 0 }[effect],
        );
        expect(
          target.effects.contents.some(({ name }) => name === item.name),
          item.name,
        ).toBe(grant?.rounds > 0);
        if (before) expect(left(), item.name).toBe(before - 1);
        if (item.type === "weapon") expect(item.system.loaded, item.name).toBe(!reload && !reloadRound);
      }
      expect(world.narrator.errors).toEqual([]);
    });
  },
);

test("a player is shown every pack but the NPCs' and the encounters'", async () => {
  const { table, narrator } = await openWorld();
  const hidden = ({ scope }) => scope.game.packs.filter(({ visible }) => !visible).map(({ metadata }) => metadata.name);
  expect(hidden(await table.join("Player"))).toEqual(
    ["en", "pt-br", "ru"].flatMap((code) => [`npcs-${code}`, `encounters-${code}`, `fights-${code}`]),
  );
  expect(JSON.stringify(table.system.packs["embate.rules-en"])).not.toMatch(/Three encounters|embate\.npcs/);
  expect(hidden(narrator)).toEqual([]);
});

test("the translations of the rules have the same shape and mark the same rulings", () => {
  const shapeOf = (file) =>
    readFileSync(`docs/${file}`, "utf8")
      .split(/^(?=#+ )/m)
      .map((part) => ({
        level: part.indexOf(" "),
        rulings: part.split("◆").length - 1,
        rows: part.match(/^(\||-|\d\.) /gm)?.length,
        code: part.match(/`.+?`/g)?.sort(),
      }));
  for (const file of ["rules.pt-BR.md", "rules.ru.md"]) expect(shapeOf(file)).toEqual(shapeOf("rules.md"));
});
