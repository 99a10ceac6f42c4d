// The practice table's world on the disk. Real kills are in test/cli/command.test.ts.
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { npmArguments, tableOptions } from "../../tools/cli/table.ts";
import { startTable } from "../../tools/table/host/start-table.ts";
import { openSocketTab } from "./socket-tab.ts";

const root = fs.mkdtempSync(path.join(tmpdir(), "embate-worlds-"));
const ANA = "Ana0000000000000";
const running = new Set();
let folder, file;

beforeEach(() => {
  vi.stubEnv("LC_ALL", "C");
  folder = path.join(fs.mkdtempSync(path.join(root, "test-")), "мой мир");
  file = path.join(folder, "world.json");
});
afterEach(async () => {
  vi.restoreAllMocks();
  for (const table of running) await table.close();
});
afterAll(() => fs.rmSync(root, { recursive: true }));

async function start(options = {}) {
  const table = await startTable({ port: 0, generation: 14, dist: "test/table/fixture", folder, ...options });
  const tab = await openSocketTab(table.url, options.language);
  const opened = { ...table, ...tab, close: () => running.delete(opened) && table.close() };
  running.add(opened);
  return opened;
}

const rename = (table, name) => table.write("update", "Actor", [{ _id: ANA, name }]);
const nameIn = ({ documents }) => documents.Actor[0].name;
const names = (from = folder) => fs.readdirSync(from).filter((name) => ![".lock", "old"].includes(name));
const files = (from = folder) => names(from).map((name) => [name, fs.readFileSync(path.join(from, name), "latin1")]);
const journal = () => path.join(folder, JSON.parse(fs.readFileSync(file, "utf8")).journal);
const edited = (changes) => (text) => JSON.stringify({ ...JSON.parse(text), ...changes });
const rewrite = (target, edit) => fs.writeFileSync(target, edit(fs.readFileSync(target, "utf8")));
const copyIn = ({ report }) => /(\/|\w:\\).*$/.exec(report.split("\n")[2])[0];

/** Leaves the files as a kill would after these renames: with a journal. */
async function playAndDie(renames, options = {}) {
  const table = await start(options);
  for (const name of renames) await rename(table, name);
  await options.play?.(table);
  const left = files();
  await table.close();
  for (const [name, text] of left) fs.writeFileSync(path.join(folder, name), text, "latin1");
}

test("a stopped table leaves one file, says where, and opens it again", async () => {
  const first = await start();
  expect(first.report).toContain(`A new world is saved, as it changes, in ${folder}`);
  await rename(first, "Аня");
  await first.write("create", "Item", [{ name: "Axe" }], { parents: [["Actor", ANA]] });
  await first.write("delete", "Actor", [{ _id: "Bruno00000000000" }]);
  const { documents } = await openSocketTab(first.url);
  expect(documents.Actor).toMatchObject([{ name: "Аня", items: [{}, { name: "Axe" }] }]);
  await first.close();
  expect(names()).toEqual(["world.json"]);
  const second = await start();
  expect(second.report).toContain(`open again, and is saved in ${folder}`);
  expect(second.documents).toEqual(documents);
});

test("a change costs a line, until the lines outgrow the world", async () => {
  const table = await start();
  const cards = Array.from({ length: 2000 }, () => ({ system: { text: "x".repeat(1000) } }));
  await table.write("create", "ChatMessage", cards);
  await rename(table, "Folded");
  const world = fs.readFileSync(file, "utf8");
  expect(JSON.parse(world).world.documents.ChatMessage).toHaveLength(2000);
  expect(fs.statSync(journal()).size).toBeLessThan(200);
  await table.write("create", "ChatMessage", cards.slice(0, 1200));
  await rename(table, "Not folded");
  expect(fs.readFileSync(file, "utf8") === world).toBe(true);
});

test("what was written to an unlocked compendium is kept", async () => {
  const pack = "embate.items-en";
  const first = await start({ dist: "dist" });
  const value = JSON.stringify({ [pack]: { locked: false } });
  await first.write("create", "Setting", [{ key: "core.compendiumConfiguration", value }]);
  await first.write("create", "Item", [{ name: "Mine" }], { pack });
  await first.close();
  const { packIndexes } = await start({ dist: "dist" });
  expect(packIndexes[pack]).toMatchObject([...first.packIndexes[pack], { name: "Mine" }]);
});

test.each(['{"wri', '{"write":{"action":"upd', "\0\0\0"])("a last line cut to %j is left out", async (rest) => {
  await playAndDie(["One"]);
  fs.appendFileSync(journal(), rest);
  await playAndDie(["Two"], { play: (table) => expect(nameIn(table)).toBe("One") });
  expect(nameIn(await start())).toBe("Two");
});

