// Installs what `npm start` and `npm test` need. Plain JavaScript, because it runs before any dependency exists.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string} command */
function run(command) {
  // Standard output is left to the command that follows, whose own output may be data.
  const { status } = spawnSync(command, { stdio: ["inherit", 2, 2], shell: true });
  if (status === 0) return;
  console.error(`Set-up stopped: "${command}" failed.`);
  process.exit(status ?? 1);
}

/** @param {string} program */
function isOnPath(program) {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

function installPackages() {
  // npm keeps its own list of what it has installed.
  const installed = packagesIn("node_modules/.package-lock.json");
  const isWhole = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (!isWhole) run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}

function installBrowser() {
  if (process.env.CHROME_PATH || BROWSERS.some(isOnPath)) return;
  if (process.getuid?.() === 0 && isOnPath("apt-get")) {
    run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell");
  } else {
    run("npx playwright install chromium");
  }
}

installPackages();
if (process.argv.includes("--browser")) installBrowser();
