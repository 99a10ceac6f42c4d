import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInContext, runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import * as rules from "../src/rules/index.ts";
import { OBJECTIONS, OBSTACLES } from "../src/rules/core/refusal.ts";
import { openTable } from "../tools/table/node/table.ts";

const page = readFileSync("docs/api.md", "utf8");
const examples = [...page.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
const [library, macros] = [true, false].map((imports) =>
  examples.filter((code) => code.startsWith("import") === imports),
);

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

test.each([13, 14])("the API's examples do what they say on v%i", async (generation) => {
  const { table, narrator } = await narratorOf(generation);
  expect(macros).toHaveLength(4);
  for (const code of macros) {
    const log = recorder();
    await table.run(runInContext(`(async (console) => {${code}})`, narrator.scope)(log));
    expect(log.results, code).toEqual(allTrue(code));
  }
  expect(narrator.errors).toEqual([]);
});

test("the library's example does what it says", () => {
  const [code] = library;
  const log = recorder();
  runInNewContext(code.replace(/^import (.*) from "embate\/rules"/, "const $1 = rules"), { rules, console: log });
  expect(log.results).toEqual(allTrue(code));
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
