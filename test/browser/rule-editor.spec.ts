import { expect } from "@playwright/test";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  change,
  close,
  enter,
  expectAccessible,
  field,
  give,
  notice,
  openItem,
  showTab,
  stored,
} from "./support/sheets.ts";

const button = (sheet, action) => sheet.locator(`[data-rule-action=${action}]`);
const sentences = (sheet) => sheet.locator(".sentence");
const HEAL = { on: "hit", do: "heal", who: "self", formula: "1" };
const PIERCE = { do: "pierce", by: 2 };

async function useRecipe(sheet, key) {
  await button(sheet, "recipes").click();
  await sheet.locator(`.recipes [data-key=${key}]`).click();
}

test("every recipe is two clicks from a new item", async ({ join }) => {
  test.slow();
  const page = await join("Narrator");
  await page.evaluate(() => game.settings.set("embate", "ruleset", "combined"));
  const recipes = Object.entries(RECIPES);
  await give(
    page,
    "Ana",
    recipes.map(([name, { fits }]) => ({ name, type: fits[0] === "weapon" ? "weapon" : "spell" })),
  );
  for (const [key, { rules }] of recipes) {
    const sheet = await openItem(page, key);
    await useRecipe(sheet, key);
    await expect(sheet.locator(".sentence, .costs").first()).toBeVisible();
    expect(await stored(page, "system.rules", key)).toEqual(rules);
    await expect(sheet.locator(".caution")).toHaveCount(0);
    await close(sheet);
  }
});

test("a rule is written, reordered, copied and deleted by keyboard, and a faulty formula waits", async ({ join }) => {
  const page = await join("Narrator");
  await give(page, "Ana", [
    { name: "Dagger", type: "weapon", system: { rules: [{ do: "teleport" }] } },
    { name: "Axe", type: "weapon" },
  ]);
  const sheet = await openItem(page, "Dagger");
  await expect(sheet.locator(".faulty")).toContainText("teleport");
  await button(sheet, "add").press("Enter");
  await expect(field(sheet, "rule.on")).toBeFocused();
  await enter(field(sheet, "rule.formula"), "1d6 +");
  await expect(sheet.getByRole("alert")).toContainText("cannot be rolled");
  await field(sheet, "rule.type").selectOption("fire");
  await expect(sentences(sheet).last()).toContainText("1d4 fire");
  await expect(field(sheet, "rule.formula")).toHaveValue("1d6 +");
  await enter(field(sheet, "rule.formula"), "1d6 + F");
  await button(sheet, "addTest").press("Enter");
  await expect(sentences(sheet).last()).toHaveText(
    "When this hits, if it did damage, the target takes 1d6 + F fire damage.",
  );
  await expectAccessible(page, ".embate-item");

  await button(sheet, "up").last().press("Enter");
  await expect(button(sheet, "up").first()).toBeFocused();
  await sheet.locator(".rule-copy summary").press("Enter");
  await sheet.locator(".rule-copy select").selectOption({ label: "Axe (Ana)" });
  await button(sheet, "copy").press("Enter");
  await notice(page, "copied to Axe");
  expect(await stored(page, "system.rules", "Axe")).toMatchObject([{ formula: "1d6 + F" }]);
  await button(sheet, "delete").first().press("Enter");
  await expect.poll(() => stored(page, "system.rules", "Dagger")).toEqual([{ do: "teleport" }]);
});

test("a half-typed formula outlasts a change to the other rules", async ({ join }) => {
  const page = await join("Narrator");
  await give(page, "Ana", [{ name: "Dagger", type: "weapon", system: { rules: [PIERCE, HEAL] } }]);
  const sheet = await openItem(page, "Dagger");
  await sentences(sheet).last().click();
  await field(sheet, "rule.formula").fill("DMG /");
  await page.evaluate(async (rule) => {
    await game.actors
      .getName("Ana")
      .items.getName("Dagger")
      .update({ "system.rules": [rule] });
  }, HEAL);
  await expect(sentences(sheet)).toHaveCount(1);
  await page.keyboard.type(" 2");
  await page.keyboard.press("Tab");
  await expect.poll(() => stored(page, "system.rules", "Dagger")).toEqual([{ ...HEAL, formula: "DMG / 2" }]);
});

