// Someone with no Foundry prepares content on the practice table, and plays on after it has restarted.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FORMAT } from "../../src/data/format.ts";
import { startTable } from "../../tools/table/host/start-table.ts";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

let table;
test.afterEach(() => table?.close());
test.skip(({ generation }) => generation === 13, "These choose their own generation.");

async function start(port = 0) {
  table = await startTable({ port, generation: 14, folder: test.info().outputPath("world") });
}

async function joinAsNarrator(page) {
  await page.goto(table.url);
  await page.locator("button[name=join]").click();
  await page.waitForFunction(() => globalThis.game?.ready);
}

test("content is made, renamed, exported, imported and deleted, and an open page plays on", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await start();
  await joinAsNarrator(page);
  const choose = async (tab, name, entry) => {
    await (await openSidebarTab(page, tab)).getByRole("button", { name, exact: true }).click({ button: "right" });
    await page.getByRole("menuitem", { name: entry }).click();
  };
  const create = async (tab, name, type) => {
    await (await openSidebarTab(page, tab)).getByRole("button", { name: "Create", exact: true }).click();
    await page.locator("dialog [name=name]").fill(name);
    await page.locator("dialog [name=type]").selectOption(type);
    await page.locator("dialog").getByRole("button", { name: "Confirm" }).click();
  };
  const importFile = async (tab, name, file) => {
    await choose(tab, name, "Import Data");
    await page.getByLabel("JSON file").setInputFiles(file);
    await page.locator("dialog").getByRole("button", { name: "Import" }).click();
  };
  const renameIn = async (sheet, name) => {
    await sheet.locator("[name=name]").fill(name);
    await sheet.locator("[name=name]").press("Enter");
    await expect(page.locator("#sidebar [data-entry-id]", { hasText: name })).toHaveCount(1);
    await sheet.locator("[data-action=close]").click();
  };

  await create("items", "Ax", "weapon");
  await renameIn(page.locator(".embate-item"), "Axe");
  const download = page.waitForEvent("download");
  await choose("actors", "Bruno", "Export Data");
  expect((await download).suggestedFilename()).toBe("fvtt-Actor-bruno-Bruno00000000000.json");
  const exported = {
    name: "<b>.json",
    mimeType: "application/json",
    buffer: readFileSync(await (await download).path()),
  };
  await importFile("items", "Axe", exported);
  await expect(page.locator(".notification.error")).toHaveText(/^<b>.json was not imported.* It holds an actor/);
  await page.locator(".notification.error").click();
  await choose("actors", "Bruno", "Delete");
  await page.getByRole("button", { name: "Yes" }).click();
  await create("actors", "Blank", "character");
  await importFile("actors", "Blank", exported);
  await expect(page.getByText("Imported: Bruno.")).toBeVisible();
  await renameIn(await openActorSheet(page, "Bruno"), "Bruna");

  const reloaded = page.waitForEvent("load");
  await table.close();
  await start(Number(new URL(table.url).port));
  await reloaded;
  await page.waitForFunction(() => globalThis.game?.ready);
  const contents = () => [...game.actors, ...game.items].map(({ name, type }) => `${name} ${type}`);
  expect(await page.evaluate(contents)).toEqual(["Ana character", "Bruna npc", "Axe weapon"]);
  const hurt = () => game.system.api.damage({ targets: [game.actors.getName("Bruna")], amount: 3 });
  expect(await page.evaluate(hurt)).toMatchObject({ ok: true });
  await expect((await openActorSheet(page, "Bruna")).locator('[name="system.hp.value"]')).toHaveValue("47");
  expect(errors).toEqual([]);
});

test("a world that an older Embate saved is migrated, and stays so", async ({ page }) => {
  const file = test.info().outputPath("world", "world.json");
  const world = JSON.parse(readFileSync("test/fixtures/worlds/format-1.json", "utf8"));
  const header = { kind: "Embate practice table", version: "0.0.1", generation: 13, journal: "changes-0.jsonl" };
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, JSON.stringify({ ...header, world, changedPacks: {} }));
  await start();
  await joinAsNarrator(page);
  await page.waitForFunction((format) => game.settings.get("embate", "format") === format, FORMAT);
  await table.close();
  table = undefined;
  const { documents } = JSON.parse(readFileSync(file, "utf8")).world;
  expect(documents.Setting).toContainEqual(expect.objectContaining({ key: "embate.format", value: String(FORMAT) }));
  expect(documents.ChatMessage).toMatchObject(world.documents.ChatMessage);
});
