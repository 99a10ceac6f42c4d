// The `embate` command. It runs as build/cli.js, which bundle.ts makes from this file.
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import type { Language } from "../languages.ts";
import { findDataFolder } from "./data-folder.ts";
import { installSystem } from "./install.ts";
import { Failure, languageOf, message, reportFailures } from "./messages.ts";
import { printStatblocks, type ProblemMessages } from "./statblock.ts";
import { runTable, tableOptions } from "./table.ts";

/** Filled in by the bundler: an installed package has no lang/ folder. */
declare const PROBLEM_MESSAGES: Record<Language, ProblemMessages>;

const DIST = fileURLToPath(new URL(/* @vite-ignore */ "../dist", import.meta.url));
const SHELL = fileURLToPath(new URL(/* @vite-ignore */ "./table", import.meta.url));

function install([given, ...others]: string[]): void {
  if (given === "" || others.length > 0) throw new Failure("oneFolder");
  const dataFolder = findDataFolder(given, { platform: process.platform, home: homedir(), env: process.env });
  console.log(message("installed", { version, folder: installSystem(DIST, dataFolder) }));
}

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === "help" || args.includes("--help") || args.includes("-h")) return console.log(message("help"));
  if (command === "--version" || command === "-v") return console.log(version);
  if (command === undefined || command.startsWith("-"))
    return runTable({ ...tableOptions(args, process.env, process.cwd()), dist: DIST, shell: SHELL });
  if (command === "statblock") return printStatblocks(rest, PROBLEM_MESSAGES[languageOf(process.env)]);
  const option = rest.find((argument) => argument.startsWith("--"));
  if (option) throw new Failure("unknown", { argument: option });
  if (command === "install") return install(rest);
  throw new Failure("unknown", { argument: command });
}

void reportFailures(() => run(process.argv.slice(2)));