test("a save that crosses another user's erases neither rule", async ({ join }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  await give(narrator, "Ana", [{ name: "Dagger", type: "weapon", system: { rules: [PIERCE, HEAL] } }]);
  const sheet = await openItem(player, "Dagger");
  const stale = [{ ...PIERCE, by: 5 }, HEAL];
  await narrator.evaluate((rules) => {
    Hooks.once("updateItem", (item) => void item.update({ "system.rules": rules }));
  }, stale);
  await sentences(sheet).last().click();
  await enter(field(sheet, "rule.formula"), "3");
  await expect.poll(() => stored(narrator, "system.rules", "Dagger")).toEqual([stale[0], { ...HEAL, formula: "3" }]);
});

test("a move and a recipe outlast a save that crosses them", async ({ join }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  await give(narrator, "Ana", [{ name: "Dagger", type: "weapon", system: { rules: [PIERCE, HEAL] } }]);
  const sheet = await openItem(player, "Dagger");
  const crossWith = (rules) =>
    narrator.evaluate((stale) => {
      Hooks.once("updateItem", (item) => void item.update({ "system.rules": stale }));
    }, rules);
  const rules = () => expect.poll(() => stored(narrator, "system.rules", "Dagger"));
  const again = { do: "again", value: 1 };
  await crossWith([PIERCE, HEAL, again]);
  await button(sheet, "up").last().click();
  await rules().toEqual([HEAL, PIERCE, again]);
  await crossWith([HEAL, again, PIERCE]);
  await useRecipe(sheet, "undead");
  await rules().toEqual([HEAL, again, PIERCE, ...RECIPES.undead.rules]);
});

test("costs, an area and tests are set by hand, and a ninth test is refused", async ({ join, allowErrors }) => {
  allowErrors(/8/);
  const page = await join("Narrator");
  await page.evaluate(() => game.settings.set("embate", "ruleset", "combined"));
  await give(page, "Ana", [
    { name: "Sling", type: "weapon", system: { rules: [{ ...HEAL, if: Array(7).fill({ attack: "damaging" }) }] } },
    { name: "Stones", type: "gear" },
    { name: "Bolt", type: "spell" },
  ]);
  const sling = await openItem(page, "Sling");
  await sling.locator("details[data-key=costs] summary").click();
  await field(sling, "system.damageType").selectOption("fire");
  await enter(field(sling, "system.spends.mana"), "3");
  await field(sling, "system.ammo").selectOption("Stones");
  await expect(sling.locator(".costs")).toContainText(/fire.*3 Mana.*Stones/);
  await sentences(sling).click();
  await button(sling, "addTest").press("Enter");
  await expect(sling.locator(".rule-test")).toHaveCount(8);
  await button(sling, "addTest").press("Enter");
  await notice(page, "8");
  await expect(sling.locator(".rule-test")).toHaveCount(8);
  await close(sling);

  const bolt = await openItem(page, "Bolt");
  await bolt.locator("details[data-key=costs] summary").click();
  await enter(field(bolt, "system.cooldown"), "2");
  await field(bolt, "system.area").check();
  await expect(bolt.locator(".costs")).toContainText(/up to 4 in all.*2 rounds/);
  await field(bolt, "system.effect").selectOption("passive");
  await expect(bolt.locator(".costs")).toHaveCount(0);
});

test("an item that nobody owns shows its average healing", async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    const item = await Item.create({ name: "Mend", type: "spell", system: { effect: "heal", formula: "3" } });
    await item.sheet.render({ force: true });
  });
  const sheet = page.locator(".embate-item");
  await sheet.locator("[data-key=outlook] summary").click();
  await sheet.locator("[data-pairing=user]").selectOption({ label: "Ana" });
  await sheet.locator("[data-pairing=target]").selectOption({ label: "Bruno" });
  await expect(sheet.locator(".averages")).toContainText(/\b3\b/);
  await change(page, "Bruno", { "system.hp.value": 0 });
  await field(sheet, "system.effect").selectOption("attack");
  await enter(field(sheet, "system.formula"), "20");
  await expect(sheet.locator(".averages")).toContainText(/^\s*[1-9]\d*% to harm.* 0% to bring Down/);
});

