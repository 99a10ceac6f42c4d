import { expect } from "@playwright/test";
import { fixDice, openActorSheet, openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { setRollMode } from "./support/macros.ts";

test.use({ world: "empty" });
test.slow();

/** Ana, Bia, twelve goblins and five wolves, all in one spot each side, before initiative. */
const gather = (narrator, grouped) =>
  narrator.evaluate(async (isGrouped) => {
    await game.settings.set("embate", "ruleset", "tactical");
    const hero = (name, player) => ({
      name,
      type: "character",
      ownership: { [game.users.getName(player).id]: 3 },
      system: { hp: { value: 30, max: 30 } },
    });
    const npc = (name, weapon) => ({ name, type: "npc", items: [{ name: weapon, type: "weapon" }] });
    const [ana, bia, goblin, wolf] = await Actor.createDocuments([
      hero("Ana", "Ana's player"),
      hero("Bia", "Second player"),
      npc("Goblin", "Rusty knife"),
      npc("Wolf", "Bite"),
      npc("Spirit", "Touch"),
    ]);
    const actors = [ana, bia, { actor: goblin, count: 12 }, { actor: wolf, count: 5 }];
    await game.system.api.startFight({ actors, grouped: isGrouped });
  }, grouped);

const narrow = (window, width) =>
  window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition({ width: to }), width);

test("twenty combatants stay readable in the tracker and on the board", async ({ join }) => {
  const narrator = await join("Narrator", { language: "ru" });
  await gather(narrator, false);
  const player = await join("Ana's player", { theme: "light" });
  const [tracker, seen] = [await openSidebarTab(narrator, "combat"), await openSidebarTab(player, "combat")];
  const [board, playersBoard] = [narrator.locator(".embate-board"), player.locator(".embate-board")];

  await tracker.locator("[data-tool=group]").click();
  await expect(tracker.locator(".combatant:visible")).toHaveCount(4);
  await tracker.locator("[data-first=enemy]").click();
  await narrator.evaluate(async () => {
    await game.combat.combatants.getName("Goblin 12").update({ hidden: true });
    const targets = ["Goblin 3", "Goblin 4", "Wolf 2"].map((name) => game.actors.getName(name));
    await game.system.api.damage({ targets, amount: 99 });
    await game.system.api.damage({ targets: [game.actors.getName("Ana")], amount: 17 });
    await game.combat.nextTurn();
  });
  const goblins = seen.getByRole("button", { name: /^Goblin/ });
  await expect(goblins).toHaveText(/Goblin\s+9 of 11 standing\s+Acting: Goblin 2/);
  await expect(tracker.locator(".embate-group").first()).toContainText("в строю 10 из 12");
  await expect(seen.locator(".combatant.active")).toBeVisible();
  await goblins.press("Enter");
  await expect(seen.locator(".combatant:visible")).toHaveCount(14);
  await expect(goblins).toBeFocused();
  await goblins.press("Enter");
  await expect(seen.locator(".combatant:visible")).toHaveCount(4);

  await board.locator("[name=area-2]").fill("<i>Bridge</i>");
  await narrator.keyboard.press("Enter");
  await expect(playersBoard.locator(".area-head").nth(1)).toContainText("<i>Bridge</i>");
  await tracker.locator("[data-tool=join]").click();
  const picker = narrator.locator(".embate-picker");
  await picker.getByRole("checkbox", { name: "Spirit" }).check();
  await picker.locator("[name=side]").selectOption("party");
  await picker.locator("[name=place]").selectOption({ label: "<i>Bridge</i> (2b)" });
  await narrow(picker, 340);
  await expectLegible(narrator, ".embate-picker");
  await picker.locator("[type=submit]").click();
  await expect(playersBoard.locator('[data-place="2b"] [data-side=party]')).toContainText("Spirit");

  await expect(playersBoard.locator(".embate-piece .hp")).toHaveText([/\d+\/30/, /\d+\/30/]);
  await expect(board.locator(".embate-piece .hp")).toHaveCount(20);
  await expect(playersBoard.locator(".embate-piece:visible")).toHaveCount(16);
  await playersBoard.getByText("Down: 3").press("Enter");
  await expect(playersBoard.locator(".embate-piece:visible")).toHaveCount(19);
  await narrow(board, 380);
  for (const page of [narrator, player]) await expectLegible(page, ":is(.embate-board, .embate-group, .embate-tools)");

  const field = tracker.locator(".combatant:visible", { hasText: "Wolf" }).locator(".token-initiative input");
  await field.fill("9");
  await field.press("Tab");
  await expect(seen.locator(".combatant:visible").first()).toContainText("4 of 5 standing");
});

