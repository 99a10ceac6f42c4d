/** Steps that use only Foundry's public API and selectors, and so suit any host. */
import type { Locator, Page } from "@playwright/test";

type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings";

/** The button is Foundry's own, so it is pressed from inside the page, which is quicker than by the mouse. */
export async function openSidebarTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await page.evaluate(async (id) => {
    // A new world's welcome ends by showing the chat.
    while (game.system.id === "embate" && game.user.isActiveGM && !game.settings.get("embate", "welcomed"))
      await new Promise((resolve) => setTimeout(resolve, 10));
    if (document.querySelector(`#sidebar #${id}`)?.checkVisibility()) return;
    const button = document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab=${id}]`)!;
    button.focus();
    button.click();
  }, tab);
  return page.locator(`#sidebar #${tab}`);
}

/** Opens a world actor's sheet as a macro would, with the sidebar on the chat. */
export async function openActorSheet(page: Page, name: string): Promise<Locator> {
  // Another user may have made or shared it a moment ago.
  await page.waitForFunction((wanted) => game.actors.getName(wanted)?.visible, name);
  const id = await page.evaluate(async (wanted) => {
    const { sheet } = game.actors.getName(wanted);
    await sheet.render({ force: true });
    return sheet.id;
  }, name);
  await openSidebarTab(page, "chat");
  return page.locator(`[id="${id}"]`);
}

/** The same by clicks in the directory, for a test of that way in. */
export async function openFromDirectory(page: Page, name: string): Promise<Locator> {
  const directory = await openSidebarTab(page, "actors");
  await directory.locator("[data-entry-id]").getByText(name, { exact: true }).click();
  const id = await page.evaluate((wanted) => game.actors.getName(wanted).sheet.id, name);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.waitFor();
  await page.locator("#sidebar-tabs [data-tab=chat]").click();
  return sheet;
}

/**
 * Fixes the next dice rolled on a page, as in `["d6:4", "d20:11"]`. Refereed dice are rolled on the narrator's page.
 * One die too many throws; `diceLeft` tells of too few.
 */
export async function fixDice(page: Page, dice: string[]): Promise<void> {
  for (const die of dice) {
    const [, faces, result] = /^d(\d+):(\d+)$/.exec(die) ?? [];
    if (!(Number(result) >= 1 && Number(result) <= Number(faces)))
      throw new Error(`"${die}" is not a die and its result, like "d6:4".`);
  }
  await page.evaluate((left) => {
    const next = () => {
      const die = left.shift();
      if (!die) throw new Error("More dice were rolled than the test fixed.");
      const [faces, result] = die.slice(1).split(":").map(Number);
      // Foundry maps a uniform number u to the face ceil((1 - u) * faces).
      return 1 - (result - 0.5) / faces;
    };
    CONFIG.Dice.randomUniform = Object.assign(next, { left });
  }, dice);
}

export function diceLeft(page: Page): Promise<string[]> {
  return page.evaluate(() => CONFIG.Dice.randomUniform.left);
}
