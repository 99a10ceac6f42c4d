import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { enter, field } from "./support/sheets.ts";

test.use({ world: "empty" });

test("conditions and resources are set by hand, and show to everyone", { tag: "@compat" }, async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator);
  const player = await join("Ana's player", { theme: "light", language: "ru" });
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.getByRole("button", { name: "Set or lift a condition: Ana" }).press("Enter");
  const picker = narrator.locator(".embate-picker");
  await picker.locator("[name=condition]").selectOption("poisoned");
  await expectLegible(narrator, ".embate-picker");
  await picker.locator("[name=rounds]").fill("3");
  await picker.locator("[name=rounds]").press("Enter");
  await expect(tracker.getByRole("img", { name: /^Poisoned, 3 rounds\. .*poison/ })).toBeVisible();
  await expectLegible(narrator, ".embate-tracker");

  const sheet = await openActorSheet(narrator, "Ana");
  await sheet.locator("[data-action=tab][data-tab=effects]").click();
  await enter(field(sheet, "system.resources.mana.max"), "5");
  await enter(field(sheet, "system.resources.mana.value"), "-2");
  const mana = () => player.evaluate(() => ({ ...game.actors.getName("Ana").system.resources.mana }));
  await expect.poll(mana).toEqual({ value: 3, max: 5 });

  await narrator.evaluate(async () => {
    const { uuid } = await Item.create({ name: "Cursed", type: "condition" });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    document
      .querySelector(".embate-actor .sheet-body")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(sheet.locator(".chip.condition")).toHaveText(["Cursed", "Poisoned 3 rounds"]);
  expect(await narrator.evaluate(() => game.actors.getName("Ana").items.size)).toBe(0);
  await expectLegible(narrator, ".embate-actor");

  await narrator.evaluate(() => game.combat.nextTurn());
  const own = await openActorSheet(player, "Ana");
  await expect(own.locator(".chip.condition")).toHaveCount(2);
  await expect(own.locator("[data-action=setCondition]")).toHaveCount(0);
  await expectLegible(player, ".embate-actor");
});

test("a prepared fight shows a player only her own row, until initiative is rolled", async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator, { rolled: false });
  const rows = (await openSidebarTab(await join("Ana's player"), "combat")).locator(".combatant");
  await expect(rows).toHaveCount(1);
  await narrator.evaluate(() => game.combat.rollAll().then(() => null));
  await expect(rows).toHaveCount(3);
});
