// The list of declared actions, while a narrator and a player work on it at the same time.
import { expect } from "@playwright/test";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { close, notice, rules } from "./support/sheets.ts";

const list = (page) => page.locator(".embate-declared");
const rows = (page) => list(page).locator("li");
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const lines = (page) => page.evaluate(() => game.messages.contents.flatMap(({ system }) => system.line || []));
const click = (page, action) =>
  page.evaluate((it) => game.system.api.click({ by: game.combat.turns[0].actor, action: it, declare: true }), action);

/** Ana has the turn at 1a, and the narrator has left. The others stand at 2a. */
async function playerAlone(join, leave) {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await boardFight(narrator);
  await narrator.evaluate(async () => {
    for (const each of game.combat.combatants)
      await each.update({ system: { place: each.name === "Ana" ? "1a" : "2a" } });
  });
  await leave(narrator);
  return join("Ana's player");
}

test("a player's words outlast a withdrawal, a closed list and their action's being played", async ({
  join,
  leave,
}) => {
  const player = await playerAlone(join, leave);
  await player.evaluate(() => game.system.api.openBoard());
  const spot = (place) => player.locator(`[data-place="${place}"] [data-action=move]`);
  await spot("1b").click();
  await expect(rows(player)).toHaveText([/Ana moves → 1b/]);
  await expect(spot("1a")).toHaveCount(1);
  await close(player.locator(".application", { has: spot("1a") }));

  const field = list(player).getByRole("textbox");
  await field.fill("<i>Hush</i>");
  await press(rows(player), "Withdraw");
  await notice(player, "Your words are kept");
  await click(player, "hide");
  await expect(field).toHaveValue("<i>Hush</i>");
  // It would cover the list's close button until it fades.
  await player.evaluate(() => ui.notifications.clear());
  await field.fill("Closed");
  await close(list(player));
  await expect.poll(() => lines(player)).toEqual(["Closed"]);
  await press((await openSidebarTab(player, "chat")).locator(".embate-declaration"), "Open the list");
  await field.fill("");
  await expect.poll(() => lines(player)).toEqual([]);

  const narrator = await join("Narrator");
  await field.fill("Half a sent");
  await narrator.evaluate(() => game.system.api.playDeclared());
  await expect(rows(player)).toHaveCount(0);
  await expect.poll(() => narrator.evaluate(() => game.system.api.log())).toContain("> Half a sent");
});

test("a refusal opens the list, is overruled, declined and declared again, and names nobody who is hidden", async ({
  join,
  leave,
}) => {
  const player = await playerAlone(join, leave);
  await player.evaluate(async () => {
    const [by, , foe] = game.combat.turns.map(({ actor }) => actor);
    await game.system.api.declare({ do: "hide", by }, { line: "Into the reeds" });
    await game.system.api.declare({ do: "use", by, targets: [foe] });
    await game.system.api.declare({ do: "endTurn", by });
  });
  const narrator = await join("Narrator");
  const changeFoe = (changes) =>
    narrator.evaluate((it) => game.combat.combatants.contents[2].update(it).then(() => null), changes);
  await changeFoe({ system: { place: "1a" } });
  await press(list(narrator), "Play all");
  await expect(rows(player)).toHaveText([/Not done\./, /Held back/, /Held back/]);
  await changeFoe({ hidden: true, name: "The Duke" });
  await expect(rows(player).nth(1)).toContainText("→ Someone");
  await changeFoe({ hidden: false });
  await expectLegible(narrator, ".embate-declared");

  await fixDice(narrator, ["d6:1"]);
  await press(rows(narrator).first(), "Overrule and play");
  await expect(rows(player)).toHaveText([/attacks/, /ends the turn/]);
  await press(rows(narrator).first(), "Decline…");
  await list(narrator).getByLabel("A word for the player").fill("<b>$& no</b>");
  await press(list(narrator), "Send");
  await expect(rows(player).first()).toContainText("Declined by the narrator: <b>$& no</b>");
  await press(rows(player).last(), "Withdraw");
  await expect(rows(narrator)).toHaveCount(0);
  await press(rows(player), "Declare again");
  await expect(rows(narrator)).toHaveText([/attacks/]);
  await expect(rows(player)).toHaveCount(1);

  await player.evaluate(async () => {
    const by = game.combat.turns[0].actor;
    const [item] = await by.createEmbeddedDocuments("Item", [{ name: "Mend", type: "spell" }]);
    await game.system.api.declare({ do: "use", by, item, targets: [by] });
    await item.delete();
  });
  await expect(rows(narrator).last()).toContainText("Ana uses · ? → Ana");
});

test("a copy of one round leaves the later rounds to be copied", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await boardFight(narrator);
  await fixDice(narrator, ["d6:5"]);
  await narrator.evaluate(async () => {
    const { api } = game.system;
    const [ana, bia, foe] = game.combat.turns;
    const { card } = await api.use({ by: foe, targets: [ana], ruling: { overrule: true } });
    await game.combat.nextRound();
    await api.damage({ targets: [bia], amount: 3 });
    await api.react({ by: ana, card, with: "nothing" });
    await api.openLog();
  });
  const log = narrator.locator(".embate-log");
  await log.getByLabel("Which part").selectOption("Round 1");
  await expect(log.getByRole("textbox")).not.toHaveValue(/Round 2 ==/);
  await press(log, "Copy");
  await expect.poll(() => narrator.evaluate(() => game.user.getFlag("embate", "logCopied"))).toBeTruthy();
  expect(await narrator.evaluate(() => game.system.api.log({ sinceCopy: true }))).toMatch(/Round 2 ==[^]*Bia/);
});
