import { expect } from "@playwright/test";
import { FULL } from "../extent.ts";
import { test } from "./support/fixtures.ts";

test.use({ newTabs: true });

const OPENS = FULL ? 500 : 100;

test(`${OPENS} opens leave no listeners and no elements behind`, async ({ join }) => {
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
  const after = await afterOpens(OPENS);
  // One thing kept for each open of either sheet would add half of OPENS.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(OPENS * 0.1);
  expect(after.nodes - before.nodes).toBeLessThan(OPENS * 0.4);
});
