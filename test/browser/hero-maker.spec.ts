import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import {
  awardExperience,
  chooseHero,
  clickMakeHero,
  growthOf,
  handOutHeroes,
  makeHero,
  makerOf,
  spendPoints,
} from "./support/heroes.ts";
import { close, enter, field } from "./support/sheets.ts";

const heroOf = (page, name) =>
  page.evaluate((wanted) => {
    const { system, items } = game.actors.getName(wanted).toObject();
    return { ...system, items: items.map((item) => item.name).sort() };
  }, name);

const shrink = (window) =>
  window.evaluate(({ style }) => Object.assign(style, { width: "1px", height: "1px" }) && null);

test("a new player makes a hero, and is shown a level that she gained offline", async ({ join, leave }) => {
  test.slow();
  const narrator = await join("Narrator");
  let player = await join("Second player", { theme: "light" });
  await clickMakeHero(player);
  await expect(player.getByText("Ask the narrator for one")).toBeVisible();
  await handOutHeroes(narrator);

  const maker = makerOf(player);
  const odds = maker.locator(".odds [role=status]");
  await expect(maker.locator(".tally")).toHaveText("Spent 5 of 12");
  const before = await odds.innerText();
  await maker.locator("[name=h]").press("Tab");
  await player.keyboard.press("Space");
  await expect(odds).not.toHaveText(before, { useInnerText: true });
  await chooseHero(player, { name: "Lia <b>", attributes: { h: 6, i: 4 }, className: "Guardian" });
  await expect(maker.locator(".excess")).toContainText("Over budget by 1. Past the cap of 5");
  await chooseHero(player, { name: "Lia", attributes: { h: 500 }, className: "Mage", gear: ["Crossbow"] });
  await maker.locator("[type=submit]").click();
  await expect(maker.locator(".problem")).toContainText("0 to 99");
  await expect(odds).toContainText("Crossbow");
  await expect(odds).not.toContainText("Sword");
  await expectLegible(player, ".embate-maker");
  // What the narrator changes meanwhile stays.
  await narrator.evaluate(() => game.actors.getName("Second player").update({ "system.attributes.m": 2 }));
  await makeHero(player, { name: "Lia", attributes: { h: 4 } });
  await narrator.waitForFunction(() => Boolean(game.actors.getName("Lia")?.items.getName("Bolts")));
  const made = await heroOf(narrator, "Lia");
  expect(made).toMatchObject({ attributes: { h: 4, f: 1, v: 1, i: 4, m: 2 }, resources: { mana: { value: 10 } } });
  expect(made.items).toEqual(expect.arrayContaining(["Mage", "Crossbow", "Bolts", "Staff"]));
  expect(made.items).not.toContain("Shield");

  await leave(player);
  await awardExperience(narrator, 23);
  await expect(narrator.locator(".chat-message").last()).toContainText(
    "Lia: Experience +23 · Level 3 · Maximum HP +10",
  );
  player = await join("Second player", { theme: "dark" });
  await expect(growthOf(player).locator(".news")).toContainText("Fireball");
  await expectLegible(player, ".embate-growth");
  await spendPoints(player, { h: 2, v: 1 });
  await expect.poll(async () => (await heroOf(narrator, "Lia")).attributes).toMatchObject({ h: 5, v: 2 });
  await expect.poll(() => player.evaluate(() => game.user.flags.embate?.seenLevels?.length)).toBe(2);

  const sheet = await openActorSheet(player, "Lia");
  await expect(sheet.locator(".excess")).toHaveCount(0);
  await enter(field(sheet, "system.attributes.f"), "3");
  await expect(sheet.locator(".excess")).toHaveText("Over budget by 2.");
  await expectLegible(player, ".embate-actor");

  await awardExperience(narrator, 7);
  await expect(growthOf(player).locator(".news")).toContainText("Hex");
  await expect(growthOf(player).locator(".news")).not.toContainText("Fireball");
  await narrator.evaluate(() => game.system.api.undo());
  await expect(growthOf(player)).toContainText("took this level back");
});

for (const theme of ["light", "dark"] as const) {
  test(`the windows are legible in Russian at their smallest, in the ${theme} theme`, async ({ join }) => {
    const page = await join("Narrator", { language: "ru", theme });
    if (theme === "dark") await page.evaluate(() => game.settings.set("embate", "ruleset", "tactical"));
    await clickMakeHero(page);
    await chooseHero(page, { name: "Вера", attributes: { h: 6, m: 4 }, className: "Охотник" });
    await expectLegible(page, ".embate-maker");
    await expectLegible(page, ".embate-heroes");
    await shrink(makerOf(page));
    await expectLegible(page, ".embate-maker");
    await makeHero(page, { name: "Вера" });
    await page.evaluate(() => game.system.api.experience({ targets: [game.actors.getName("Вера")], amount: 20 }));
    const sheet = page.locator(".embate-actor");
    await shrink(sheet);
    await expectLegible(page, ".embate-actor");
    await sheet.locator("[data-action=openGrowth]").press("Enter");
    await shrink(growthOf(page));
    await openSidebarTab(page, "chat");
    await expectLegible(page, ".embate-growth");
    await close(growthOf(page));
    await page.evaluate(() => void game.actors.getName("Вера").items.getName("Охотник").sheet.render({ force: true }));
    await expect(page.locator(".class-grants li")).toHaveCount(9);
    await expectLegible(page, ".embate-item");
  });
}

test("a narrator's own class lists items by level, and the maker offers it", async ({ join }) => {
  const page = await join("Narrator");
  const pike = await page.evaluate(async () => {
    const { uuid } = await Item.create({ name: "Pike", type: "weapon" });
    await (await Item.create({ name: "Pikeman", type: "class" })).sheet.render({ force: true });
    return uuid;
  });
  const list = page.locator(".class-grants");
  const dataTransfer = await page.evaluateHandle((uuid) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    return transfer;
  }, pike);
  await list.dispatchEvent("drop", { dataTransfer });
  for (const [index, label] of ["Shield", "Lunge"].entries()) {
    await expect(list.locator("li")).toHaveCount(index + 1);
    await list.locator("select").selectOption({ label });
    await list.locator("[data-action=addGrant]").click();
  }
  // The click ends the typing, and comes before the level is saved.
  await page.evaluate(() => {
    const item = game.items.getName("Pikeman");
    const update = item.update.bind(item);
    item.update = (changes) => new Promise((resolve) => setTimeout(resolve, 200)).then(() => update(changes));
  });
  await list.locator("input").nth(2).fill("2");
  await list.locator("[data-action=removeGrant]").nth(1).click();
  await expect(list.locator("li")).toHaveText([/Pike/, /Lunge/]);
  await expect(list.locator("input").nth(1)).toHaveAttribute("value", "2");
  await close(page.locator(".embate-item"));
  await clickMakeHero(page);
  await makeHero(page, { name: "Olga", className: "Pikeman" });
  expect((await heroOf(page, "Olga")).items).toEqual(["Pike", "Pikeman"]);
});
