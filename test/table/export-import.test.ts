import { beforeAll, describe, expect, test } from "vitest";
import { exportDocument, importDocument } from "../../tools/table/shell/sidebar/document-json.ts";
import { openWorld } from "../packs/shelf.ts";

const stats = (coreVersion = "13.350", systemId = "embate", systemVersion = "0.1.0") => ({
  coreVersion,
  systemId,
  systemVersion,
  exportSource: { worldId: "home", uuid: "Actor.aaaaaaaaaaaaaaaa", coreVersion, systemId, systemVersion },
});

/** In the shape of Foundry v13's own exports, with fields that the table does not have. */
const fromFoundry = (name = "Conceição", item = "Espada de aço") => ({
  name,
  type: "npc",
  img: "icons/svg/mystery-man.svg",
  folder: "ffffffffffffffff",
  system: { attributes: { h: 4, f: 1, v: 2, i: 0, m: 0 }, hp: { value: 70, max: 80 } },
  prototypeToken: {
    name,
    texture: { src: "icons/svg/mystery-man.svg", anchorX: 0.5, fit: "contain", tint: "#ffffff" },
    bar2: { attribute: null },
    light: { alpha: 0.5, animation: { type: null } },
    sight: { enabled: false, range: null, angle: 360, color: null },
    detectionModes: [],
    ring: { enabled: false },
  },
  items: [
    { _id: "bbbbbbbbbbbbbbbb", name: item, type: "weapon", system: { die: 8 }, effects: [], folder: null, sort: 0 },
  ],
  effects: [
    {
      _id: "cccccccccccccccc",
      name: "Ward",
      type: "base",
      system: {},
      changes: [{ key: "system.bonuses.defense", mode: 2, value: "2", priority: null }],
      duration: { startTime: null, combat: null },
      origin: null,
      transfer: false,
      statuses: [],
    },
  ],
  flags: {},
  _stats: stats(),
  ownership: { default: 0 },
});
const json = (changes) => JSON.stringify({ ...fromFoundry(), ...changes });
const withoutStats = (document) =>
  JSON.parse(JSON.stringify(document, (key, value) => (["_stats", "ownership"].includes(key) ? undefined : value)));

