import { homedir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import envPaths from "env-paths";
import type { StartOptions } from "../table/host/start-table.ts";
import { resolveTyped } from "./data-folder.ts";
import { Failure } from "./messages.ts";

const OPTIONS = { world: { type: "string" }, fresh: { type: "boolean" } } as const;

function readArguments(args: string[]): { world?: string; fresh: boolean } {
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const { world, fresh } = values;
  const unknown = tokens.find(
    (token) => token.kind === "option" && token.name !== "world" && args[token.index] !== "--fresh",
  );
  if (unknown) throw new Failure("unknown", { argument: args[unknown.index] ?? "" });
  if (typeof world === "boolean" || world === "" || world?.startsWith("--")) throw new Failure("noWorld");
  const stray = tokens.find(({ kind }) => kind === "positional");
  if (stray) throw world ? new Failure("oneFolder") : new Failure("unknown", { argument: args[stray.index] ?? "" });
  return { world, fresh: fresh === true };
}

/** With no `--` before them, npm takes the options for its own, and passes on only a folder. */
export function npmArguments(args: string[], env: NodeJS.ProcessEnv): string[] {
  const { npm_config_world: world, npm_config_fresh: fresh } = env;
  const folder = world === undefined ? [] : world === "true" ? ["--world"] : ["--world", world];
  return [...(fresh === "true" ? ["--fresh"] : []), ...folder, ...args];
}

/** What the command line and the environment ask of the table. A relative folder starts from `cwd`. */
export function tableOptions(args: string[], env: NodeJS.ProcessEnv, cwd: string): StartOptions {
  const { world, fresh } = readArguments(args);
  const port = env.PORT || "30001";
  const generation = Number(env.FOUNDRY_GENERATION || 14);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Failure("badPort", { port });
  if (generation !== 13 && generation !== 14)
    throw new Failure("badGeneration", { generation: String(env.FOUNDRY_GENERATION) });
  // Each generation has a world of its own, so that trying one never shuts the other out.
  const usual = path.join(envPaths("embate", { suffix: "" }).data, `world-v${generation}`);
  return { port: Number(port), generation, fresh, folder: world ? resolveTyped(world, homedir(), cwd) : usual };
}

/** Runs the practice table until the process is told to stop. */
export async function runTable(options: StartOptions): Promise<void> {
  // Loaded on demand, so that the other commands work even where the table's native LevelDB does not.
  const { startTable } = await import("../table/host/start-table.ts");
  const table = await startTable(options);
  let closing: Promise<void> | undefined;
  // Under npm one Ctrl+C arrives more than once.
  const stop = (signal: NodeJS.Signals): void => {
    closing ??= table.close().then(() => void process.off(signal, stop).kill(process.pid, signal));
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  console.log(table.report);
}
