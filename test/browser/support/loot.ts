/** The clicks of giving, looting and the party window. They name no text, so they work in any language. */
import { expect, type Locator, type Page } from "@playwright/test";
import { openSidebarTab } from "./actions.ts";
import { raise } from "./play.ts";
import { rowOf, showTab } from "./sheets.ts";

export const giveWindow = (page: Page) => page.locator(".embate-give");
export const lootWindow = (page: Page) => page.locator(".embate-loot");
export const memberRow = (party: Locator, name: string) => party.locator("[data-member]").filter({ hasText: name });
export const pileOf = (page: Page, npc: string) => lootWindow(page).getByRole("group", { name: npc, exact: true });

export async function openParty(page: Page): Promise<Locator> {
  await (await openSidebarTab(page, "actors")).locator(".embate-party-button button").click();
  const party = page.locator(".embate-party");
  await party.waitFor();
  return raise(party);
}

/** `tool` is `request`, `hp`, `rest` or `experience`. Returns the picker that it opens. */
export async function usePartyTool(narrator: Page, tool: string): Promise<Locator> {
  await (await openParty(narrator)).locator(`[data-tool=${tool}]`).click();
  return narrator.locator(".embate-picker");
}

async function showLoot(page: Page): Promise<Locator> {
  await (await openParty(page)).locator("[data-action=showLoot]").click();
  await lootWindow(page).waitFor();
  return raise(lootWindow(page));
}

/** The players' loot windows then open by themselves. */
export async function openLootOf(narrator: Page, npc: string): Promise<void> {
  await showLoot(narrator);
  const toggle = pileOf(narrator, npc).locator("[data-action=toggleLoot]");
  await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
}

/** Fills in the window that asks to whom and how many, and waits for it to close. */
export async function confirmGift(page: Page, { to, amount }: { to?: string; amount?: number } = {}): Promise<void> {
  const window = giveWindow(page);
  if (to) await window.locator("select").selectOption({ label: to });
  if (amount) await window.locator("input").fill(String(amount));
  await window.locator("[type=submit]").click();
  await expect(window).toHaveCount(0);
}

/** A stack, or money, needs an `amount`, and a single thing has none. With no `item`, money. */
export async function takeLoot(page: Page, npc: string, item?: string, amount?: number): Promise<void> {
  await raise(lootWindow(page));
  const pile = pileOf(page, npc);
  await (
    item ? pile.locator("li").filter({ hasText: item }).getByRole("button") : pile.locator("[data-money]")
  ).click();
  if (amount) await confirmGift(page, { amount });
}

/** Presses Give on a sheet's Items tab. With no `item`, the purse's. */
export async function giveFrom(sheet: Locator, gift: { item?: string; to: string; amount?: number }): Promise<void> {
  await showTab(await raise(sheet), "items");
  await (gift.item ? rowOf(sheet, gift.item) : sheet.locator(".tab.active"))
    .locator("[data-action=give]")
    .first()
    .click();
  await confirmGift(sheet.page(), gift);
}
