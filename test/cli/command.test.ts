import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { bundlePackage } from "../../tools/cli/bundle.ts";
import { LANGUAGES } from "../../tools/languages.ts";
import { openSocketTab } from "../table/socket-tab.ts";

// The bundle runs far from the checkout and its node_modules, as an installed package does.
const root = fs.mkdtempSync(path.join(tmpdir(), "embate-command-"));
const HOME = { HOME: root, USERPROFILE: root, LOCALAPPDATA: root };
const fixture = (name) => path.resolve("test/fixtures/statblocks", name);

function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text);
}

const node = (args, LANG = "C") =>
  spawnSync(process.execPath, args, { cwd: root, env: { LANG, PORT: "0", ...HOME }, encoding: "utf8" });
const embate = (args, locale = "C") => node(["build/cli.js", ...args], locale);

beforeAll(async () => {
  write(
    "package.json",
    JSON.stringify({ name: "embate", type: "module", exports: { "./rules": "./build/rules/index.js" } }),
  );
  write("dist/system.json", '{"id":"embate"}');
  await bundlePackage(path.join(root, "build"));
});

afterAll(() => fs.rmSync(root, { recursive: true }));

test.each([
  ["en_GB.UTF-8", "FOLDER", "Line 3: F is “3,5”"],
  ["pt_BR.UTF-8", "PASTA", "Linha 3: F é “3,5”"],
  ["ru_RU.UTF-8", "ПАПКА", "Строка 3: для F указано «3,5»"],
])("helps and refuses in %s", (locale, folder, problem) => {
  expect(embate(["--help"], locale).stdout).toContain(`embate install [${folder}]`);
  expect(embate(["--fresh", "--help"], locale).stdout).toContain(`--world ${folder}`);
  const refused = embate(["statblock", fixture("bad-fraction.csv")], locale);
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(problem) });
});

