/** The clicks on an encounter's sheet. They work in any language. */
import { expect, type Locator, type Page } from "@playwright/test";
import { openSidebarTab } from "./actions.ts";

export const encounterSheet = (page: Page) => page.locator(".embate-encounter");

/** Creates one from the items list, and returns its sheet. */
export async function createEncounter(page: Page, name: string): Promise<Locator> {
  await (await openSidebarTab(page, "items")).locator("[data-action=createEntry]").click();
  const dialog = page.locator("dialog, .dialog").filter({ has: page.locator("select[name=type]") });
  await dialog.locator("[name=name]").fill(name);
  await dialog.locator("[name=type]").selectOption("encounter");
  await dialog.locator("[name=name]").press("Enter");
  await encounterSheet(page).waitFor();
  return encounterSheet(page);
}

export const npcRow = (sheet: Locator, name: string) =>
  sheet.locator("[data-row]").filter({ has: sheet.page().getByText(name, { exact: true }) });

/** Adds the first NPC of that name, the world's before a compendium's, and returns its row. */
export async function addNpc(sheet: Locator, name: string, count = 1): Promise<Locator> {
  await sheet.locator(".add select").selectOption({ label: name });
  await sheet.locator("[data-action=addNpc]").click();
  const number = npcRow(sheet, name).last().locator(".number");
  await number.fill(String(count));
  await number.press("Tab");
  await expect(number).toHaveAttribute("value", String(count));
  return npcRow(sheet, name).last();
}

/** Waits for the verdict, accepts its numbers if there are new ones, and returns its text. */
export async function balanceEncounter(sheet: Locator, difficulty: "easy" | "even" | "hard"): Promise<string> {
  await sheet.locator(`[data-difficulty=${difficulty}]`).click();
  const verdict = await sheet.locator(".verdict").innerText({ timeout: 90_000 });
  const accept = sheet.locator("[data-action=accept]");
  if (await accept.isVisible()) await accept.click();
  await expect(accept).toBeHidden();
  return verdict;
}

/** The sheet closes once the fight is set up. */
export async function startEncounter(sheet: Locator, on: "board" | "map"): Promise<void> {
  await sheet.locator(`[data-action=start][data-on=${on}]`).click();
  await expect(sheet).toBeHidden();
}
