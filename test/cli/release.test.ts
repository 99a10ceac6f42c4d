import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { afterEach, beforeEach, expect, test } from "vitest";

const REPOSITORY = "https://example.com/owner/embate";
const TSX = pathToFileURL(path.resolve("node_modules/tsx/dist/loader.mjs")).href;
let root;
const read = (name) => fs.readFileSync(path.join(root, name));

function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text);
}

function pack(args, TZ = "UTC") {
  const script = ["--import", TSX, path.resolve("tools/package.ts")];
  const env = { ...process.env, LC_ALL: "C", TZ };
  return spawnSync(process.execPath, [...script, ...args], { cwd: root, env, encoding: "utf8" });
}

beforeEach(() => {
  root = fs.mkdtempSync(path.join(tmpdir(), "embate-release-"));
  for (const file of ["package.json", "system.json", "dist/system.json"]) write(file, '{"version":"1.2.3"}');
  for (const file of ["000005.ldb", "LOG", "LOG.old", "LOCK"]) write(`dist/packs/npcs-en/${file}`, "first");
});

afterEach(() => fs.rmSync(root, { recursive: true }));

test("the zip has the manifest at its root, no pack logs, and the same bytes anywhere", () => {
  pack([]);
  const first = read("embate.zip");
  expect(Object.keys(unzipSync(first))).toEqual(["packs/npcs-en/000005.ldb", "system.json"]);
  write("dist/packs/npcs-en/LOG", "second");
  fs.utimesSync(path.join(root, "dist/system.json"), 1e9, 1e9);
  expect(pack([], "Asia/Tokyo").status).toBe(0);
  expect(read("embate.zip")).toEqual(first);
});

test("a release stamps the same addresses inside the zip and beside it", () => {
  expect(pack(["--tag", "v1.2.3", "--repository", REPOSITORY]).status).toBe(0);
  const manifest = strFromU8(unzipSync(read("embate.zip"))["system.json"]);
  expect(manifest).toBe(read("dist/system.json").toString());
  expect(JSON.parse(manifest)).toMatchObject({
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v1.2.3/embate.zip`,
  });
});

test.each(["package.json", "system.json", "dist/system.json"])("a release stops if %s has another version", (file) => {
  write(file, '{"version":"1.2.4"}');
  const { status, stderr } = pack(["--tag", "v1.2.3", "--repository", REPOSITORY]);
  expect(status).toBe(1);
  expect(stderr).toContain(`in ${file} is 1.2.4`);
  expect(fs.existsSync(path.join(root, "embate.zip"))).toBe(false);
});

test("the tag can be checked before anything is built", () => {
  fs.rmSync(path.join(root, "dist"), { recursive: true });
  expect(pack(["--check", "--tag", "v1.2.3"]).status).toBe(0);
  expect(pack(["--check", "--tag", "v1.2.0"]).status).toBe(1);
});

test("a release needs the repository's address", () => {
  expect(pack(["--tag", "v1.2.3"]).stderr).toContain("not a repository's address");
});
