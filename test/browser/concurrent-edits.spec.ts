import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { change, close, field, notice, openItem, showTab, stored } from "./support/sheets.ts";

async function openEditor(sheet) {
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button.toggle").click();
}

async function typeAfter(sheet, words, text) {
  await sheet.locator("[contenteditable=true]").getByText(words).click();
  await sheet.page().keyboard.press("End");
  await sheet.page().keyboard.type(text);
}

const save = (sheet) => sheet.locator("prose-mirror [data-action=save]").click();

async function openNotes(page) {
  const sheet = await openActorSheet(page, "Ana");
  await showTab(sheet, "notes");
  return sheet;
}

for (const [name, open, path, item] of [
  ["notes", openNotes, "system.notes"],
  ["an item's description", (page) => openItem(page, "Sword"), "system.description", "Sword"],
]) {
  test(`two users edit ${name as string}, and neither text is lost`, async ({ join }) => {
    const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
    const text = () => stored(narrator, path, item);
    const bothOpen = async (html) => {
      await narrator.evaluate(
        async ([key, value, itemName]) => {
          const ana = game.actors.getName("Ana");
          await (itemName ? ana.items.getName(itemName) : ana).update({ [key]: value });
        },
        [path, html, item],
      );
      await expect.poll(() => stored(player, path, item)).toBe(html);
      const sheets = [await open(narrator), await open(player)];
      for (const sheet of sheets) await openEditor(sheet);
      return sheets;
    };

    // He types nothing, though his editor puts the loose text into a paragraph.
    for (const leave of [close, (sheet) => save(sheet).then(() => close(sheet))]) {
      const [his, hers] = await bothOpen("Debts");
      await typeAfter(hers, "Debts", ": none");
      await close(hers);
      await expect.poll(text).toBe("<p>Debts: none</p>");
      await leave(his);
      await change(narrator, "Bruno", { "system.purse": Math.ceil(Math.random() * 1000) });
      expect(await text()).toBe("<p>Debts: none</p>");
    }

    const [his, hers] = await bothOpen("<p>Debts</p><p>Friends</p><p>Foes</p>");
    await typeAfter(his, "Debts", ": many");
    await typeAfter(his, "Foes", ": Bruno");
    await typeAfter(hers, "Friends", ": Bia");
    await typeAfter(hers, "Foes", ": none");
    await save(hers);
    await expect.poll(text).toContain("Bia");
    await save(his);
    await expect.poll(text).toBe("<p>Debts: many</p><p>Friends: Bia</p><p>Foes: Bruno</p><p>Foes: none</p>");
    await notice(narrator, "Both versions are kept");
    for (const sheet of [his, hers])
      await expect(sheet.locator("prose-mirror")).toContainText(/many.*Bia.*Bruno.*none/);
  });
}

test("two saves that cross on their way to the server both count", async ({ join }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  await change(narrator, "Ana", { "system.notes": "<p>Debts</p><p>Foes</p>" });
  await expect.poll(() => stored(player, "system.notes")).toContain("Foes");
  const [his, hers] = [await openNotes(narrator), await openNotes(player)];
  for (const sheet of [his, hers]) await openEditor(sheet);
  await typeAfter(his, "Debts", ": many");
  await typeAfter(hers, "Foes", ": none");
  // His save is held up until hers has arrived.
  await narrator.evaluate(() => {
    const ana = game.actors.getName("Ana");
    ana.update = async (changes) => {
      delete ana.update;
      await new Promise((resolve) => Hooks.once("updateActor", resolve));
      return ana.update(changes);
    };
  });
  await save(his);
  await save(hers);
  await expect.poll(() => stored(player, "system.notes")).toBe("<p>Debts: many</p><p>Foes: none</p>");
});

test("a picked portrait is saved, and nothing else of the form", async ({ join }) => {
  const page = await join("Narrator");
  const img = "systems/embate/icons/spell.svg";
  for (const [open, item] of [[() => openActorSheet(page, "Ana")], [() => openItem(page, "Sword"), "Sword"]]) {
    const sheet = await open();
    await field(sheet, "name").evaluate((input) => void (input.value = "Stale"));
    await sheet.getByRole("button", { name: "Change the picture" }).click();
    await page.locator("dialog [name=path]").fill(img);
    await page.locator("dialog [data-action=ok]").click();
    await expect.poll(() => stored(page, "img", item)).toBe(img);
    expect(await stored(page, "name", item)).toBe(item ?? "Ana");
    await close(sheet);
  }
});

test("the settings window saves only what was changed in it", async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    await new (game.settings.menus.get("embate.rules").type)().render({ force: true });
    await game.settings.set("embate", "ruleset", "tactical");
    await game.settings.set("embate", "options", { npcHp: 9 });
    await game.settings.set("embate", "playerUndo", !game.settings.get("embate", "playerUndo"));
  });
  const read = () =>
    page.evaluate(() => ["ruleset", "options", "playerUndo"].map((key) => game.settings.get("embate", key)));
  const [, , playerUndo] = await read();
  const window = page.locator("#embate-settings");
  await field(window, "characterHp").fill("+8");
  await window.locator("[type=submit]").click();
  await expect.poll(read).toEqual(["tactical", { characterHp: 20, npcHp: 9 }, playerUndo]);
});
