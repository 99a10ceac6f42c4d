import { expect } from "@playwright/test";
import { fixDice, openActorSheet, openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { hitPoints, send } from "./support/macros.ts";
import { change, notice, rules, startFight } from "./support/sheets.ts";

const list = (page) => page.locator(".embate-declared");
const rows = (page) => list(page).locator("li");
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const endTurn = async (page) => (await openSidebarTab(page, "combat")).locator("[data-action=nextTurn]").last().click();

/** Signs in alone, does the work, and leaves. */
async function visitAlone({ join, leave }, user, work, look?) {
  const page = await join(user, look);
  expect(await page.evaluate(() => game.users.filter(({ active }) => active).length)).toBe(1);
  const result = await work(page);
  await leave(page);
  return result;
}

async function copyLog(page) {
  await press(await openSidebarTab(page, "combat"), "Fight log");
  const log = page.locator(".embate-log");
  await log.getByLabel("Format").selectOption("BBCode");
  await expect(log.getByRole("textbox")).toHaveValue(/\[b\]/);
  await expectLegible(page, ".embate-log");
  await press(log, "Copy");
  await expect(log.getByLabel("Which part")).toBeVisible();
  await expect.poll(() => page.evaluate(() => game.user.getFlag("embate", "logCopied"))).toBeTruthy();
  const chatBox = (await openSidebarTab(page, "chat")).locator("#chat-message");
  await chatBox.press("ControlOrMeta+v");
  await expect(chatBox).toHaveValue(/\[b\]/);
  return chatBox.inputValue();
}

async function declareSword(host, page) {
  await host.targetToken(page, "Bruno");
  const sheet = await openActorSheet(page, "Ana");
  await sheet.locator("button.deed").filter({ hasText: "Sword" }).click();
}

test("two rounds are played and copied, and the narrator and the player are never online together", async ({
  join,
  leave,
  host,
}) => {
  test.slow();
  const visit = (user, work, look?) => visitAlone({ join, leave }, user, work, look);
  await visit("Narrator", async (narrator) => {
    await rules(narrator, "tactical");
    await change(narrator, "Bruno", { "system.reaction": "never" });
    await narrator.evaluate(() =>
      game.scenes.active.tokens.getName("Ana").move({ x: 200, y: 400, action: "displace" }),
    );
    await startFight(narrator);
  });

  await visit(
    "Ana's player",
    async (player) => {
      await host.dragToken(player, "Ana", 2, 0);
      await expect(rows(player)).toHaveText([/Ana moves → 3 m · Near: Bruno/]);
      await declareSword(host, player);
      await expect(rows(player).last()).toContainText("Ana attacks · Sword → Bruno");
      await list(player).getByRole("textbox").fill("For <b>the village</b>!");
      await endTurn(player);
      await expect(rows(player)).toHaveText([/moves/, /attacks/, /Ana ends the turn/]);
      await expectLegible(player, ".embate-declared");
      await openSidebarTab(player, "chat");
      expect(
        await player.evaluate(() => [game.combat.combatant.name, game.combat.combatant.actor.system.ap.value]),
      ).toEqual(["Ana", 3]);
    },
    { theme: "light" },
  );

  const first = await visit("Narrator", async (narrator) => {
    await expect(rows(narrator)).toHaveCount(3);
    await expectLegible(narrator, ".embate-declared");
    await fixDice(narrator, ["d6:4", "d6:5"]);
    await press(rows(narrator).first(), "Play");
    await expect(rows(narrator)).toHaveCount(2);
    await press(list(narrator), "Play all");
    await expect(list(narrator)).toContainText("Nothing is declared.");
    await send(narrator, { do: "use", by: "Bruno", item: true, targets: ["Ana"] });
    return copyLog(narrator);
  });
  expect(first).toContain("[b]Ana:[/b]\n[quote]For <b>the village</b>![/quote]\n[b]Ana moves");
  expect(first).toContain("Bruno takes 4 damage");
  expect(first).toMatch(/Whose turn: Bruno\.\n$/);
  expect(first).not.toContain("46");

  await visit("Ana's player", async (player) => {
    await fixDice(player, []);
    await player.locator("#chat [data-choice=parry]").click();
    await expect(rows(player)).toHaveText([/Defends with Parry/]);
    await declareSword(host, player);
    await expect(rows(player).last()).toContainText("Waits for its turn.");
    await press(rows(player).last(), "Withdraw");
    await expect(rows(player)).toHaveCount(1);
    const sheet = player.locator(".embate.sheet");
    await sheet.locator("[data-action=move]").click();
    await sheet.locator("button.deed").filter({ hasText: "Sword" }).click();
    await expect(rows(player)).toHaveCount(3);
    await press(list(player), "End the turn");
    await expect(rows(player)).toHaveCount(4);
  });

  const second = await visit("Narrator", async (narrator) => {
    await fixDice(narrator, ["d6:6", "d6:2"]);
    await press(rows(narrator).nth(1), "Decline…");
    await list(narrator).getByLabel("A word for the player").fill("The mud holds you");
    await narrator.keyboard.press("Enter");
    await expect(rows(narrator)).toHaveCount(3);
    await press(list(narrator), "Play all");
    await notice(narrator, "still waiting");
    await endTurn(narrator);
    await expect(rows(narrator).first()).not.toContainText("Waits");
    await press(list(narrator), "Play all");
    await expect(list(narrator)).toContainText("Nothing is declared.");
    expect([await hitPoints(narrator, "Ana"), await hitPoints(narrator, "Bruno")]).toEqual([50, 44]);
    return copyLog(narrator);
  });
  expect(second).toMatch(/Round 1[^]*Bruno attacks[^]*Round 2[^]*Bruno takes 2 damage[^]*Round 2\. Whose turn: Bruno/);
  expect(second).not.toMatch(/village|takes 4/);

  await visit(
    "Ana's player",
    async (player) => {
      await expect(rows(player)).toHaveText([/Судья отклоняет заявку: The mud holds you/]);
      await expectLegible(player, ".embate-declared");
      await press(list(player), "Убрать");
      await expect(rows(player)).toHaveCount(0);
    },
    { language: "ru" },
  );
});
