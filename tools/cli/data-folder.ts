import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Failure } from "./messages.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

/** As listed at https://foundryvtt.com/article/user-data/ */
function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA || path.join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, path.join(home, ".local", "share"), home, "/local"];
  return [...new Set(parents.flatMap((parent) => (parent ? [path.join(parent, "FoundryVTT")] : [])))];
}

/** Foundry's user data folder, the one that holds `Data`: the one given, or else the one that Foundry would use. */
export function findDataFolder(given: string | undefined, machine: Machine): string {
  const chosen = given ?? (machine.env.FOUNDRY_VTT_DATA_PATH || undefined);
  if (chosen !== undefined) return fromChoice(resolveTyped(chosen, machine.home));
  const places = usualPlaces(machine);
  for (const place of places) {
    const folder = configuredFolder(place) ?? place;
    if (holdsData(folder)) return folder;
  }
  throw new Failure("notFound", { places: places.join("\n  ") });
}

/** Windows shells leave "~" as it is. */
export function resolveTyped(typed: string, home: string, cwd: string = "."): string {
  return path.resolve(
    cwd,
    typed.replace(/^~(?=$|[\\/])/, () => home),
  );
}

function fromChoice(folder: string): string {
  if (holdsData(folder)) return folder;
  const data = path.basename(folder) === "systems" ? path.dirname(folder) : folder;
  if (path.basename(data).toLowerCase() === "data" && isFolder(folder) && holdsData(path.dirname(data))) {
    return path.dirname(data);
  }
  const configured = configuredFolder(folder);
  if (!configured) throw new Failure("noData", { folder });
  return configured;
}

/** Where `Config/options.json` has moved the data. An old `Data` may linger beside it, so there is no falling back. */
function configuredFolder(place: string): string | undefined {
  const file = path.join(place, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const dataPath = readProperty(file, "dataPath");
  if (typeof dataPath !== "string" || !dataPath) return undefined;
  const folder = path.resolve(place, dataPath);
  if (!holdsData(folder)) throw new Failure("movedData", { file, folder });
  return folder;
}

export function readProperty(file: string, key: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, ""))[key];
  } catch {
    throw new Failure("badJson", { file });
  }
}

/** By exact name: where the disk ignores case, a world's own `data` folder would pass for it. */
function holdsData(folder: string): boolean {
  return isFolder(folder) && readdirSync(folder).includes("Data") && isFolder(path.join(folder, "Data"));
}

function isFolder(folder: string): boolean {
  return existsSync(folder) && statSync(folder).isDirectory();
}
