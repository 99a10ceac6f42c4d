import { expect } from "@playwright/test";
import { test } from "./support/fixtures.ts";
import { lastMessage } from "./support/macros.ts";
import { notice, rules, startFight } from "./support/sheets.ts";

test(
  "a player's refused drag is listed for the narrator, who can overrule it",
  { tag: "@compat" },
  async ({ join, host }) => {
    const narrator = await join("Narrator");
    await rules(narrator, "tactical");
    await startFight(narrator);
    await narrator.evaluate(() => game.combat.nextTurn().then(() => {}));
    const page = await join("Ana's player");
    const row = () => expect.poll(() => page.evaluate(() => game.scenes.active.tokens.getName("Ana").y / 100));
    await host.dragToken(page, "Ana", 0, 1);
    await notice(page, "someone else's turn");
    await row().toBe(4);
    await expect(narrator.locator("#embate-overrule")).toContainText(/Ana moves\s+It is someone else's turn/);
    await narrator.getByRole("button", { name: "Overrule and do it" }).click();
    await row().toBe(5);
    await expect(lastMessage(page)).toContainText("The narrator overruled");
  },
);
