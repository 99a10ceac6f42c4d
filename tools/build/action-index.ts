// Lists the files of `src/rules/actions`, so that a new action is one file and nothing else has to name it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDER = "src/rules/actions";
const INDEX = `${FOLDER}/index.ts`;

function identifierOf(file: string): string {
  return file.replace(/\.ts$/, "").replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
}

export function writeActionIndex(): void {
  const files = readdirSync(FOLDER)
    .filter((file) => file.endsWith(".ts") && file !== "index.ts")
    .sort();
  const lines = [
    "// Written by the build, from the files beside this one.",
    ...files.map((file) => `import ${identifierOf(file)} from "./${file}";`),
    "",
    "export const ACTIONS = [",
    ...files.map((file) => `  ${identifierOf(file)},`),
    "] as const;",
    "",
  ];
  if (readFileSync(INDEX, "utf8") !== lines.join("\n")) writeFileSync(INDEX, lines.join("\n"));
}