test("a journal that is deleted while the table runs loses nothing", async () => {
  const play = async (table) => {
    fs.rmSync(journal());
    await table.write("create", "Item", [{ name: "Axe" }]);
  };
  await playAndDie(["One"], { play });
  const table = await start();
  expect([nameIn(table), table.documents.Item[0].name]).toEqual(["One", "Axe"]);
});

test("a journal that was folded but not yet deleted is not played twice", async () => {
  await playAndDie([], { play: (table) => table.write("create", "Item", [{}], { parents: [["Actor", ANA]] }) });
  const [name, lines] = [journal(), fs.readFileSync(journal())];
  await (await start()).close();
  fs.writeFileSync(name, lines);
  expect((await start()).documents.Actor[0].items).toHaveLength(2);
});

test.each([
  ["it is empty", () => ""],
  ["it is cut short or is not JSON", (text) => text.slice(0, 500)],
  ["it is cut short or is not JSON", (text) => Buffer.from(text.replace("Bruno", "Br\xfcno"), "latin1")],
  ["is not a world of the practice table", () => '{"id":"my-world","system":"dnd5e"}'],
  ["is not a world of the practice table", () => "null"],
  ["saved by Embate 99.0.0, which is newer", edited({ version: "99.0.0", world: "of another shape" })],
  ["“world.documents.User” is missing or wrong", edited({ world: { id: "", title: "", documents: {} } })],
  ["“world.documents.Actor.0” is missing or wrong", (text) => text.replace('"Actor":[', '"Actor":[null,')],
  ["“journal” is missing or wrong", edited({ journal: "../notes.txt" })],
])("a file is refused and left alone: %s", async (cause, spoil) => {
  await playAndDie(["One"]);
  rewrite(file, spoil);
  const before = files();
  await expect(start()).rejects.toThrow(new RegExp(`world\\.json.*${cause}`));
  expect(files()).toEqual(before);
  expect(files(copyIn(await start({ fresh: true })))).toEqual(before);
});

test.each([
  [2, (text) => text.replace('"Two"', '"Two')],
  [1, (text) => text.replace("update", "upbate")],
  [1, () => "not a journal"],
])("a journal that is damaged at line %i is refused and left alone", async (line, spoil) => {
  await playAndDie(["One", "Two", "Three"]);
  rewrite(journal(), spoil);
  const before = files();
  await expect(start()).rejects.toThrow(`${journal()} is damaged at line ${line}`);
  expect(files()).toEqual(before);
});

test("a byte order mark and a damaged lock do not keep a world shut", async () => {
  await playAndDie(["One"]);
  rewrite(file, (text) => `\ufeff${text}\r\n`);
  for (const name of fs.readdirSync(`${folder}/.lock`)) fs.writeFileSync(`${folder}/.lock/${name}`, "junk");
  expect(nameIn(await start())).toBe("One");
});

test("a place that cannot hold a world is explained", async () => {
  fs.mkdirSync(path.join(folder, "data", "users"), { recursive: true });
  fs.writeFileSync(file, "{}");
  await expect(start({ fresh: true })).rejects.toThrow("holds a world of Foundry itself");
  await expect(start({ folder: file })).rejects.toThrow(`${file} is a file`);
  await expect(start({ folder: path.join(file, "inside") })).rejects.toThrow(/Cannot save a world in .*ENOTDIR/);
  expect(fs.readdirSync(folder)).toEqual(["data", "world.json"]);
});

test("each fresh start keeps the old world where it opens again", async () => {
  await playAndDie(["One"]);
  const second = await start({ fresh: true });
  expect(nameIn(second)).toBe("Ana");
  await rename(second, "Two");
  await second.close();
  const third = await start({ fresh: true });
  expect(names()).toEqual(["world.json"]);
  expect(nameIn(await start({ folder: copyIn(second) }))).toBe("One");
  expect(nameIn(await start({ folder: copyIn(third) }))).toBe("Two");
});

test("a taken port leaves the world in its place, and free", async () => {
  await playAndDie(["One"]);
  const before = files();
  const port = Number(new URL((await start({ folder: `${folder}-other` })).url).port);
  await expect(start({ port, fresh: true })).rejects.toThrow(`Port ${port} is taken`);
  expect([files(), fs.existsSync(path.join(folder, "old"))]).toEqual([before, false]);
  expect(nameIn(await start())).toBe("One");
});

