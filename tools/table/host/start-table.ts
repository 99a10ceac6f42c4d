import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import embate from "../../../package.json" with { type: "json" };
import { Failure, languageOf, message, reasonOf } from "../../cli/messages.ts";
import type { Generation } from "../core/protocol.ts";
import { firstWorld } from "./first-world.ts";
import { serveTable, type Table } from "./serve.ts";
import { upgradeToV14 } from "./upgrade.ts";
import { readWorld, WORLD_FILE, type SavedWorld } from "./world-files.ts";
import { lockWorld } from "./world-lock.ts";
import { WorldSaver } from "./world-saver.ts";

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

export interface StartOptions {
  port: number;
  generation: Generation;
  /** Where the world is saved. */
  folder: string;
  /** Starts a new world, and keeps a copy of the one that is there. */
  fresh?: boolean;
  dist?: string;
  shell?: string;
}

export interface SavedTable extends Pick<Table, "url" | "close"> {
  /** What to tell the user: the address, and where the world is. */
  report: string;
}

function explain(error: NodeJS.ErrnoException, port: number): never {
  if (error.code === "EADDRINUSE") throw new Failure("portTaken", { port });
  if (error.code === "EACCES" && error.syscall === "listen") throw new Failure("portForbidden", { port });
  if (error.code === "ENOENT") throw new Failure("fileMissing", { file: String(error.path) });
  throw error;
}

function cannotSave(folder: string, error: unknown): Failure {
  return error instanceof Failure ? error : new Failure("cannotSave", { folder, reason: reasonOf(error) });
}

async function claim(folder: string): Promise<() => Promise<void>> {
  try {
    if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Failure("worldIsFile", { file: folder });
    // Foundry's own worlds have a world.json too.
    if (existsSync(join(folder, WORLD_FILE)) && existsSync(join(folder, "data", "users")))
      throw new Failure("worldOfFoundry", { folder });
    mkdirSync(folder, { recursive: true });
    return await lockWorld(folder);
  } catch (error) {
    throw cannotSave(folder, error);
  }
}

/** As in Foundry, a world goes up to a later generation and never back. */
function readFor(generation: Generation, folder: string): SavedWorld | undefined {
  const saved = readWorld(folder);
  if (saved && saved.generation > generation) throw new Failure("worldOfV14", { folder });
  if (saved && saved.generation < generation) upgradeToV14(saved);
  return saved;
}

/** Makes the files ready for the first write, and returns what to say of them. */
function beginSaving(saver: WorldSaver, saved: SavedWorld | undefined, { folder, generation }: StartOptions): string[] {
  const opened = message(saved ? "worldOpened" : "worldNew", { folder });
  if (saved?.version === embate.version && saved.generation === generation) saver.resume(saved);
  else if (!existsSync(join(folder, WORLD_FILE))) saver.saveWhole();
  else return [opened, message(saved ? "worldUpgraded" : "worldSetAside", { copy: saver.replaceKeepingOld() })];
  return [opened];
}

/** Serves the world in a folder, or a new one, and saves each change there. Its failures are fit to show. */
export async function startTable(options: StartOptions): Promise<SavedTable> {
  const { port, generation, folder, fresh, dist = DIST, shell } = options;
  const unlock = await claim(folder);
  let table: Table | undefined;
  try {
    const saved = fresh ? undefined : readFor(generation, folder);
    const { world, changedPacks, writes } = saved ?? { world: firstWorld(generation, languageOf(process.env)) };
    const saver: WorldSaver = new WorldSaver(folder, generation, () => serving.stored());
    const saving = { changedPacks, writes, save: saver.append.bind(saver) };
    const serving = (table = await serveTable({ port, generation, dist, shell, world, saving }).catch((error) =>
      explain(error, port),
    ));
    // Only now that the port is ours may the files change. No request is heard before this has returned.
    const lines = [message("tableAt", { url: serving.url, generation })];
    try {
      lines.push(...beginSaving(saver, saved, options));
    } catch (error) {
      throw cannotSave(folder, error);
    }
    const close = async (): Promise<void> => {
      await serving.close();
      saver.fold();
      await unlock();
    };
    return { url: serving.url, report: lines.join("\n"), close };
  } catch (error) {
    await table?.close();
    await unlock();
    throw error;
  }
}
