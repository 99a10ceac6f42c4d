import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { ON_FOUNDRY } from "./support/host.ts";
import { field, showTab, stored } from "./support/sheets.ts";

test.skip(ON_FOUNDRY, "Only the practice table can break a line.");

const status = (page) => page.locator("#embate-referee-status p");

/** Breaks a user's line, and waits until the page has reloaded itself. */
async function breakLine(host, page, userName, meanwhile = async () => {}) {
  const reloaded = page.waitForEvent("load", { timeout: 30_000 });
  const mend = host.cut(userName);
  await meanwhile().finally(mend);
  await reloaded;
  await page.waitForFunction(() => globalThis.game?.ready);
}

test("a narrator whose line breaks gets back to work, with her drafts and what she missed", async ({ join, host }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  await narrator.evaluate(() => game.actors.getName("Ana").update({ "system.notes": "<p>One</p><p>Two</p>" }));
  await narrator.locator("#chat-message").fill("Half a <b>sentence");
  const sheet = await openActorSheet(narrator, "Ana");
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button.toggle").click();
  await sheet.locator("[contenteditable=true]").getByText("One").click();
  await narrator.keyboard.press("End");
  await narrator.keyboard.type(" by the narrator");

  await breakLine(host, narrator, "Narrator", async () => {
    await expect(status(player)).toContainText("No narrator is online");
    await expect(status(narrator)).toContainText("Your connection is down");
    const changes = { "system.hp.value": 5, "system.notes": "<p>One</p><p>Two by her</p>" };
    await player.evaluate((update) => game.actors.getName("Ana").update(update), changes);
  });

  await expect(narrator.locator("#chat-message")).toHaveValue("Half a <b>sentence");
  await expect(narrator.locator("[contenteditable=true] p")).toHaveText(["One by the narrator", "Two by her"]);
  await narrator.locator("prose-mirror [data-action=save]").click();
  await expect.poll(() => stored(player, "system.notes")).toBe("<p>One by the narrator</p><p>Two by her</p>");
  await narrator.evaluate(() => game.system.api.damage({ targets: [game.actors.getName("Ana")], amount: 3 }));
  await expect.poll(() => stored(player, "system.hp.value")).toBe(2);
  await expect(status(player)).toHaveCount(0);
});

test("a player's half-typed field comes back, and a draft from a dialog is offered to copy", async ({ join, host }) => {
  const player = await join("Ana's player");
  await player.evaluate(() => void game.system.api.click({ by: game.actors.getName("Ana"), action: "other" }));
  await player.locator(".embate [name=text]").fill("I climb the </textarea> wall");
  const sheet = await openActorSheet(player, "Ana");
  await field(sheet, "name").fill("Ana the Bo");
  await breakLine(host, player, "Ana's player");
  await expect(player.locator(".embate-drafts textarea")).toHaveValue("I climb the </textarea> wall");
  await expect(player.locator(".embate-sheet [name=name]")).toHaveValue("Ana the Bo");
  await expect(player.locator(".embate-sheet [name=name]")).toBeFocused();
  expect(await player.evaluate(() => game.actors.some(({ name }) => name === "Ana"))).toBe(true);
  await player.keyboard.type("ld");
  await player.keyboard.press("Tab");
  await player.waitForFunction(() => game.actors.getName("Ana the Bold"));
});

test("a card says which change a module vetoed", async ({ join }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async () => {
    Hooks.on("preUpdateActor", () => false);
    await game.system.api.damage({ targets: [game.actors.getName("Ana")], amount: 3 });
  });
  await expect(narrator.locator(".embate-card .caution").last()).toContainText("Not saved for Ana");
  await expect(narrator.locator(".notification.warning")).toContainText("were not saved");
});

test("hit points that were entered during a break are no draft, and erase no hit", async ({ join, host }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  const hp = field(await openActorSheet(player, "Ana"), "system.hp.value");
  const start = await stored(player, "system.hp.value");
  // On a slow line the page reloads before it hears that the write was saved.
  await player.evaluate(() => {
    const ana = game.actors.getName("Ana");
    const update = ana.update.bind(ana);
    ana.update = (...args) => update(...args).then(() => new Promise(() => {}));
    ana.sheet.render = async () => {};
  });
  await breakLine(host, player, "Ana's player", async () => {
    await expect(status(player)).toContainText("Your connection is down");
    await hp.fill("-2");
    await hp.press("Enter");
    await narrator.evaluate(() => game.system.api.damage({ targets: [game.actors.getName("Ana")], amount: 3 }));
  });
  await expect.poll(() => stored(player, "system.hp.value")).toBe(start - 5);
  await expect(field(await openActorSheet(player, "Ana"), "system.hp.value")).toHaveValue(String(start - 5));
});

test("notes that are saved during a break erase nobody's, and are not lost", async ({ join, host }) => {
  const [narrator, player] = [await join("Narrator"), await join("Ana's player")];
  await narrator.evaluate(() => game.actors.getName("Ana").update({ "system.notes": "<p>One</p><p>Two</p>" }));
  const sheet = await openActorSheet(player, "Ana");
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button.toggle").click();
  await sheet.locator("[contenteditable=true]").getByText("One").click();
  await player.keyboard.press("End");
  await player.keyboard.type(" by her");
  await breakLine(host, player, "Ana's player", async () => {
    await expect(status(player)).toContainText("Your connection is down");
    await sheet.locator("prose-mirror [data-action=save]").click();
    await narrator.evaluate(() => game.actors.getName("Ana").update({ "system.notes": "<p>One</p><p>Two by him</p>" }));
  });
  await expect.poll(() => stored(narrator, "system.notes")).toBe("<p>One by her</p><p>Two by him</p>");
});