test("several attacks are one prompt, which tells only what their cards do", async ({ join, leave }) => {
  const narrator = await join("Narrator", { language: "ru" });
  await gather(narrator, true);
  const player = await join("Ana's player", { theme: "light" });
  await (await openSidebarTab(narrator, "combat")).locator("[data-first=enemy]").click();
  await expect(player.locator(".embate-board")).toBeVisible();
  await player.locator(".embate-board").evaluate(({ id }) => foundry.applications.instances.get(id).close());
  const attack = async (name, die, mode = "public") => {
    await fixDice(narrator, [`d6:${die}`]);
    await setRollMode(narrator, mode);
    await narrator.evaluate(async (who) => {
      const by = game.actors.getName(who);
      const [item, targets] = [by.items.contents[0].id, [game.actors.getName("Ana").uuid]];
      await game.system.api.send({ do: "use", by: by.uuid, item, targets, ruling: { overrule: true } });
    }, name);
  };
  const hp = () => expect.poll(() => player.evaluate(() => game.actors.getName("Ana").system.hp.value));
  const prompt = player.locator(".embate-defend");
  const chat = await openSidebarTab(player, "chat");

  await attack("Goblin 1", 2);
  await expect(chat.locator("[data-choice]")).toHaveCount(5);
  await expect(prompt).toHaveCount(0);
  await attack("Wolf 1", 6, "blind");
  await narrator.evaluate(() => game.combat.combatants.getName("Wolf 5").update({ hidden: true }));
  await attack("Wolf 5", 3);
  await expect(prompt.locator(".attack p")).toHaveText([
    "Goblin 1 · Rusty knife Rolled d6: 2; total unknown",
    "Wolf 1 Total unknown",
    "Someone Rolled d6: 3; total unknown",
  ]);
  expect(await prompt.innerHTML()).not.toMatch(/Bite|Wolf 5|Actor\./);
  await expect(chat.locator("[data-choice]")).toHaveText(Array(3).fill("Choose which to Defend"));
  await expectLegible(player, ".embate-defend");

  await (await openSidebarTab(narrator, "chat")).locator("[data-choice=choose]").last().click();
  await expect(narrator.locator(".embate-defend .harm")).toHaveText([/Итог 2/, /Итог 6/, /Итог 3/]);
  await narrow(narrator.locator(".embate-defend"), 340);
  await expectLegible(narrator, ".embate-defend");

  await player.keyboard.press("o");
  await expect(prompt.locator("[data-choice=evasion]").first()).toBeFocused();
  await fixDice(narrator, ["d6:6"]);
  await prompt.locator("[data-choice=parry]").nth(1).press("Enter");
  await hp().toBe(25);
  await expect(prompt).toHaveCount(0);

  await narrator.evaluate(() => game.combat.nextRound());
  // Two free attacks, on one card.
  await fixDice(narrator, ["d6:1", "d6:4"]);
  await narrator.evaluate(async () => {
    for (const name of ["Goblin 2", "Goblin 3"])
      await game.combat.combatants.getName(name).update({ "system.place": "1a" });
    await game.system.api.send({
      do: "move",
      by: game.actors.getName("Ana").uuid,
      to: "1c",
      ruling: { overrule: true },
    });
  });
  await expect(prompt.locator(".attack p")).toHaveText([
    /Goblin 2 · Rusty knife.*d6: 1/,
    /Goblin 3 · Rusty knife.*d6: 4/,
  ]);
  await expect(chat.locator("[data-choice]")).toHaveCount(1);
  await prompt.evaluate(({ id }) => foundry.applications.instances.get(id).close());
  const sheet = await openActorSheet(player, "Ana");
  await sheet.locator("[data-with=nothing]").click();
  await expect(prompt.getByRole("button", { name: "Let them all through" })).toBeFocused();
  await player.keyboard.press("Enter");
  await hp().toBe(20);

  await attack("Goblin 4", 1);
  await attack("Goblin 5", 2);
  await leave(narrator);
  await expect.poll(() => player.evaluate(() => Boolean(game.users.activeGM))).toBe(false);
  await prompt.getByRole("button", { name: "Let them all through" }).click();
  await expect(prompt).toHaveCount(0);
  expect(await player.evaluate(() => game.messages.filter(({ type }) => type === "declaration").length)).toBe(2);
});
