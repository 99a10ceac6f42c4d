import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { enlistAll, startCombat } from "./support/macros.ts";
import { rules } from "./support/sheets.ts";

test("Reflexes bands never show as numbers, and players cannot open the encounters", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await enlistAll(narrator);
  await startCombat(narrator);
  const page = await join("Ana's player");
  for (const user of [narrator, page]) {
    const tracker = await openSidebarTab(user, "combat");
    await expect(tracker.locator(".band")).toHaveCount(2);
    const shown = await tracker
      .locator(".token-initiative")
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector("input")?.value ?? cell.textContent));
    expect(shown).toEqual(["", ""]);
  }
  await expect(await openSidebarTab(narrator, "compendium")).toContainText("Encounters");
  const compendia = await openSidebarTab(page, "compendium");
  await expect(compendia).toContainText("Rules");
  await expect(compendia).not.toContainText("Encounters");
});
