import { createRequire } from "node:module";
import { expect, test, type Page } from "@playwright/test";
import { saveScreenshot, whilePainted } from "./paint.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs axe on what the selector finds, which must be something, or else on the whole page. By default, all its rules. */
export async function expectAccessible(page: Page, selector?: string, rules?: string[]): Promise<void> {
  if (process.env.SHOTS)
    await saveScreenshot(page, test.info().outputPath(`${Date.now()}${selector?.replace(/\W+/g, "-") ?? ""}.png`));
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  const faults = await whilePainted(page, () =>
    page.evaluate(
      async ([within, runOnly]) => {
        // No rule that is on by default reads the style sheets, which axe would otherwise fetch and parse again.
        const options = { resultTypes: ["violations"], preload: { assets: ["media"] }, ...(runOnly && { runOnly }) };
        const { violations } = await axe.run(within ?? document, options);
        return violations.map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => html + failureSummary)]);
      },
      [selector, rules] as const,
    ),
  );
  expect(faults, "faults that axe found").toEqual([]);
}

/** Follows `expectAccessible`. A theme changes only colours, so only axe's rules on colour run again. */
export async function expectReadableInOtherTheme(page: Page, selector: string): Promise<void> {
  const swapTheme = () =>
    page.evaluate(() => ["theme-light", "theme-dark"].forEach((name) => document.body.classList.toggle(name)));
  await swapTheme();
  await expectAccessible(page, selector, ["color-contrast", "link-in-text-block"]);
  await swapTheme();
}
