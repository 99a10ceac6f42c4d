import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  change,
  enter,
  field,
  give,
  openItem,
  rowOf,
  rules,
  showTab,
  startFight,
  stored,
  watchCommands,
} from "./support/sheets.ts";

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

test("Embate's styles leave the editor's own buttons alone", async ({ join }) => {
  const page = await join("Narrator");
  const sheet = await openActorSheet(page, "Ana");
  await showTab(sheet, "notes");
  const [inside, outside] = await sheet.locator("prose-mirror").evaluate((editor) => {
    const plain = editor.querySelector("button").cloneNode();
    document.body.append(plain);
    return [editor.querySelector("button"), plain].map((button) => {
      const { padding, minHeight, borderRadius, backgroundColor } = getComputedStyle(button);
      return { padding, minHeight, borderRadius, backgroundColor };
    });
  });
  expect(inside).toEqual(outside);
});

test("an observer's sheet is as dark as its owner's in the light theme", async ({ join }) => {
  const narrator = await join("Narrator", { theme: "light" });
  await change(narrator, "Ana", { "ownership.default": 2 });
  const observer = await join("Second player", { theme: "light" });
  const inks = async (page) =>
    (await openActorSheet(page, "Ana"))
      .locator(".attributes :is(button, input), .proficiencies :is(button, select)")
      .evaluateAll((controls) =>
        controls.map((control) => `${getComputedStyle(control).color} ${getComputedStyle(control).opacity}`),
      );
  expect(await inks(observer)).toEqual(await inks(narrator));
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
