import { expect } from "@playwright/test";
import { openFromDirectory, openSidebarTab } from "./support/actions.ts";
import { mainIn, test } from "./support/fixtures.ts";
import { hitPoints } from "./support/macros.ts";
import { endTurn, lastCard, useButton, withDice } from "./support/play.ts";

for (const [language, anaLoses, brunoTakes] of [
  ["en", "Ana loses 4: 50 → 46", "Bruno takes 5 damage"],
  ["pt-BR", "Ana perde 4: 50 → 46", "Bruno sofre 5 de dano"],
  ["ru", "Ana теряет 4: 50 → 46", "Bruno получает урон: 5"],
]) {
  test(`the worked example leaves Ana at 46, in ${language}`, { tag: mainIn(language) }, async ({ join, host }) => {
    const narrator = await join("Narrator", { language });
    const player = await join("Ana's player", { language });
    for (const name of ["Ana", "Bruno"]) await host.toggleTokenCombat(narrator, name);
    const tracker = await openSidebarTab(narrator, "combat");
    await expect(tracker.locator(".combatant")).toHaveCount(2);
    await withDice(narrator, "d6:4 d6:6", () => tracker.locator("[data-action=rollAll]").click());
    await expect(tracker.locator(".combatant .name")).toHaveText(["Bruno", "Ana"]);
    await tracker.locator("[data-action=startCombat]").click();
    await expect(tracker.locator(".combatant.active")).toContainText("Bruno");

    await host.targetToken(narrator, "Ana");
    await host.openTokenSheet(narrator, "Bruno");
    const bruno = narrator.locator(".embate-actor");
    await withDice(narrator, "d6:6 d6:3 d6:6 d6:4", () => useButton(bruno, "Sword").click());
    for (const page of [narrator, player]) {
      await expect((await lastCard(page)).locator(".headlines")).toHaveText(anaLoses);
      await expect.poll(() => hitPoints(page, "Ana")).toBe(46);
    }
    await endTurn(narrator, "Ana");

    await host.targetToken(player, "Bruno");
    const ana = await openFromDirectory(player, "Ana");
    await expect(ana.locator('[name="system.hp.value"]')).toHaveValue("46");
    expect(await player.evaluate(() => game.scenes.active.tokens.getName("Bruno").actor.isOwner)).toBe(false);
    // H3 + F2 + 6, less a defense of V4 + 2.
    await withDice(narrator, "d6:6 d6:1 d6:6 d6:2", () => useButton(ana, "Sword").click());
    await expect((await lastCard(player)).locator(".headlines")).toHaveText(brunoTakes);
    await expect(bruno.locator('[name="system.hp.value"]')).toHaveValue("45");
  });
}
