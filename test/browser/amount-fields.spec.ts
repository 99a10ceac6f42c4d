import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  change,
  close,
  enter,
  field,
  give,
  notice,
  openItem,
  rules,
  showTab,
  stored,
  watchCommands,
} from "./support/sheets.ts";

test("every amount field reads + and -, and a bonus keeps its sign", async ({ join }) => {
  const page = await join("Narrator");
  await change(page, "Ana", { "system.purse": 30, "system.bonuses.defense": 2, "system.hp.value": 40 });
  await change(page, "Ana", { "system.resources.mana": { value: 3, max: 5 } });
  await give(page, "Ana", [
    { type: "gear", name: "Rope", system: { quantity: 3 } },
    { type: "weapon", name: "Lasso", system: { ammo: "Rope" } },
    { type: "spell", name: "Zap", system: { uses: { value: 1, max: 3 } } },
  ]);
  const sheet = await openActorSheet(page, "Ana");
  await showTab(sheet, "items");
  for (const [path, typed, value] of [
    ["system.purse", "+5", 35],
    ["system.purse", "−15", 20],
    ["system.purse", "-21", 20],
    ["system.purse", "7", 7],
    ["system.hp.max", "+5", 55],
    ["system.attributes.h", "-1", 2],
    ["system.resources.mana.value", "+9", 5],
    ["system.resources.mana.value", "-9", 0],
  ]) {
    await enter(field(sheet, path), typed);
    await expect(field(sheet, path)).toHaveValue(String(value));
    await expect.poll(() => stored(page, path)).toBe(value);
  }
  await enter(sheet.getByRole("textbox", { name: "Quantity: Rope" }), "+2");
  await expect.poll(() => stored(page, "system.quantity", "Rope")).toBe(5);

  await page.evaluate(async () => {
    const ana = game.actors.getName("Ana");
    const changes = [{ key: "system.resources.mana.max", mode: 2, value: "4" }];
    await ana.createEmbeddedDocuments("ActiveEffect", [{ name: "Focus", changes }]);
    await ana.update({ "system.resources.mana.value": 7 });
  });
  await enter(field(sheet, "system.resources.mana.max"), "+1");
  await expect.poll(() => stored(page, "system.resources.mana")).toEqual({ value: 7, max: 6 });

  // After Enter, what is typed next replaces the number.
  await sheet.getByRole("textbox", { name: "Uses left: Zap" }).click();
  for (const [typed, value] of [
    ["9", 1],
    ["+9", 3],
    ["-1", 2],
  ]) {
    await page.keyboard.type(`${typed}\n`);
    await expect.poll(() => stored(page, "system.uses.value", "Zap")).toBe(value);
    await expect(page.locator(":focus")).toHaveValue(String(value));
  }

  const rope = await openItem(page, "Rope");
  await enter(field(rope, "name"), "Silk rope");
  await expect(sheet.locator("[data-label=Lasso]")).toContainText("×5");
  await expect.poll(() => stored(page, "system.ammo", "Lasso")).toBe("Silk rope");
  await close(rope);
  await showTab(sheet, "effects");
  await enter(field(sheet, "system.bonuses.defense"), "-1");
  await expect.poll(() => stored(page, "system.bonuses.defense")).toBe(-1);

  // The second is typed before the first is stored.
  await field(sheet, "system.attributes.f").evaluate((input) => {
    for (const typed of ["+1", "+2"])
      Object.assign(input, { value: typed }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect.poll(() => stored(page, "system.attributes.f")).toBe(5);
});

test("a new character gets 30 hit points by typing 30 in either field, and later the maximum holds", async ({
  join,
}) => {
  const page = await join("Narrator");
  await rules(page, "tactical");
  for (const path of ["system.hp.value", "system.hp.max"]) {
    await page.evaluate(async (name) => {
      await Actor.create({ name, type: "character" });
    }, path);
    const hp = () => page.evaluate((name) => game.actors.getName(name).toObject().system.hp, path);
    const sheet = await openActorSheet(page, path);
    await enter(field(sheet, path), "30");
    await expect.poll(hp).toMatchObject({ value: 30, max: 30 });
    await enter(field(sheet, "system.hp.value"), "300");
    await notice(page, "from 0 to 30");
    await enter(field(sheet, "system.hp.max"), "40");
    await expect.poll(hp).toMatchObject({ value: 30, max: 40 });
    await close(sheet);
  }
});

test("a dialog's number that is filled in reads + and - too", async ({ join }) => {
  const page = await join("Narrator");
  const commands = await watchCommands(page);
  await page.evaluate(() => {
    void game.system.api.click({ by: game.actors.getName("Ana"), test: "h", difficulty: 8, ask: true });
  });
  const dialog = page.locator(".embate-action-dialog");
  await field(dialog, "modifier").fill("-1");
  await field(dialog, "difficulty").fill("+2");
  await field(dialog, "difficulty").press("Enter");
  await commands.latest().toMatchObject({ do: "test", difficulty: 10, modifier: -1 });
});
