import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { field, give, openItem, rowOf, rules, showTab, startFight, watchCommands } from "./support/sheets.ts";

test("keys do not change a list, a checkbox or a fold that was only clicked", async ({ join }) => {
  const page = await join("Narrator");
  await startFight(page);
  const side = (await openSidebarTab(page, "combat")).locator(".embate select").first();
  await side.dispatchEvent("pointerdown");
  await side.focus();
  await side.selectOption("enemy");
  await page.keyboard.press("n");
  await expect.poll(() => page.evaluate(() => game.combat.combatant.name)).toBe("Bruno");
  await expect(side).toHaveValue("enemy");

  await give(page, "Ana", [{ type: "gear", name: "Potion", system: { consumable: true } }]);
  const sheet = await openItem(page, "Potion");
  const fold = sheet.locator("details").first();
  const wasOpen = await fold.evaluate(({ open }) => open);
  await fold.locator("summary").click();
  await page.keyboard.press("Space");
  await expect(fold).toHaveJSProperty("open", !wasOpen);
  const box = sheet.locator("label.check").first();
  const wasChecked = await box.locator("input").isChecked();
  await box.click();
  await page.keyboard.press("Space");
  await expect(box.locator("input")).toBeChecked({ checked: !wasChecked });
});

test("the keys work after a click on a sheet, and Space does not repeat the click", async ({ join, host }) => {
  const page = await join("Narrator");
  await rules(page, "combined");
  await startFight(page);
  await host.selectToken(page, "Ana");
  const commands = await watchCommands(page);
  const sheet = await openActorSheet(page, "Ana");
  const boost = sheet.locator("[data-action=boost]");
  const roll = sheet.locator(".attributes [data-test=h]");

  await roll.click();
  await page.keyboard.press("b");
  await expect(boost).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Space");
  await showTab(sheet, "fight");
  await page.keyboard.press("b");
  await expect(boost).toHaveAttribute("aria-pressed", "false");
  expect(await commands.count()).toBe(1);

  // Whoever came by keyboard presses buttons with Space, and types letters into fields.
  await field(sheet, "system.attributes.h").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expect.poll(commands.count).toBe(2);
  await field(sheet, "name").press("n");
  await expect(field(sheet, "name")).toHaveValue(/^(nAna|Anan)$/);
  await field(sheet, "name").fill("Ana");

  await rowOf(sheet, "Sword").locator("[data-action=equip]").click();
  await page.keyboard.press("n");
  await expect.poll(() => page.evaluate(() => game.combat.combatant.name)).toBe("Bruno");
});

test("Space after a click on a link does not roll again", async ({ join }) => {
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  await page.evaluate(async () => {
    await ChatMessage.create({ content: "[[/test h]] [[/test f]]" });
  });
  const links = (await openSidebarTab(page, "chat")).locator(".embate-test-link");
  await links.first().click();
  await expect(page.locator("#chat .embate-card")).toHaveCount(1);
  await page.keyboard.press("Space");
  await links.last().press("Enter");
  await commands.latest().toMatchObject({ do: "test", test: "f" });
  expect(await commands.count()).toBe(2);
});
