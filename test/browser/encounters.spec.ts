import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import {
  addNpc,
  balanceEncounter,
  createEncounter,
  encounterSheet,
  npcRow,
  startEncounter,
} from "./support/encounters.ts";
import { test } from "./support/fixtures.ts";
import { enter, expectAccessible, notice } from "./support/sheets.ts";

const rows = (page) => expect.poll(() => page.evaluate(() => game.items.getName("Ambush").system.toObject().npcs));

test.describe.configure({ timeout: 180_000 });

test("the narrator prepares, balances and starts an encounter, of which a player sees nothing", async ({ join }) => {
  const [page, player] = [await join("Narrator", { theme: "light" }), await join("Ana's player")];
  const sheet = await createEncounter(page, "Ambush");
  const actors = await openSidebarTab(page, "actors");
  await actors.locator("[data-entry-id]").filter({ hasText: "Ana" }).dragTo(sheet.locator(".npcs"));
  await notice(page, "Only an NPC");
  await actors.locator("[data-entry-id]").filter({ hasText: "Bruno" }).dragTo(sheet.locator(".npcs"));
  await npcRow(sheet, "Bruno").getByLabel("Side: Bruno").selectOption("neutral");
  await npcRow(sheet, "Bruno").getByRole("checkbox").check();
  const rats = await addNpc(sheet, "Cellar rat", 30);
  await enter(rats.locator(".number"), "many");
  await notice(page, "from 0 to 99");
  await rats.getByLabel("Starting place").selectOption("2a");
  await rows(page).toMatchObject([
    { side: "neutral", hidden: true },
    { count: 30, place: "2a" },
  ]);

  await enter(sheet.getByLabel("Area 2"), "Cellar");
  await sheet.getByLabel("share an initiative").check();
  await expect
    .poll(() => page.evaluate(() => game.items.getName("Ambush").system.toObject()))
    .toMatchObject({ grouped: true, areaNames: { 2: "Cellar" } });

  // By keyboard, and the focus is never lost.
  const hard = sheet.locator("[data-difficulty=hard]");
  await hard.press("Enter");
  await sheet.getByRole("button", { name: "Cancel" }).press("Enter");
  await expect(sheet.locator("[data-difficulty=easy]")).toBeFocused();
  await expect(sheet.getByRole("status")).toHaveText("");
  expect(await balanceEncounter(sheet, "easy")).toContain("within 90–100%");
  await expect(rats.locator(".number")).not.toHaveValue("30");
  await expectAccessible(page, ".embate-encounter");

  await sheet.locator("[data-on=map]").dblclick();
  await expect(sheet).toBeHidden();
  expect(await page.evaluate(() => game.combats.size)).toBe(1);
  await expect(await openSidebarTab(player, "items")).not.toContainText("Ambush");
  const tracker = await openSidebarTab(player, "combat");
  await expect(tracker.locator(".combatant")).toHaveCount(1);
  await page.getByRole("button", { name: "The party starts" }).click();
  await expect(tracker).toContainText("Cellar rat");
  await expect(tracker).not.toContainText("Bruno");

  await page.getByRole("button", { name: "Save as an encounter" }).click();
  await expect(npcRow(encounterSheet(page), "Bruno").getByRole("checkbox")).toBeChecked();
});

test("a compendium's encounter is balanced, forecast, saved and started, in Russian at its smallest", async ({
  join,
}) => {
  const page = await join("Narrator", { theme: "dark", language: "ru" });
  const smallest = { width: 380, left: 10, top: 10 };
  await page.evaluate(async (position) => {
    const encounter = await fromUuid("Compendium.embate.fights-ru.Item.easy000000000000");
    await encounter.sheet.render({ force: true, position });
  }, smallest);
  const sheet = encounterSheet(page).first();
  const counts = () => sheet.locator(".npcs .number").evaluateAll((inputs) => inputs.map(({ value }) => Number(value)));
  await sheet.locator("[data-difficulty=easy]").click();
  await sheet.locator("[data-action=accept]").waitFor({ timeout: 90_000 });
  await sheet.locator("[data-action=accept]").scrollIntoViewIfNeeded();
  await expectAccessible(page, ".embate-encounter");
  expect(await sheet.locator(".window-content").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await sheet.locator("[data-action=accept]").press("Enter");
  await sheet.locator("[data-action=putBack]").click();
  await expect.poll(counts).toEqual([3, 2, 1]);
  await balanceEncounter(sheet, "easy");
  const total = (await counts()).reduce((sum, count) => sum + count);
  expect(total).toBeLessThan(6);

  await sheet.locator("[data-action=forecast]").click();
  const forecast = page.locator(".embate-forecast");
  await forecast.locator(".setup [type=text]").first().fill("7");
  await forecast.locator("[data-action=save]").click();
  const saved = encounterSheet(page).last();
  await expect(saved.locator(".npcs .number").and(page.locator("[value='7']"))).toHaveCount(1);
  await saved.evaluate(
    ({ id }, position) => foundry.applications.instances.get(id).setPosition({ ...position, left: 400 }),
    smallest,
  );
  await addNpc(saved, "Bruno");
  await page.evaluate(() => game.actors.getName("Bruno").delete().then(Boolean));
  await expect(npcRow(saved, "Bruno")).toContainText("Не найден");
  await saved.locator("[data-on=board]").click();
  await notice(page, "Bruno");
  await saved.locator("[data-action=removeRow]").first().press("Enter");
  await expect(saved.locator(".add select")).toBeFocused();
  await saved.locator(".window-header [data-action=close]").click();
  await forecast.evaluate(({ id }) => foundry.applications.instances.get(id).close());

  await expect(encounterSheet(page)).toHaveCount(1);
  await startEncounter(sheet, "board");
  expect(await page.evaluate(() => game.combat.combatants.size)).toBe(1 + total);
});
