import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { setSetting } from "./support/macros.ts";

const census = (page) =>
  page.evaluate(() => [
    game.actors.size,
    game.combats.size,
    game.messages.size,
    game.settings.get("embate", "ruleset"),
    CONFIG.Dice.randomUniform.name,
  ]);

test("the self-check passes from its button in any ruleset, and leaves nothing behind", async ({ join }) => {
  const narrator = await join("Narrator");
  await setSetting(narrator, "ruleset", "tactical");
  await expect(narrator.locator("#chat [data-message-id]")).toHaveCount(1);
  const before = await census(narrator);
  await (
    await openSidebarTab(narrator, "settings")
  )
    .getByRole("button", { name: /Configure|Game settings/i })
    .first()
    .click();
  await narrator.getByRole("button", { name: "Run the self-check" }).click();
  const report = narrator.locator("#embate-self-check textarea");
  await expect(report).toHaveValue(/^Passed: 35\. Failed: 0\.\nEmbate \d[^]*✓ His attack leaves Ana at 46/, {
    timeout: 60_000,
  });
  await expectLegible(narrator, "#embate-self-check");
  expect(await census(narrator)).toEqual(before);
  await expect(narrator.locator(".application.embate")).toHaveCount(1);
});

test("the self-check reports what breaks, and still cleans up", { tag: "@main" }, async ({ join }) => {
  const narrator = await join("Narrator");
  const actors = await narrator.evaluate(() => game.actors.size);
  const { ok, report } = await narrator.evaluate(() => {
    Hooks.on("preUpdateActor", (actor, changed) => {
      if (changed.system?.hp) changed.system.hp.value = 45;
    });
    return game.system.api.selfCheck();
  });
  expect(ok).toBe(false);
  expect(report).toMatch(/✗ His attack leaves Ana at 46\n +Error: Expected 46, but got 45/);
  expect(report).toContain("✓ Everything temporary is deleted");
  expect(report).not.toContain("127.0.0.1");
  expect(await narrator.evaluate(() => game.actors.size)).toBe(actors);
});

test("the self-check leaves open windows alone, and a reload in the middle leaves nothing behind", async ({ join }) => {
  const narrator = await join("Narrator");
  await expect(narrator.locator("#chat [data-message-id]")).toHaveCount(1);
  const before = await census(narrator);
  await narrator.evaluate(async () => {
    // Short fights, for a quick forecast.
    for (const actor of game.actors) await actor.update({ "system.hp": { value: 3, max: 3 } });
    await game.system.api.openForecast({ actors: game.actors.contents });
    await game.system.api.openLog();
  });
  await expect(narrator.locator(".embate-forecast.running")).toHaveCount(0);
  const shown = () => narrator.locator(".embate-forecast, .embate-log").allInnerTexts();
  const texts = await shown();
  expect(await narrator.evaluate(async () => (await game.system.api.selfCheck()).ok)).toBe(true);
  await expect.poll(shown).toEqual(texts);

  await narrator.evaluate(
    () =>
      new Promise((resolve) => {
        // The check gets no further than its first card.
        Hooks.once("createChatMessage", () => {
          game.combats.contents.at(-1).update = () => new Promise(() => resolve(null));
        });
        void game.system.api.selfCheck();
      }),
  );
  expect(await census(narrator)).not.toEqual(before);
  await narrator.reload();
  await narrator.waitForFunction(() => globalThis.game?.ready);
  await expect.poll(() => census(narrator)).toEqual(before);
});
