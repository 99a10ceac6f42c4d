/** Starts a licensed Foundry for `npm run test:foundry`, in a world of its own. */
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { installSystem } from "../../../tools/cli/install.ts";
import { findFoundry } from "../../../tools/foundry-install.ts";

export const WORLD = "embate-tests";
const MARKER = "made-by-embate-tests";
const PORT = Number(process.env.FOUNDRY_PORT ?? 30002);
const START_SECONDS = 90;

export const FOUNDRY_URL = `http://127.0.0.1:${PORT}`;

function makeWorld(data: string, version: string): void {
  const folder = join(data, "Data", "worlds", WORLD);
  if (existsSync(folder) && !existsSync(join(folder, MARKER)))
    throw new Error(`${folder} exists, and these tests did not make it.`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, MARKER), "");
  const world = {
    id: WORLD,
    title: "Embate tests",
    system: "embate",
    systemVersion: JSON.parse(readFileSync("dist/system.json", "utf8")).version,
    coreVersion: version,
    // Foundry launches a world by itself only when the world is verified for its own version.
    compatibility: { minimum: version, verified: version },
  };
  writeFileSync(join(folder, "world.json"), JSON.stringify(world));
}

function status(): Promise<{ active?: boolean; world?: string } | null> {
  return fetch(`${FOUNDRY_URL}/api/status`)
    .then((response) => response.json())
    .catch(() => null);
}

/** Returns the way to stop it. */
export default async function startFoundry(): Promise<() => void> {
  const { main, data, version } = findFoundry();
  // Each test empties the world that it finds on this port, so that must never be somebody's game.
  if (await status()) throw new Error(`A Foundry is already running on port ${PORT}. Set FOUNDRY_PORT to a free one.`);
  installSystem("dist", data);
  makeWorld(data, version);
  const options = [`--dataPath=${data}`, `--port=${PORT}`, `--world=${WORLD}`, "--noupnp", "--noupdate"];
  const server = spawn(process.env.FOUNDRY_NODE ?? process.execPath, [main, ...options], { stdio: "inherit" });
  for (let second = 0; second < START_SECONDS && server.exitCode === null; second++) {
    if ((await status())?.active) return () => void server.kill();
    await pause(1000);
  }
  server.kill();
  throw new Error("Foundry did not open the world. Its own output above says why.");
}
