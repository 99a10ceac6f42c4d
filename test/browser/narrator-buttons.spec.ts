import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test.use({ world: "empty" });

test("Tab and Space work on controls outside a form, and the narrator's buttons need no header", async ({ join }) => {
  const page = await join("Narrator");
  const directory = await openSidebarTab(page, "actors");
  const buttons = directory.locator(".embate-narrator button");
  await buttons.nth(-2).focus();
  await page.keyboard.press("Tab");
  await expect(buttons.last()).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator(".embate-import")).toBeVisible();

  await directory.evaluate((element) => {
    for (const part of element.querySelectorAll(".embate-narrator, .header-actions")) part.remove();
    Hooks.callAll("renderActorDirectory", ui.actors, element);
  });
  await expect(directory.locator(".embate-narrator [value=import]")).toBeVisible();
});
