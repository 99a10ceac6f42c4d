import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";

test.use({ newTabs: true });

test("500 opens leave no listeners and no elements behind", async ({ join }) => {
  test.slow();
  const page = await join("Narrator");
  const devtools = await page.context().newCDPSession(page);
  const afterOpens = async (times) => {
    await page.evaluate(async (count) => {
      const ana = game.actors.getName("Ana");
      for (let index = 0; index < count; index++) {
        const { sheet } = index % 2 ? ana : ana.items.getName("Sword");
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }
      await new Promise(requestAnimationFrame);
    }, times);
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const before = await afterOpens(4);
  const after = await afterOpens(500);
  // Anything kept for each open would add hundreds.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(after.nodes - before.nodes).toBeLessThan(200);
});