describe.each([13, 14])("on v%i", (generation) => {
  let world;
  beforeAll(async () => void (world = await openWorld(generation)));
  const create = (kind, data) => world.run(world[kind].implementation.create({ name: "Blank", ...data }));
  async function load(entry, ...parts) {
    // The file is read in real time, which the table's clock does not wait for.
    const bytes = await new Blob(parts).arrayBuffer();
    return world.run(importDocument(entry, { size: bytes.byteLength, arrayBuffer: async () => bytes }, world));
  }

  test("every actor and item of the compendia comes back as it left", async () => {
    const blanks = { Actor: await create("Actor", { type: "npc" }), Item: await create("Item", { type: "gear" }) };
    const packs = world.game.packs.filter((pack) => pack.collection.endsWith("-ru") && pack.documentName in blanks);
    const sources = (await world.run(Promise.all(packs.map((pack) => pack.getDocuments())))).flat();
    expect(sources.length).toBeGreaterThan(100);
    for (const source of sources) {
      const blank = blanks[source.documentName];
      expect(await load(blank, exportDocument(source, world).text)).toBe(true);
      expect(withoutStats(blank)).toEqual({ ...withoutStats(source), _id: blank.id, folder: null, sort: 0 });
    }
    expect(world.narrator.errors).toEqual([]);
  });

  test("an export has Foundry's name and origin, and no id or owner", async () => {
    const actor = await create("Actor", { name: "Dona Иара?", type: "npc", items: [{ name: "Axe", type: "weapon" }] });
    const { fileName, text } = exportDocument(actor, world);
    const data = JSON.parse(text);
    const versions = { coreVersion: world.game.version, systemId: "embate", systemVersion: world.game.system.version };
    expect(fileName).toBe(`fvtt-Actor-dona-иара-${actor.id}.json`);
    expect(data._stats).toMatchObject({ ...versions, exportSource: { uuid: actor.uuid, ...versions } });
    expect(data.items[0]._stats).toMatchObject(versions);
    expect([data._id, data.sort, data.ownership]).toEqual([undefined, undefined, { default: 0 }]);
  });

  test("Foundry's file replaces an actor for everyone, but for its id, folder and owners", async () => {
    const player = await world.table.join("Player");
    const folder = await create("Folder", { type: "Actor" });
    const items = [{ name: "Old", type: "gear" }];
    const actor = await create("Actor", { type: "character", folder: folder.id, ownership: { default: 2 }, items });
    const { _id, ownership } = actor.toObject();
    await load(actor, json({ _id: "dddddddddddddddd" }));
    const stored = world.table.snapshot().documents.Actor.find((each) => each._id === _id);
    expect(stored).toMatchObject({ type: "npc", folder: folder.id, ownership, items: [{ name: "Espada de aço" }] });
    for (const seen of [actor, player.scope.game.actors.get(_id)]) {
      expect(withoutStats(seen)).toEqual(withoutStats(stored));
      expect([seen.items.size, seen.system.hp.value, seen.system.bonuses.defense]).toEqual([1, 70, 2]);
    }
    expect([...world.narrator.errors, ...player.errors]).toEqual([]);
    player.drop();
  });

  const cyrillic = (text) => Buffer.from([...text].map((c) => c.charCodeAt(0) - (c > "\x7f" ? 0x350 : 0)));
  test.each([
    ["UTF-8 with a mark", "Стражник", "Меч", (text) => `\ufeff${text}`],
    ["UTF-16", "Стражник", "Меч", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", "Стражник", "Меч", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Windows-1252", "Conceição", "Espada de aço", (text) => Buffer.from(text, "latin1")],
    ["Windows-1251", "Стражник", "Меч", cyrillic],
    ["UTF-8 with one accent", "Zoë", "Sword", (text) => text],
  ])("a file saved again as %s keeps its letters", async (_how, name, item, encode) => {
    const actor = await create("Actor", { type: "npc" });
    await load(actor, encode(JSON.stringify(fromFoundry(name, item), null, 2).replaceAll("\n", "\r\n")));
    expect([actor.name, actor.items.contents[0].name]).toEqual([name, item]);
  });

  const [sword] = fromFoundry().items;
  test.each([
    ["fileNotJson", "", ""],
    ["fileNotJson", "", json().slice(0, 200)],
    ["fileNotJson", "", "\x89PNG\0\0\0"],
    ["fileTooLarge", "5", " ".repeat(5_000_001)],
    ["fileNotExport", "", `[${json()}]`],
    ["fileNotExport", "", '{"name":"embate","type":"module"}'],
    ["fileOfSystem", "dnd5e", json({ _stats: stats("13.350", "dnd5e", "5.3.3") })],
    ["fileOfSystem", "pf2e", json({ _stats: undefined, flags: { exportSource: { system: "pf2e" } } })],
    ["fileNewer", "Embate 99.0.0", json({ _stats: stats("13.350", "embate", "99.0.0") })],
    ["fileNewer", `Foundry ${generation + 1}.360`, json({ _stats: stats(`${generation + 1}.360`) })],
    ["fileOfItem", "", JSON.stringify(sword)],
    ["fileOfType", "vehicle", json({ type: "vehicle" })],
    ["fileInvalid", "name", json({ name: "" })],
    ["fileInvalid", "attributes", json({ system: { attributes: { h: "many" } } })],
    ["fileInvalid", "Espada de aço", json({ items: [{ ...sword, type: "feat" }] })],
    ["fileInvalid", "Item: null", json({ items: [null] })],
    ["fileInvalid", "items", json({ items: "sword" })],
    ["fileRepeats", sword._id, json({ items: [sword, sword] })],
  ])("a wrong file changes nothing: %s %s", async (word, detail, text) => {
    const actor = await create("Actor", { type: "npc" });
    const before = world.table.snapshot();
    await expect(load(actor, text)).rejects.toMatchObject({ word, detail: expect.stringContaining(detail) });
    expect(world.table.snapshot()).toEqual(before);
  });
});
