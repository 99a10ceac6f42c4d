/** Steps shared by the tests of sheets, actions and shortcuts, in the starter world. */
import { expect } from "@playwright/test";

export { expectAccessible } from "./axe.ts";

export const rules = (narrator, ruleset) =>
  narrator.evaluate((name) => game.settings.set("embate", "ruleset", name), ruleset);

export const give = (narrator, name, items) =>
  narrator.evaluate(
    async ([who, data]) => {
      await game.actors.getName(who).createEmbeddedDocuments("Item", data);
    },
    [name, items],
  );

export const change = (narrator, name, changes) =>
  narrator.evaluate(
    async ([who, data]) => {
      await game.actors.getName(who).update(data);
    },
    [name, changes],
  );

/** A path of Ana's stored data, or of one of her items. */
export const stored = (page, path, item?) =>
  page.evaluate(
    ([key, name]) => {
      const ana = game.actors.getName("Ana");
      return foundry.utils.getProperty((name ? ana.items.getName(name) : ana)?._source ?? {}, key);
    },
    [path, item],
  );

/** Ana acts first. Without tokens the fight is on the board. */
export const startFight = (narrator, { tokens = true } = {}) =>
  narrator.evaluate(async (onMap) => {
    const scene = game.scenes.active;
    const combat = await Combat.create({ scene: onMap ? scene.id : null, active: true });
    const seats = scene.tokens.map(({ id, actorId, name }) => ({
      actorId,
      initiative: name === "Ana" ? 10 : 5,
      ...(onMap && { tokenId: id, sceneId: scene.id }),
    }));
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
  }, tokens);

export const brunoAttacks = (narrator) =>
  narrator.evaluate(() => {
    const [by, target] = ["Bruno", "Ana"].map((name) => game.scenes.active.tokens.getName(name));
    return game.system.api.use({ by, targets: [target], ruling: { overrule: true } });
  });

/** Records the commands that a page sends, and returns a way to wait for the latest. */
export async function watchCommands(page) {
  await page.evaluate(() => {
    globalThis.sent = [];
    Hooks.on("embate.preAction", (command) => void sent.push(JSON.parse(JSON.stringify(command))));
  });
  return {
    latest: () => expect.poll(() => page.evaluate(() => sent.at(-1) ?? {})),
    count: () => page.evaluate(() => sent.length),
  };
}

export const field = (sheet, name) => sheet.locator(`[name="${name}"]`);
export const rowOf = (sheet, name) => sheet.locator(".tab.active [data-item-id]").filter({ hasText: name });
export const showTab = (sheet, tab) => sheet.locator(`nav [data-tab=${tab}]`).click();
export const notice = (page, text) =>
  expect(page.locator(".notification").filter({ hasText: text }).first()).toBeVisible();

export async function enter(input, text) {
  await input.fill(text);
  await input.press("Tab");
}

export async function openItem(page, name) {
  // Another user may have made it a moment ago.
  await page.waitForFunction((wanted) => Boolean(game.actors.getName("Ana").items.getName(wanted)), name);
  const id = await page.evaluate(async (wanted) => {
    const { sheet } = game.actors.getName("Ana").items.getName(wanted);
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

export const close = (window) => window.locator(".window-header [data-action=close]").click();
