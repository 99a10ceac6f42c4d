import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { change, enter, field, openItem, startFight, stored, watchCommands } from "./support/sheets.ts";

/** Moves a window into a popup, as v14 can. Its elements then belong to the popup, so `instanceof` is false for them. */
async function detach(page, window) {
  const opened = page.waitForEvent("popup");
  await window.evaluate((root) => {
    const popup = open("", "detached", "width=700,height=760");
    const base = Object.assign(document.createElement("base"), { href: document.baseURI });
    popup.document.head.append(base, ...[...document.querySelectorAll("style")].map((style) => style.cloneNode(true)));
    popup.document.body.className = document.body.className;
    popup.document.body.append(root);
    // A browser does this whenever it has dropped an element's JavaScript object, which is now and then.
    globalThis.moved = [root, ...root.querySelectorAll("*")];
    for (const element of moved) {
      const type = popup[element.constructor.name];
      if (type) Object.setPrototypeOf(element, type.prototype);
    }
  });
  return opened;
}

test("a sheet in a popup window saves, acts, and keeps a draft", async ({ join }) => {
  const page = await join("Narrator");
  const commands = await watchCommands(page);
  const popup = await detach(page, await openActorSheet(page, "Ana"));
  const sheet = popup.locator(".embate-actor");
  expect(await page.evaluate(() => moved[0].querySelector("input") instanceof Element)).toBe(false);

  await enter(field(sheet, "system.attributes.f"), "+2");
  await field(sheet, "system.proficiencies.parry").selectOption("8");
  await expect.poll(() => stored(page, "system")).toMatchObject({ attributes: { f: 4 }, proficiencies: { parry: 8 } });
  await field(sheet, "system.hp.max").fill("6");
  await change(page, "Ana", { "system.hp.value": 9 });
  await expect(field(sheet, "system.hp.value")).toHaveValue("9");
  await popup.keyboard.type("0");
  await sheet.locator(".attributes [data-test=h]").click();
  await commands.latest().toMatchObject({ do: "test", test: "h" });
  expect(await stored(page, "system.hp")).toMatchObject({ value: 9, max: 60 });

  // Keys after a click are left to Foundry's keybindings, and Space does not press the button again.
  await popup.keyboard.press("b");
  await expect(sheet.locator(".attributes [data-test=h]")).toHaveAttribute("data-keyboard-focus", "false");
  await popup.keyboard.press("Space");
  await sheet.locator(".attributes [data-test=f]").click();
  await commands.latest().toMatchObject({ do: "test", test: "f" });
  expect(await commands.count()).toBe(2);
});

test("every window folds to its title, and unfolds again", async ({ join }) => {
  const page = await join("Narrator");
  await startFight(page, { tokens: false });
  const api = (name) => () =>
    page.evaluate(async (wanted) => {
      await game.system.api[wanted](wanted === "openForecast" ? { combat: game.combat } : undefined);
    }, name);
  const tool = (name) => async () =>
    (await openSidebarTab(page, "actors")).locator(`.embate-narrator [value=${name}]`).click();
  const menu = (name) => () =>
    page.evaluate(async (key) => {
      await new (game.settings.menus.get(key).type)().render({ force: true });
    }, `embate.${name}`);
  for (const [name, open] of [
    ["actor", () => openActorSheet(page, "Ana")],
    ["item", () => openItem(page, "Sword")],
    ["board", api("openBoard")],
    ["forecast", api("openForecast")],
    ["log", api("openLog")],
    ["picker", tool("rest")],
    ["import", tool("import")],
    ["settings", menu("rules")],
  ]) {
    await open();
    const window = page.locator(`.application.embate-${name as string}`);
    const size = async () =>
      Math.max(
        ...Object.values(await window.evaluate(({ offsetWidth, offsetHeight }) => [offsetWidth / 4, offsetHeight])),
      );
    await window.locator(".window-title").dblclick();
    await expect.poll(size, name).toBeLessThan(70);
    await expect(window.locator(".window-content")).toBeHidden();
    await window.locator(".window-title").dblclick();
    await expect(window.locator(".window-content")).toBeVisible();
    await window.locator("[data-action=close]").click();
  }
});
