import { cpSync, rmSync } from "node:fs";
import { writeActionIndex } from "./build/action-index.ts";
import { copyAssets } from "./build/assets.ts";
import { writeIcons } from "./build/icons.ts";
import { writePacks } from "./build/packs.ts";
import { buildScript } from "./build/script.ts";
import { bundlePackage } from "./cli/bundle.ts";
import { bundleShell } from "./table/host/bundle-shell.ts";

const DIST = "dist";

/** Their licences ask that these notices travel with every copy. */
const NOTICES = {
  "docs/credits.md": "CREDITS.md",
  "node_modules/charset-detector/LICENSE": "licenses/charset-detector.txt",
  "node_modules/papaparse/LICENSE": "licenses/papaparse.txt",
  "node_modules/pure-rand/LICENSE": "licenses/pure-rand.txt",
  "node_modules/valibot/LICENSE.md": "licenses/valibot.txt",
};

writeActionIndex();
rmSync(DIST, { recursive: true, force: true });
await Promise.all([buildScript(DIST), writePacks(DIST), bundleShell()]);
copyAssets(DIST);
writeIcons(DIST);
for (const [from, to] of Object.entries(NOTICES)) cpSync(from, `${DIST}/${to}`);
if (process.argv.includes("--package")) await bundlePackage();
