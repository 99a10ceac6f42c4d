import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";

async function openForecast(page) {
  const label = await page.evaluate(async () => {
    await game.settings.set("embate", "ruleset", "combined");
    const scene = game.scenes.active;
    await game.actors.getName("Ana").update({ "system.hp.value": 20 });
    await scene.tokens.getName("Bruno").actor.update({ "system.hp": { value: 9, max: 9 } });
    const combat = await Combat.implementation.create({ active: true, scene: scene.id });
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return game.i18n.localize("EMBATE.Narrator.Title.forecast");
  });
  await (await openSidebarTab(page, "combat")).getByRole("button", { name: label }).click();
  const window = page.locator(".embate-forecast");
  await expect(window.locator(".chance")).toBeVisible({ timeout: 60_000 });
  return window;
}

test("the narrator forecasts a fight, changes it, mistypes and cancels", async ({ join }) => {
  const page = await join("Narrator", { theme: "light" });
  const window = await openForecast(page);
  const chance = async () => Number((await window.locator(".chance").innerText()).replace(/\D/g, ""));
  const alone = await chance();

  const count = window.getByLabel("Bruno");
  await count.press("ArrowUp");
  await expect.poll(chance, { timeout: 60_000 }).toBeLessThan(alone);
  await expect(count).toBeFocused();
  await expect(window.locator(".basis")).toContainText("2,000 simulated fights");
  await window.getByText("The tactics assumed").click();
  await expectAccessible(page, ".embate-forecast");

  await count.fill("+3");
  await count.press("Enter");
  await expect(count).toHaveValue("5");
  await count.fill("2.5");
  await expect(window.getByRole("alert")).toHaveText("Bruno: enter a whole number from 0 to 50.");
  await count.fill("0");
  await expect(window.getByRole("alert")).toContainText("No enemy is standing");

  await count.fill("50");
  await window.getByLabel("Fights", { exact: true }).fill("100000");
  await window.getByRole("button", { name: "Cancel" }).click();
  await expect(window.getByRole("status")).toContainText("Stopped early");
  await expect(window.locator(".basis")).not.toContainText("100,000 simulated");

  // What the fields show is what is played, also where an entry has been dropped.
  await window.getByLabel("Seed").fill("x");
  await window.getByRole("button", { name: "Forecast again" }).click();
  await expect(window.getByLabel("Seed")).toHaveValue("1");
  await window.getByRole("checkbox").uncheck();
  await page.locator("#combat [data-tool=forecast]").click();
  await expect(window.getByRole("checkbox")).toBeChecked();

  await window.getByLabel("Fights", { exact: true }).fill("10");
  await page.evaluate(() =>
    game.actors
      .getName("Ana")
      .update({ "system.hp.value": 3 })
      .then(() => {}),
  );
  await expect(window.locator(".tactics")).toContainText("The fight has changed");
  await window.getByRole("button", { name: "Forecast again" }).click();
  await expect(window.locator(".tactics")).not.toContainText("The fight has changed");
  await page.evaluate(() => game.combat.delete().then(() => {}));
  await expect(window.locator(".tactics")).toContainText("This fight has ended");
  await window.getByLabel("Fights", { exact: true }).fill("0");
  await window.getByRole("button", { name: "Forecast again" }).click();
  await window.getByLabel("Fights", { exact: true }).fill("20");
  await expect(window.locator(".basis")).toContainText("20 simulated fights");
});

test("the forecast fits in Russian, in the dark theme", async ({ join }) => {
  const page = await join("Narrator", { theme: "dark", language: "ru" });
  const window = await openForecast(page);
  await window.locator(".results summary").click();
  await expect(window.getByRole("columnheader", { name: "Доля боёв" })).toBeVisible();
  expect(await window.locator(".window-content").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page, ".embate-forecast");
});