/** Starts the table with the test's folder as the user's home. */
async function serve(args = []) {
  for (const native of ["node_modules/@foundryvtt/foundryvtt-cli", "node_modules/classic-level"]) {
    fs.mkdirSync(path.dirname(path.join(root, native)), { recursive: true });
    if (!fs.existsSync(path.join(root, native)))
      fs.symlinkSync(path.resolve(native), path.join(root, native), "junction");
  }
  const table = spawn(process.execPath, ["build/cli.js", ...args], {
    cwd: root,
    env: { PORT: "0", LANG: "C", ...HOME },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(table, "exit");
  const stop = (signal) => (table.kill(signal), exit);
  onTestFinished(() => stop("SIGKILL").then(() => {}));
  const printed = String((await Promise.race([once(table.stdout, "data"), exit]))[0]);
  return { printed, url: /http:\S+/.exec(printed)[0], stop };
}

test("with no argument, serves the installed system, and keeps its world in the user's folder", async () => {
  write("build/table/shell.css", "/* shell */");
  const { url, printed, stop } = await serve();
  const joinPage = await fetch(url);
  const served = async (file) => (await fetch(new URL(file, joinPage.url))).text();
  expect(await served("systems/embate/system.json")).toBe('{"id":"embate"}');
  expect(await served("shell/shell.css")).toBe("/* shell */");

  await (await openSocketTab(url)).write("create", "Item", [{ name: "Kept" }]);
  expect(await stop("SIGINT")).toEqual([null, "SIGINT"]);
  const [, folder] = /as it changes, in (.*)/.exec(printed);
  expect(folder.startsWith(root)).toBe(true);
  expect(fs.readFileSync(path.join(folder, "world.json"), "utf8")).toContain("Kept");
});

test("a second table on a world is refused, however its path is spelled", async () => {
  await serve(["--world", "busy"]);
  fs.symlinkSync(path.join(root, "busy"), path.join(root, "link"), "junction");
  for (const args of [["--world=./dist/../busy/"], ["--world", "link", "--fresh"], ["--world", "~/busy"]])
    expect(embate(args)).toMatchObject({ status: 1, stderr: expect.stringContaining("is already open") });
  expect(fs.existsSync(path.join(root, "busy", "old"))).toBe(false);
});

test("after a kill in the middle of writing, the world opens with all that was answered", async () => {
  const folder = path.join(root, "killed");
  let answered = 0;
  // Each kill comes as a file is touched: the journal, the new world in the making, or the world as it is replaced.
  for (const target of [/^changes/, /part$/, /^world.json$/, /part$/, /^changes/, null]) {
    const { url, stop } = await serve(["--world", "killed"]);
    const tab = await openSocketTab(url);
    const stored = tab.documents.Actor.map(({ sort = 0 }) => sort);
    expect([answered, answered + 1].map((sort) => [sort, sort])).toContainEqual(stored);
    if (!target) break;
    const watcher = fs.watch(folder, (_event, name) => void (target.test(name) && stop("SIGKILL")));
    const flags = { ballast: "x".repeat(400_000) };
    const change = (sort) => tab.documents.Actor.map(({ _id }) => ({ _id, sort, flags }));
    for (answered = stored[0]; await tab.write("update", "Actor", change(answered + 1));) answered++;
    watcher.close();
    await stop("SIGKILL");
  }
  expect(answered).toBeGreaterThan(2);
});

test("prints its version", () => {
  expect(embate(["--version"]).stdout).toBe(`${version}\n`);
});

test("prints the same actors as the checkout's script", () => {
  const { stdout } = embate(["statblock", fixture("good-table.csv")]);
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(["Dona Conceição", "Стражник"]);
  const script = ["node_modules/tsx/dist/cli.mjs", "tools/statblock.ts"].map((file) => path.resolve(file));
  expect(node([...script, fixture("good-table.csv")]).stdout).toBe(stdout);
});

test("reads a file in the encoding that is named, and knows the compendia's items", () => {
  write("koi.txt", Buffer.from("\xf7\xcf\xcc\xcb: H3 F2 V2 I0 M0\nWeapon: Adaga", "latin1"));
  expect(JSON.parse(embate(["statblock", "--encoding", "koi8-r", "koi.txt"]).stdout)).toMatchObject([
    { name: "Волк", items: [{ name: "Adaga", system: { key: "dagger", die: 4 } }] },
  ]);
});

test("installs into the folder given", () => {
  write("my foundry/Data/readme.txt", "");
  expect(embate(["install", "my foundry"]).status).toBe(0);
  expect(fs.readdirSync(path.join(root, "my foundry/Data/systems/embate"))).toEqual(["system.json"]);
});

test.each([
  [["instal"], "“instal” is not a command"],
  [["install", "--force"], "“--force” is not a command"],
  [["install", "my", "foundry"], "Name one folder"],
  [["statblock"], "Name one file"],
  [["statblock", "absent.csv"], "There is no file absent.csv"],
  [["statblock", "a.csv", "--force"], "“--force” is not a command"],
  [["statblock", "a.csv", "--encoding"], "Name an encoding"],
  [["statblock", "--encoding=klingon", "package.json"], "“klingon” is not an encoding"],
  [["statblock", "dist"], "Cannot read dist"],
])("refuses %j", (args, message) => {
  expect(embate(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("embate/rules imports, with its types", () => {
  write("bot.js", 'import { parseFormula } from "embate/rules"; console.log(typeof parseFormula);');
  expect(node(["bot.js"]).stdout).toBe("function\n");
  write(
    "bot.ts",
    `import type { Command, RulesetName } from "embate/rules";
    export const name: RulesetName = "chess";
    export const commands: Command[] = [{ do: "use", by: "a", targets: ["b"] }, { do: "heal", targets: [], amount: "1" }];`,
  );
  const tsc = path.resolve("node_modules/typescript/bin/tsc");
  const errors = node([tsc, "--noEmit", "--strict", "--module", "nodenext", "bot.ts"]).stdout.match(/error TS\d+/g);
  expect(errors).toEqual(["error TS2322", "error TS2322"]);
});

test("every language has the command's messages, with the same placeholders", () => {
  const [english, ...others] = LANGUAGES.map((language) =>
    Object.entries(JSON.parse(fs.readFileSync(`tools/cli/lang/${language}.json`, "utf8"))).map(([key, text]) => [
      key,
      new Set(String(text).match(/\{\w+\}/g)),
    ]),
  );
  expect(others).toEqual([english, english]);
});
