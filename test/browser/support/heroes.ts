// The clicks that make a hero and advance her. They work in any language.
import { expect, type Locator, type Page } from "@playwright/test";
import { openSidebarTab } from "./actions.ts";

type Points = Partial<Record<"h" | "f" | "v" | "i" | "m", number>>;

interface Hero {
  name: string;
  attributes?: Points;
  /** Names as they are shown. */
  className?: string;
  gear?: string[];
}

export const makerOf = (page: Page): Locator => page.locator(".application.embate-maker");
export const growthOf = (page: Page): Locator => page.locator(".application.embate-growth");

async function clickTool(page: Page, name: string): Promise<void> {
  await (await openSidebarTab(page, "actors")).locator(`.embate-heroes [value=${name}]`).click();
}

/** The maker then opens by itself for each player who had no character. */
export const handOutHeroes = (narrator: Page): Promise<void> => clickTool(narrator, "handOut");
export const clickMakeHero = (page: Page): Promise<void> => clickTool(page, "make");

export async function chooseHero(page: Page, { name, attributes = {}, className, gear = [] }: Hero): Promise<void> {
  const maker = makerOf(page);
  for (const [field, value] of Object.entries({ name, ...attributes })) {
    await maker.locator(`[name=${field}]`).fill(String(value));
    await maker.locator(`[name=${field}]`).press("Enter");
  }
  if (className) await maker.getByRole("radio", { name: className, exact: true }).check();
  for (const item of gear) {
    const label = page.locator("label", { has: page.getByText(item, { exact: true }) });
    const group = maker.locator("details", { has: label });
    if ((await group.getAttribute("open")) === null) await group.locator("summary").click();
    await group.locator(label).locator("input").check();
  }
}

/** In the maker that is open. The hero's sheet opens afterwards. */
export async function makeHero(page: Page, hero: Hero): Promise<void> {
  await chooseHero(page, hero);
  await makerOf(page).locator("[type=submit]").click();
  await expect(makerOf(page)).toHaveCount(0);
}

/** To all the players' characters. */
export async function awardExperience(narrator: Page, amount: number): Promise<void> {
  await (await openSidebarTab(narrator, "actors")).locator(".embate-narrator [value=experience]").click();
  const picker = narrator.locator(".embate-picker");
  await picker.locator("[name=amount]").fill(String(amount));
  await picker.locator("[type=submit]").click();
  await expect(picker).toHaveCount(0);
}

/** In the window that a new level opens. */
export async function spendPoints(page: Page, points: Points): Promise<void> {
  const growth = growthOf(page);
  for (const [letter, count] of Object.entries(points))
    await growth.locator(`[data-letter=${letter}][data-by="1"]`).click({ clickCount: count });
  await growth.locator("[type=submit]").click();
  await expect(growth).toHaveCount(0);
}
