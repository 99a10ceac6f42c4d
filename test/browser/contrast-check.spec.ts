import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { expectAccessible, expectReadableInOtherTheme } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";

test("the checks of contrast can fail, in either theme, though the page is not painted", async ({ join }) => {
  const page = await join("Narrator", { theme: "dark" });
  const label = (await openActorSheet(page, "Ana")).locator("nav [data-tab=notes]");
  const selector = ".embate-actor nav";
  await label.evaluate(({ style }) => void (style.color = "#333"));
  await expect(expectAccessible(page, selector)).rejects.toThrow("color-contrast");
  await label.evaluate(({ style }) => void (style.color = "#eee"));
  await expectAccessible(page, selector);
  await expect(expectReadableInOtherTheme(page, selector)).rejects.toThrow("color-contrast");
});
