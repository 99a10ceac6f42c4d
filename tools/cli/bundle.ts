import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InlineConfig } from "vite";
import { LANGUAGES } from "../languages.ts";
import { problemMessages } from "./problem-messages.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RULES = path.join(ROOT, "src", "rules");

/** Builds what the npm package holds besides dist/: the `embate` command and the `embate/rules` export. */
export async function bundlePackage(outDir: string = path.join(ROOT, "build")): Promise<void> {
  await bundleCommand(outDir);
  await bundleRules(path.join(outDir, "rules"));
}

async function bundleCommand(outDir: string): Promise<void> {
  const messages = LANGUAGES.map((language) => [language, problemMessages(language)]);
  await build({
    ...forNode(path.join(ROOT, "tools", "cli", "main.ts"), outDir, "cli.js", "#!/usr/bin/env node"),
    define: { PROBLEM_MESSAGES: JSON.stringify(Object.fromEntries(messages)) },
  });
  chmodSync(path.join(outDir, "cli.js"), 0o755);
}

async function bundleRules(outDir: string): Promise<void> {
  rmSync(outDir, { recursive: true, force: true });
  await build(forNode(path.join(RULES, "index.ts"), outDir, "index.js"));
  emitTypes(outDir);
  includeSchemaTypes(outDir);
}

/** Every dependency goes inside, but for the pack reader and its LevelDB: that has a native part, so npm must install it. */
function forNode(entry: string, outDir: string, fileName: string, banner = ""): InlineConfig {
  return {
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli", "classic-level"] },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      target: "node20",
      license: { fileName: "LICENSES.md" },
      rolldownOptions: { output: { entryFileNames: fileName, chunkFileNames: "cli-[name].js", banner } },
    },
  };
}

function emitTypes(outDir: string): void {
  const scratch = mkdtempSync(path.join(tmpdir(), "embate-types-"));
  const project = path.join(scratch, "tsconfig.json");
  const config = {
    extends: path.join(ROOT, "tsconfig.base.json"),
    compilerOptions: { noEmit: false, declaration: true, emitDeclarationOnly: true, types: [], rootDir: RULES, outDir },
    files: [path.join(RULES, "index.ts")],
  };
  try {
    writeFileSync(project, JSON.stringify(config));
    const tsc = path.join(ROOT, "node_modules", "typescript", "bin", "tsc");
    execFileSync(process.execPath, [tsc, "-p", project], { stdio: "inherit" });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Commands and rules are typed by their schemas. Valibot's code is inside the bundle, so its types go along too. */
function includeSchemaTypes(outDir: string): void {
  const files = readdirSync(outDir, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".d.ts"));
  for (const name of files) {
    const file = path.join(outDir, name);
    const local = `"./${"../".repeat(name.split(path.sep).length - 1)}valibot.js"`;
    writeFileSync(file, readFileSync(file, "utf8").replaceAll('"valibot"', local));
  }
  cpSync(path.join(ROOT, "node_modules", "valibot", "dist", "index.d.mts"), path.join(outDir, "valibot.d.ts"));
}