test("actors, conditions and the world hold rules too", async ({ join }) => {
  const page = await join("Narrator");
  const actor = await openActorSheet(page, "Ana");
  await showTab(actor, "effects");
  await useRecipe(actor, "fireResistance");
  await expect(sentences(actor)).toHaveText("This character takes half fire damage.");
  await expectAccessible(page, ".embate-actor");
  await enter(actor.locator(".tags-field"), "undead, boss,");
  await expect.poll(() => stored(page, "system.tags")).toEqual(["undead", "boss"]);
  await close(actor);

  await page.evaluate(async () => {
    const item = await Item.create({ type: "condition", name: "Dazed" });
    await item.sheet.render({ force: true });
  });
  const condition = page.locator(".embate-item");
  await button(condition, "add").click();
  await expect(sentences(condition)).toHaveText("The bearer gets +1 to melee attacks.");
  await close(condition);

  await page.evaluate(async () => {
    const { type: Window } = game.settings.menus.get("embate.house");
    await new Window().render({ force: true });
  });
  const house = page.locator(".embate-house");
  await useRecipe(house, "critical");
  await expect(sentences(house)).toContainText("When a fighter hits");
  await enter(house.locator("input[data-key=mana]"), "Ki");
  await expect
    .poll(() => page.evaluate(() => game.settings.get("embate", "resources")))
    .toEqual([{ key: "mana", name: "Ki" }]);
  await house.locator("[data-list=damageTypes] [data-action=addName]").click();
  await expect(house.locator("input:focus")).toHaveValue("New type");
  await expectAccessible(page, ".embate-house");

  // A name that is still on its way to the server when the next one is added.
  const addResource = house.locator("[data-list=resources] [data-action=addName]");
  const resources = () => page.evaluate(() => game.settings.get("embate", "resources"));
  await addResource.click();
  await expect(house.locator("input:focus")).toHaveValue("New resource");
  await addResource.evaluate((add) => {
    const input = add.ownerDocument.activeElement;
    input.value = "Rage";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    add.click();
  });
  await expect.poll(resources).toMatchObject([{ name: "Ki" }, { name: "Rage" }, { name: "New resource" }]);

  const { key } = (await resources())[1];
  await give(page, "Ana", [{ name: "Roar", type: "skill", system: { spends: { [key]: 2 } } }]);
  await house.getByRole("button", { name: "Delete: Rage" }).click();
  await expect(page.locator(".dialog")).toContainText("Roar (Ana)");
  await page.locator(".dialog [data-action=yes]").click();
  const roar = await openItem(page, "Roar");
  await expect(roar.locator(".costs")).toHaveText("Costs 2 (unknown).");
  await roar.locator("details[data-key=costs] summary").click();
  await enter(roar.getByLabel("Spends: (unknown)"), "0");
  await expect(roar.locator(".costs")).toHaveCount(0);
});

for (const [language, theme, width] of [
  ["en", "light", 460],
  ["pt-BR", "dark", 460],
  ["ru", "dark", 360],
]) {
  test(`the sheet explains an item, and fits, in ${language}`, async ({ join }) => {
    const page = await join("Narrator", { language, theme });
    await page.setViewportSize({ width: 1366, height: 1500 });
    await give(page, "Ana", [{ name: "Dagger", type: "weapon" }]);
    const sheet = await openItem(page, "Dagger");
    await sheet.evaluate(
      ({ id }, size) => void foundry.applications.instances.get(id).setPosition({ width: size, top: 0 }),
      width,
    );
    for (const key of ["poison", "lifeDrain", "undead", "mana", "critical"]) await useRecipe(sheet, key);
    await expect(sentences(sheet)).toHaveCount(5);
    await sheet.locator("[data-key=outlook] summary").click();
    await sheet.locator("[data-pairing=target]").selectOption({ label: "Bruno" });
    await expect(sheet.locator(".averages p")).toHaveCount(2);
    await sentences(sheet).first().click();
    await button(sheet, "recipes").click();
    await expectAccessible(page, ".embate-item");
    expect(await sheet.locator(".window-content").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}

test("a typed difference counts from a rule's rounds, and the field shows the sum", async ({ join }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async () => {
    const rules = [{ on: "hit", do: "apply", who: "other", condition: "poisoned", rounds: 3 }];
    const item = await Item.create({ name: "Fang", type: "weapon", system: { rules } });
    await item.sheet.render({ force: true });
  });
  await narrator.locator("[data-rule-action=toggle]").click();
  const rounds = narrator.locator('[name="rule.rounds"]');
  for (const [typed, shown] of [
    ["+2", "5"],
    ["+2", "7"],
    ["+0", "7"],
    ["-6", "1"],
  ]) {
    await rounds.fill(typed);
    await rounds.press("Enter");
    await expect(rounds).toHaveValue(shown);
  }
});
