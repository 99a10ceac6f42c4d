import { expect } from "@playwright/test";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { send } from "./support/macros.ts";
import { expectAccessible, notice, startFight } from "./support/sheets.ts";

const NAME = "<i>Bruno [[/test h]]";

test("a narrator archives the fight that she ends, and a player reads it in her own language", async ({ join }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async (name) => {
    await game.scenes.active.tokens.getName("Bruno").update({ name });
  }, NAME);
  await startFight(narrator);
  await narrator.evaluate(() => game.combat.nextTurn().then(() => {}));
  await fixDice(narrator, ["d6:6", "d6:3", "d6:6", "d6:4"]);
  await send(narrator, { do: "use", by: NAME, item: true, targets: ["Ana"] });
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.locator("[data-action=endCombat]").click();
  await narrator.getByRole("button", { name: "Yes" }).click();

  const window = narrator.locator(".embate-archive");
  await expect(window.getByRole("checkbox", { name: NAME })).toBeChecked();
  await expect(window).toContainText("Undo and Adjust go with the cards");
  await window.getByRole("button", { name: "Not now" }).press("Enter");
  await expect(window).toBeHidden();
  await tracker.getByRole("button", { name: "Archive fights" }).press("Enter");
  const archive = window.getByRole("button", { name: "Archive", exact: true });
  await expect(archive).toBeDisabled();
  await window.getByRole("checkbox").press("Space");
  await expect(archive).toBeEnabled();
  await expectAccessible(narrator, ".embate-archive");
  await expectLegible(narrator, ".embate-archive");
  await narrator.keyboard.press("Tab");
  await narrator.keyboard.press("Enter");
  await narrator.getByRole("button", { name: "Yes" }).press("Enter");
  await notice(narrator, "1 fight is now in the journal.");
  await expect(narrator.locator(".chat-log").getByText("50 → 46")).toHaveCount(0);
  await expect(tracker.getByRole("button", { name: "Fight log" })).toBeVisible();

  const player = await join("Ana's player", { language: "ru" });
  await (await openSidebarTab(player, "journal")).getByText("Fight of").click();
  const page = player.locator(".journal-page-content");
  await expect(page).toContainText(/<i>Bruno .\[.\[\/test h\]\] attacks.*Ana loses 4: 50 → 46/);
  await page.getByRole("button").press("Enter");
  const log = player.locator(".embate-log").getByRole("textbox");
  await expect(log).toHaveValue(/== Раунд 1 ==[^]*50 → 46/);
});
