import { existsSync, readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ICONS } from "../tools/build/icons.ts";
import { generateTemplate, TEMPLATE_FILE } from "../tools/template.ts";
import { openWorld } from "./packs/shelf.ts";

const read = (path) => readFileSync(path, "utf8");
const manifest = JSON.parse(read("dist/system.json"));
const built = readdirSync("dist", { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));

let CONFIG;
beforeAll(async () => {
  ({ CONFIG } = (await openWorld()).narrator.scope);
});

describe("the manifest", () => {
  test("lists only files that exist, and every pack that was built", () => {
    const paths = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
    const packs = manifest.packs.map(({ path }) => `${path}/CURRENT`);
    expect(paths.filter((path) => !existsSync(`dist/${path}`))).toEqual([]);
    expect(new Set(built.filter((path) => path.endsWith("/CURRENT")))).toEqual(new Set(packs));
  });

  test("has the package's version, and claims no Foundry build as verified", () => {
    expect(manifest.version).toBe(JSON.parse(read("package.json")).version);
    expect(Object.keys(manifest.compatibility)).toEqual(["minimum"]);
  });

  test.each(["Actor", "Item", "ChatMessage"])("declares the registered %s models and their HTML fields", (name) => {
    const htmlFieldsOf = (model) =>
      Object.entries(model.defineSchema()).flatMap(([key, field]) =>
        field.constructor.name === "HTMLField" ? [key] : [],
      );
    const registered = Object.entries(CONFIG[name].dataModels).map(([type, model]) => [type, htmlFieldsOf(model)]);
    const declared = Object.entries(manifest.documentTypes[name]).map(([type, { htmlFields = [] }]) => [
      type,
      htmlFields,
    ]);
    expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(registered));
  });

  test("files each language's packs in its own folder", () => {
    const folders = manifest.languages.map(({ lang }) =>
      ["rules", "characters", "npcs", "items", "encounters", "fights"].map((kind) => `${kind}-${lang.toLowerCase()}`),
    );
    expect(manifest.packFolders.map(({ packs }) => packs)).toEqual(folders);
    expect(manifest.packs.map(({ name }) => name)).toEqual(folders.flat());
  });

  test("keeps the NPCs and the encounters, and only those, from players", () => {
    for (const { name, ownership } of manifest.packs)
      expect(ownership, name).toEqual({
        PLAYER: /^(npcs|encounters|fights)-/.test(name) ? "NONE" : "OBSERVER",
        ASSISTANT: "OWNER",
      });
  });
});

describe("the built system", () => {
  test("is one script, with none of the compendia's source in it", () => {
    expect(built.filter((path) => /\.[cm]?js$/.test(path))).toEqual(manifest.esmodules);
    expect(manifest.esmodules).toHaveLength(1);
    const { sources } = JSON.parse(read("dist/embate.js.map"));
    expect(sources.filter((path) => path.includes("src/packs/"))).toEqual([]);
  });

  test("keeps its class names through minifying", () => {
    expect(CONFIG.Actor.documentClass.name).toBe("EmbateActor");
    expect(CONFIG.Item.dataModels.weapon.name).toBe("WeaponData");
    // Foundry stores each user's choice of sheet by its class name.
    const sheets = readdirSync("src/ui", { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".ts"))
      .flatMap((path) => [...read(`src/ui/${path}`).matchAll(/^export class (\w+Sheet)\b/gm)].map(([, name]) => name));
    expect(sheets.length).toBeGreaterThan(1);
    for (const name of sheets) expect(read("dist/embate.js").includes(name), name).toBe(true);
  });

  test("carries the licence of everything in it that is not ours", () => {
    const credits = read("dist/CREDITS.md");
    const credited = [...credits.matchAll(/^- Icons made by .*: (.*)\.$/gm)].flatMap(([, list]) => list.split(", "));
    expect(credited.sort()).toEqual([...new Set(ICONS.map(({ drawing }) => drawing))].sort());
    expect(read("dist/fonts/LICENSE")).toContain("SIL Open Font License");
    const { sources } = JSON.parse(read("dist/embate.js.map"));
    for (const library of new Set(
      sources.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
    )) {
      expect(read(`dist/licenses/${String(library)}.txt`)).toContain("Copyright");
      expect(credits).toContain(library);
    }
  });
});

describe("template.json", () => {
  test("is what the data models give today", async () => {
    expect(read(TEMPLATE_FILE), "Run `npx tsx tools/template.ts`, and migrate what changed").toBe(
      await generateTemplate(),
    );
  });

  test("agrees with the manifest", () => {
    const template = JSON.parse(read(TEMPLATE_FILE));
    expect(Object.keys(template)).toEqual(["Actor", "Item"]);
    for (const [name, { types, htmlFields }] of Object.entries(template)) {
      const declared = manifest.documentTypes[name];
      expect(types).toEqual(Object.keys(declared));
      expect(new Set(htmlFields)).toEqual(new Set(Object.values(declared).flatMap((type) => type.htmlFields)));
    }
  });

  test("is not shipped", () => {
    expect(built.filter((path) => path.endsWith("template.json"))).toEqual([]);
  });
});
