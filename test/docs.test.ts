import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import * as rules from "../src/rules/index.ts";
import { OBJECTIONS, OBSTACLES } from "../src/rules/core/refusal.ts";
import { openTable } from "../tools/table/node/table.ts";
import { GENERATIONS } from "./extent.ts";

const page = readFileSync("docs/api.md", "utf8");
/** A released page is never edited: its examples must run in every later release. */
const PAGES = { today: page, "format 1": readFileSync("test/fixtures/api-of-format-1.md", "utf8") };

function examplesOf(name, imports) {
  const examples = [...PAGES[name].matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
  return examples.filter((code) => code.startsWith("import") === imports);
}

/** Stands in for `console`, and remembers each assertion. */
function recorder() {
  const results = [];
  return { results, assert: (value) => results.push(Boolean(value)) };
}

const allTrue = (code) => code.match(/console\.assert/g).map(() => true);

async function narratorOf(generation) {
  const table = await openTable({ generation, users: [{ name: "Narrator", role: 4 }] });
  const narrator = await table.join("Narrator");
  const actors = [
    { name: "Ana", type: "character", items: [{ name: "Sword", type: "weapon" }] },
    { name: "Bruno", type: "npc" },
  ];
  await table.run(narrator.scope.Actor.createDocuments(actors));
  return { table, narrator };
}

describe.each(Object.keys(PAGES))("the examples of the API's page, %s", (name) => {
  test.each(GENERATIONS)("do what they say as macros on v%i", async (generation) => {
    const { table, narrator } = await narratorOf(generation);
    expect(examplesOf(name, false).length).toBeGreaterThanOrEqual(4);
    for (const code of examplesOf(name, false)) {
      const log = recorder();
      await table.run(new narrator.scope.Function("console", `return (async () => {${code}})();`)(log));
      expect(log.results, code).toEqual(allTrue(code));
    }
    expect(narrator.errors).toEqual([]);
  });

  test("do what they say with the library", () => {
    expect(examplesOf(name, true)).not.toEqual([]);
    for (const code of examplesOf(name, true)) {
      const log = recorder();
      runInNewContext(code.replace(/^import (.*) from "embate\/rules"/, "const $1 = rules"), { rules, console: log });
      expect(log.results, code).toEqual(allTrue(code));
    }
  });
});

test("the API's page names every function and reason, and no other function", async () => {
  const { narrator } = await narratorOf(14);
  const functions = Object.keys(narrator.scope.game.system.api);
  expect(
    [...functions, ...OBJECTIONS, ...OBSTACLES].filter((name) => !new RegExp(`\`${name}[\`(]`).test(page)),
  ).toEqual([]);
  expect([...page.matchAll(/`(\w+)\(/g)].map(([, name]) => name).filter((name) => !functions.includes(name))).toEqual(
    [],
  );
});

test.each([
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
])("the links of %s lead somewhere", (file) => {
  const targets = [...readFileSync(file, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(file), target)))).toEqual([]);
});
