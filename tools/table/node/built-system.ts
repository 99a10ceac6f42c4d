import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type { Data, Manifest } from "../core/protocol.ts";
import { readPacks, type PackSource } from "../server/packs.ts";
import { compile, compileModule, type TabScript } from "./realm.ts";
import type { startTab } from "./tab-entry.ts";

/** Gives the exports of tab-entry.ts. */
type Core = TabScript<{ startTab: typeof startTab }>;

export interface BuiltSystem {
  manifest: Manifest;
  packs: PackSource;
  core: Core;
  scripts: TabScript[];
  readText: (path: string) => string;
  dictionaries: Map<string, Data>;
}

const systems = new Map<string, Promise<BuiltSystem>>();
let core: Promise<Core> | undefined;

async function bundleCore(): Promise<Core> {
  const entry = fileURLToPath(new URL("tab-entry.ts", import.meta.url));
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { write: false, minify: false, target: "es2022", lib: { entry, name: "practiceTable", formats: ["iife"] } },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The practice table's core did not bundle.");
  // Foundry is made of modules, where a write to a read-only property throws.
  return compile(`"use strict";${bundle.output[0].code}\nreturn practiceTable;`, "practice-table-core.js");
}

async function read(dist: string): Promise<BuiltSystem> {
  const texts = new Map<string, string>();
  const readText = (path: string): string => {
    const text = texts.get(path) ?? readFileSync(join(dist, path), "utf8");
    texts.set(path, text);
    return text;
  };
  const manifest: Manifest = JSON.parse(readText("system.json"));
  core ??= bundleCore();
  return {
    manifest,
    readText,
    dictionaries: new Map(),
    scripts: (manifest.esmodules ?? []).map((path) => compileModule(readText(path), join(dist, path))),
    core: await core,
    packs: await readPacks(dist, manifest),
  };
}

/** Reads and compiles a built system once, for all the tables that a process opens. */
export function builtSystem(dist: string): Promise<BuiltSystem> {
  const system = systems.get(dist) ?? read(dist);
  systems.set(dist, system);
  return system;
}
