import { expect } from "@playwright/test";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";

test.use({ world: "empty" });

const rowIn = (tracker) => (name) => tracker.locator(".combatant").filter({ hasText: name });

test("shows budgets, zones and who is awaited, and keeps the narrator's secrets", async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator);
  const player = await join("Ana's player", { theme: "light" });
  const [gmTracker, tracker] = [await openSidebarTab(narrator, "combat"), await openSidebarTab(player, "combat")];
  const [gmRow, row] = [rowIn(gmTracker), rowIn(tracker)];

  await expect(row("Ana").getByRole("img", { name: "3 dodges" })).toBeVisible();
  await expect(gmRow("Hood").getByRole("img", { name: "2 dodges" })).toBeVisible();
  await expect(row("<b>Hood</b>").getByRole("img", { name: "3 action points" })).toBeVisible();
  await expect(row("Hood").getByRole("img", { name: /dodge/ })).toHaveCount(0);
  await expect(row("Bia").locator(".token-initiative")).toHaveText("18");
  await expect(row("Hood").locator(".token-initiative")).toHaveText("");
  expect(await tracker.innerHTML()).not.toMatch(/Ambusher|Traitor/);
  await expect(tracker.locator("select, [data-tool=reposition]")).toHaveCount(0);

  await expect(row("Hood").locator(".zone")).toHaveAttribute("data-zone", "close");
  await player.evaluate(() => game.system.api.move({ by: game.actors.getName("Ana"), to: "1b" }));
  await expect(row("Hood").locator(".zone")).toHaveAttribute("data-zone", "near");
  await expect(row("Ana").locator(".pip.spent")).toHaveCount(1);

  await player.evaluate(() => {
    globalThis.cardsDrawn = 0;
    Hooks.on("renderChatMessageHTML", () => globalThis.cardsDrawn++);
  });
  await row("Bia").locator(".zone").press("Enter");
  await expect(row("Hood").locator(".zone")).toHaveAttribute("data-zone", "close");
  await expect(row("Bia").locator(".zone")).toBeFocused();
  await row("Hood").locator(".name").click();
  await expect(row("Ana").locator(".zone")).toHaveAttribute("data-zone", "near");

  await tracker.locator("[data-action=nextTurn]").click();
  await expect(row("Bia")).toHaveClass(/active/);
  await expect(row("Bia").locator(".zone")).toHaveAttribute("aria-pressed", "true");
  await expect(tracker.locator("[data-action=nextTurn]")).toHaveCount(0);
  await expect(gmRow("Bia")).toHaveClass(/active/);
  await gmTracker.locator("[data-action=nextTurn]").click();
  await expect(row("Hood")).toHaveClass(/active/);
  expect(await player.evaluate(() => globalThis.cardsDrawn)).toBe(0);

  await fixDice(narrator, ["d6:6", "d6:1", "d6:6", "d6:6"]);
  await narrator.evaluate(() =>
    game.system.api.use({ by: game.actors.getName("Traitor"), targets: [game.actors.getName("Ana")] }),
  );
  await expect(row("Ana")).toContainText("Must answer an attack");
  await expect(row("Ana").getByRole("img", { name: "2 dodges" })).toBeVisible();
  await gmRow("Hood").getByRole("combobox").selectOption("party");
  await expect(row("Hood").locator(".side")).toHaveText("Party");
  await expect(row("Ana").locator(".zone")).toHaveAttribute("data-zone", "near");
  await expectLegible(player, "#combat .embate");
  await expectLegible(narrator, "#combat .embate");

  await narrator.evaluate(() => game.settings.set("embate", "showNpcNumbers", true));
  await expect(row("Hood").locator(".token-initiative")).toHaveText("17");
  await narrator.evaluate(() => game.settings.set("embate", "ruleset", "classic"));
  await expect(row("Bia").getByRole("img", { name: "2 moves" })).toBeVisible();
  await expect(tracker.locator(".pips, .zone")).toHaveCount(0);
});

test("lets the narrator say who starts, in Russian, and draws in linear time", async ({ join }) => {
  const narrator = await join("Narrator", { language: "ru" });
  await narrator.evaluate(() => game.settings.set("embate", "ruleset", "tactical"));
  await boardFight(narrator, { rolled: false });
  const tracker = await openSidebarTab(narrator, "combat");
  await expectLegible(narrator, "#combat .embate");
  await tracker.getByRole("button", { name: "Начинает противник" }).click();
  await expect(tracker.locator(".combatant .name")).toHaveText(["<b>Hood</b>", "Ambusher", "Ana", "Bia"]);
  await expect(tracker.locator(".combatant.active")).toContainText("Hood");
  await expect(rowIn(tracker)("Ana").locator(".band")).toHaveText("После противника");
  await expect(tracker.locator("[data-first]")).toHaveCount(0);
  await tracker.locator("[data-tool=reposition]").click();
  await expect(tracker.locator("[data-tool=reposition]")).toHaveAttribute("aria-pressed", "true");
  expect(await narrator.evaluate(() => game.user.getFlag("embate", "reposition"))).toBe(true);
  await expectLegible(narrator, "#combat .embate");

  await narrator.evaluate(() => Promise.all(game.actors.map((actor) => actor.update({ "system.reaction": "never" }))));
  await tracker.locator("[data-tool=playTurn]").click();
  await expect(rowIn(tracker)("Hood").locator(".pip.spent").first()).toBeVisible();
  await expect(tracker.locator(".combatant.active")).toContainText("Ambusher");

  // Every scan of the combat reads each combatant's actor or token, so those reads measure the work.
  const readsWith = (count) =>
    narrator.evaluate(async (total) => {
      const extras = Array.from({ length: total - game.combat.combatants.size }, () => ({ name: "Rat", type: "npc" }));
      const rats = await Actor.createDocuments(extras);
      await game.combat.createEmbeddedDocuments(
        "Combatant",
        rats.map(({ id }) => ({ actorId: id, initiative: 0 })),
      );
      let reads = 0;
      for (const combatant of game.combat.combatants) {
        for (const field of ["actor", "tokenId"]) {
          const value = combatant[field];
          Object.defineProperty(combatant, field, { configurable: true, get: () => (reads++, value), set() {} });
        }
      }
      await new Promise((resolve) => setTimeout(resolve, 50));
      await ui.combat.render();
      reads = 0;
      await ui.combat.render();
      return reads;
    }, count);
  const few = await readsWith(10);
  expect(few).toBeGreaterThan(10);
  expect(await readsWith(100)).toBeLessThanOrEqual(few * 10);
  await expect(tracker.locator(".embate-turn")).toHaveCount(100);
  // A long list is drawn in stages, and still follows a change that redraws none of Foundry's rows.
  await narrator.evaluate(() => game.actors.getName("Ana").update({ "system.ap.max": 5 }).then(Boolean));
  await expect(rowIn(tracker)("Ana").locator(".pip")).toHaveCount(5);
});