test("on a full disk a change is refused whole, and play goes on once there is room", async () => {
  const terminal = vi.spyOn(console, "error").mockImplementation(() => {});
  const { writeFileSync } = fs;
  const fill = (target, data) => {
    writeFileSync(target, data.slice(0, 30), { flag: "a" });
    throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
  };
  const table = await start({ language: "ru" });
  await rename(table, "One");
  const full = vi.spyOn(fs, "appendFileSync").mockImplementation(fill);
  for (const name of ["Lost", "Lost too"])
    expect(await rename(table, name)).toMatchObject({
      kind: "refused",
      reason: expect.stringContaining("Диск заполнен"),
    });
  expect(nameIn(await openSocketTab(table.url))).toBe("One");
  expect(terminal.mock.calls).toEqual([[expect.stringContaining(`Cannot save in ${folder}: ENOSPC`)]]);
  full.mockRestore();
  await rename(table, "Two");
  vi.spyOn(fs, "writeFileSync").mockImplementation(fill);
  await table.close();
  expect(terminal.mock.lastCall[0]).toContain("Could not rewrite world.json");
  const before = files();
  await expect(start({ fresh: true })).rejects.toThrow(/Cannot save a world in .*ENOSPC/);
  expect([before.length, files()]).toEqual([2, before]);
  expect(nameIn(await start())).toBe("Two");
});

test("a world goes up from v13 with its effects, leaves a copy, and does not go back", async () => {
  const effect = (_id) => ({ _id, changes: [{ key: "system.bonuses.defense", mode: 2, value: "2" }] });
  const add = (table, id) => table.write("create", "ActiveEffect", [effect(id)], { parents: [["Actor", ANA]] });
  const old = await start({ generation: 13 });
  await add(old, "folded");
  await old.close();
  await playAndDie([], { generation: 13, play: (table) => add(table, "journal") });
  const before = files();
  const upgraded = await start();
  const changes = [{ key: "system.bonuses.defense", type: "add", phase: "initial", value: 2 }];
  expect(upgraded.documents.Actor[0].effects.map(({ changes, system }) => [changes, system])).toEqual(
    Array(2).fill([undefined, { changes }]),
  );
  expect(files(copyIn(upgraded))).toEqual(before);
  await upgraded.close();
  const after = files();
  await expect(start({ generation: 13 })).rejects.toThrow("was saved as v14");
  expect(files()).toEqual(after);
});

test("an older Embate's world is copied once, before it is played", async () => {
  await playAndDie(["One"]);
  rewrite(file, edited({ version: "0.0.9" }));
  const before = files();
  const table = await start();
  expect([nameIn(table), files(copyIn(table))]).toEqual(["One", before]);
  await table.close();
  expect((await start()).report).not.toContain("copy");
});

test("each generation has its own usual place, outside the package", () => {
  const [v13, v14] = ["13", ""].map((FOUNDRY_GENERATION) => tableOptions([], { FOUNDRY_GENERATION }, root));
  expect([v13, v14]).toMatchObject([13, 14].map((generation) => ({ generation, port: 30001, fresh: false })));
  expect(v13.folder).not.toBe(v14.folder);
  expect(path.relative(".", v14.folder)).toMatch(/^\.\..*embate/);
  expect(tableOptions(["--fresh", "--world=a"], {}, root)).toMatchObject({ folder: path.join(root, "a"), fresh: true });
});

test.each([
  ["--fresh", [], { npm_config_fresh: "true" }, ["--fresh"]],
  ["--world a", ["a"], { npm_config_world: "true" }, ["--world", "a"]],
  ["--world=a", [], { npm_config_world: "a" }, ["--world", "a"]],
  ["-- --world a", ["--world", "a"], {}, ["--world", "a"]],
])("npm start %s reaches the table", (_typed, args, env, meant) => {
  expect(npmArguments(args, env)).toEqual(meant);
});

test.each([
  [[], { PORT: "door" }, 'PORT must be a whole number from 0 to 65535, not "door"'],
  [[], { FOUNDRY_GENERATION: "12" }, "must be 13 or 14"],
  [["--world"], {}, "Name a folder after --world"],
  [["--world", "--fresh"], {}, "Name a folder after --world"],
  [["--world", "my", "world"], {}, "Name one folder"],
  [["--fresh=no"], {}, "“--fresh=no” is not a command"],
  [["--wrld", "a"], {}, "“--wrld” is not a command"],
  [["--fresh", "a"], {}, "“a” is not a command"],
])("refuses %j with %j", (args, env, message) => {
  expect(() => tableOptions(args, env, root)).toThrow(message);
});
