import { createRequire } from "node:module";
import { expect, test, type Page } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Runs all of axe's rules on what the selector finds, which must be something, or else on the whole page. */
export async function expectAccessible(page: Page, selector?: string): Promise<void> {
  if (process.env.SHOTS)
    await page.screenshot({ path: test.info().outputPath(`${Date.now()}${selector?.replace(/\W+/g, "-") ?? ""}.png`) });
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  const faults = await page.evaluate(async (within) => {
    // No rule that is on by default reads the style sheets, which axe would otherwise fetch and parse again.
    const options = { resultTypes: ["violations"], preload: { assets: ["media"] } };
    const { violations } = await axe.run(within ?? document, options);
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html, failureSummary }) => html + failureSummary)]);
  }, selector);
  expect(faults, "faults that axe found").toEqual([]);
}
