import { expect } from "@playwright/test";
import { readLanguage } from "../../tools/languages.ts";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { mainIn, test } from "./support/fixtures.ts";

test.use({ world: "empty" });

/** The sword rolls 6; the thug's dodge, Parry and defense all roll 1. */
const SURE_HIT = ["d6:6", "d6:1", "d6:6", "d4:1", "d6:1"];

const worldSize = (page) =>
  page.evaluate(() => [game.actors, game.combats, game.folders, game.messages].map(({ size }) => size));
const fallen = (page) =>
  page.evaluate(() => game.actors.filter(({ system }) => !system.hp.value).map(({ name }) => name));

for (const [language, theme, sword, thug] of [
  ["en", "light", "Sword", "Hired thug"],
  ["pt-BR", "dark", "Espada", "Capanga"],
  ["ru", "dark", "Меч", "Наёмный громила"],
]) {
  test(
    `from an empty world to a resolved attack in five clicks or fewer, in ${language}`,
    { tag: mainIn(language) },
    async ({ join }) => {
      const { Welcome } = readLanguage(language).EMBATE;
      const page = await join("Narrator", { language, theme });
      await page.evaluate(() => {
        globalThis.clicks = 0;
        addEventListener("pointerdown", () => globalThis.clicks++, true);
      });
      const welcome = page.locator("#sidebar .embate-welcome");
      await expect(welcome).toContainText(Welcome.title);
      await expectAccessible(page, ".embate-welcome");

      await welcome.getByRole("button", { name: Welcome.demo }).click();
      const weapon = page.locator("[data-item-id]", { hasText: sword }).locator('[data-action="use"]').first();
      await weapon.waitFor();
      await fixDice(page, SURE_HIT);
      await weapon.click();
      await expect(page.locator("#sidebar .embate-card").last()).toContainText(thug);
      await expect.poll(() => fallen(page)).toEqual([thug]);
      expect(await page.evaluate(() => globalThis.clicks), "clicks").toBe(2);

      await welcome.getByRole("button", { name: Welcome.remove }).click();
      await expect(page.locator("dialog ul")).toContainText(thug);
      await page.locator("dialog [data-action=yes]").click();
      await expect.poll(() => worldSize(page)).toEqual([0, 0, 0, 1]);
      await expect(page.locator(".embate-actor, .embate-board")).toHaveCount(0);
    },
  );
}

test("the tour sets up the demo, points at each part and makes one attack", async ({ join }) => {
  const page = await join("Narrator");
  const step = page.locator(".tour");
  const pointsAt = (selector) =>
    page.evaluate((wanted) => foundry.nue.Tour.activeTour.targetElement.matches(wanted), selector);
  const press = (action) => step.locator(`[data-action=${action}]`).click();

  await page.getByRole("button", { name: "Show me a first attack" }).click();
  await expect(step).toContainText("Iara's turn");
  expect(await pointsAt(".embate-actor *")).toBe(true);
  await press("next");
  await expect(step).toContainText("The target");
  expect(await pointsAt(".embate-piece:has([data-action=mark][aria-pressed=true])")).toBe(true);
  await press("next");
  await expect(step).toContainText("One click");
  expect(await pointsAt("[data-item-id=sword00000000000] [data-action=use]")).toBe(true);
  await fixDice(page, SURE_HIT);
  await press("next");
  await expect(step).toContainText("What happened");
  expect(await pointsAt(".chat-message:last-child .embate-card")).toBe(true);
  expect(await fallen(page)).toEqual(["Hired thug"]);

  const size = await worldSize(page);
  await press("previous");
  await expect(step).toContainText("One click");
  await press("next");
  await expect(step).toContainText("What happened");
  await press("next");
  await expect(step).toHaveCount(0);
  expect(await worldSize(page), "going back and forth attacks only once").toEqual(size);

  // The thug is Down, the turn has passed and the sheet is on another tab.
  await page.evaluate(async () => {
    CONFIG.Dice.randomUniform = Math.random;
    await game.combat.nextTurn();
  });
  await page.locator(".embate-actor nav [data-tab=notes]").click();
  await page.getByRole("button", { name: "Show me a first attack" }).click();
  await expect(step).toContainText("Iara's turn");
  expect([await fallen(page), await page.evaluate(() => game.combat.combatant.name)]).toEqual([[], "Iara"]);
  await press("next");
  await expect(step).toContainText("The target");
  expect(await pointsAt(".embate-piece")).toBe(true);
  await press("next");
  await expect(page.locator("[data-item-id=sword00000000000] [data-action=use]")).toBeVisible();
  await fixDice(page, SURE_HIT);
  await press("next");
  await expect(step).toContainText("What happened");
  expect(await fallen(page)).toEqual(["Hired thug"]);
  await press("next");

  await page.getByRole("button", { name: "Remove the demo" }).click();
  await page.locator("dialog [data-action=no]").click();
  expect((await worldSize(page))[0]).toBe(3);
  await page.getByRole("button", { name: "Remove the demo" }).click();
  await page.locator("dialog [data-action=yes]").click();
  await expect.poll(() => worldSize(page)).toEqual([0, 0, 0, 1]);
  await page.reload();
  await page.waitForFunction(() => globalThis.game?.ready);
  await (await openSidebarTab(page, "settings")).getByRole("button", { name: "Embate: a first attack" }).click();
  await expect(step).toContainText("Iara's turn");
});

test("the thug that the demo marks is no target in a real fight", async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Dora", type: "character" },
      { name: "Orc", type: "npc" },
    ]);
    const { api } = game.system;
    await (await api.startFight({ actors })).startCombat();
    await api.setUpDemo();
    void api.click({ by: actors[0] });
  });
  await expect(page.locator(".embate-action-dialog").getByRole("radio", { name: /Orc/ })).toBeChecked();
  await page.evaluate(() => void game.system.api.click({ by: game.actors.getName("Iara") }));
  await expect(page.locator("#chat .embate-card").last()).toContainText("Hired thug");
});
