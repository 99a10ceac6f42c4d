import { expect } from "@playwright/test";
import { fixDice, openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  enlistAll,
  hitPoints,
  lastMessage,
  send,
  setRollMode,
  setSetting,
  startCombat,
  updateActor,
} from "./support/macros.ts";
import { brunoAttacks, change, give, notice, rowOf, rules, startFight, watchCommands } from "./support/sheets.ts";

const use = (sheet, name) => rowOf(sheet, name).locator("[data-action=use]");
const dialogOf = (page) => page.locator(".embate-action-dialog");
const chosen = (page) => dialogOf(page).locator(".choices label:has(:checked)");

/** Bia, a second character of Ana's player, stands next to Ana. A second enemy, Archer, stands further off. */
function addCompany(narrator) {
  return narrator.evaluate(async () => {
    const ownership = { [game.users.getName("Ana's player").id]: 3 };
    const bia = await Actor.create({ name: "Bia", type: "character", ownership });
    const { x, y } = game.scenes.active.tokens.getName("Ana");
    await game.scenes.active.createEmbeddedDocuments("Token", [
      { name: "Bia", actorId: bia.id, actorLink: true, disposition: 1, x, y: y - 100 },
      { name: "Archer", actorId: game.actors.getName("Bruno").id, disposition: -1, x: x - 300, y },
    ]);
  });
}

test("a target follows the spell, harm to an ally asks first, and a hex goes to the nearest enemy", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await addCompany(narrator);
  const hex = { effect: "utility", formula: "", reach: "any", grant: { rounds: 2, bonuses: { defense: -2 } } };
  await give(narrator, "Ana", [
    { type: "spell", name: "Frost", sort: 1, system: { reach: "any" } },
    { type: "spell", name: "Mend", sort: 2, system: { effect: "heal", reach: "any" } },
    { type: "spell", name: "Hex", sort: 3, system: hex },
  ]);
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  const sheet = await openActorSheet(page, "Ana");
  const dialog = dialogOf(page);

  await use(sheet, "Hex").click();
  await expect(chosen(page)).toContainText("Bruno");
  await page.keyboard.press("Escape");

  await host.targetToken(page, "Archer");
  await sheet.locator(".deeds [data-action=cast]").click();
  await expect(chosen(page)).toContainText("Archer");
  await dialog.locator("[name=item]").selectOption({ label: "Mend" });
  await expect(chosen(page)).toContainText("Ana");
  await dialog.locator("[name=item]").selectOption({ label: "Frost" });
  await expect(chosen(page)).toContainText("Archer");
  await page.keyboard.press("Escape");

  await host.targetToken(page, "Bia");
  await use(sheet, "Sword").click();
  await expect(dialog.getByRole("status")).toContainText("Bia is on the same side. Do it anyway?");
  expect(await commands.count()).toBe(0);
  await dialog.locator("[type=submit]").click();
  await expect(lastMessage(page)).toContainText("Ana attacks · Sword → Bia");
});

test("Disarm shows a player no NPC's weapons, forbidden or not", async ({ join, host }) => {
  const narrator = await join("Narrator");
  await give(narrator, "Bruno", [{ type: "weapon", name: "Poisoned dagger" }]);
  const page = await join("Ana's player");
  await host.targetToken(page, "Bruno");
  const sheet = await openActorSheet(page, "Ana");
  for (const ruleset of ["classic", "tactical"]) {
    await rules(narrator, ruleset);
    await expect.poll(() => page.evaluate(() => game.settings.get("embate", "ruleset"))).toBe(ruleset);
    await sheet.locator(".deeds [data-with=disarm]").click({ modifiers: ["Shift"] });
    await expect(chosen(page)).toContainText("Bruno");
    expect(await dialogOf(page).innerHTML()).not.toContain("Poisoned");
    await page.keyboard.press("Escape");
  }
});

test("P answers for whichever character is attacked, an overruled Boost is spent, and Move says to move", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await addCompany(narrator);
  await updateActor(narrator, "Archer", { "system.reaction": "never" });
  await startFight(narrator);
  const page = await join("Ana's player");
  await send(narrator, { do: "use", by: "Bruno", item: true, targets: ["Bia"], ruling: { overrule: true } });
  await expect(page.locator("#chat [data-choice=parry]")).toBeVisible();
  await page.evaluate(() => canvas.tokens.controlled.forEach((token) => token.release()));
  await page.keyboard.press("p");
  await expect(lastMessage(narrator)).toContainText("Bia Defends with Parry");

  await host.targetToken(page, "Archer");
  const sheet = await openActorSheet(page, "Ana");
  const boost = sheet.locator("[data-action=boost]");
  await boost.click();
  await use(sheet, "Sword").click();
  await notice(page, "wrong zone");
  await expect(boost).toHaveAttribute("aria-pressed", "true");
  await narrator.getByRole("button", { name: "Overrule and do it" }).click();
  await expect(boost).toHaveAttribute("aria-pressed", "false");

  await sheet.locator(".deeds [data-action=move]").click();
  await notice(page, "Now move the token on the map");
});

test("a player has Undo on the one card that she can undo", async ({ join }) => {
  const narrator = await join("Narrator");
  await setSetting(narrator, "playerUndo", true);
  const page = await join("Ana's player");
  const attack = { do: "use", by: "Ana", item: true, targets: ["Bruno"] };
  await send(page, attack);
  await send(page, attack);
  await send(page, { do: "test", by: "Ana", test: "h" });
  const cards = page.locator("#chat .embate-card");
  const undoable = () =>
    expect.poll(() => cards.evaluateAll((all) => all.map((card) => Boolean(card.querySelector("[name=undo]")))));
  await undoable().toEqual([false, true, false]);
  await cards.getByRole("button", { name: "Undo" }).click();
  await undoable().toEqual([true, false, false]);
  await setSetting(narrator, "playerUndo", false);
  await undoable().toEqual([false, false, false]);
});

test("a card keeps the focus when it is redrawn, and Reveal to Everyone opens it", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await change(narrator, "Ana", { "system.ap.max": 3 });
  await startFight(narrator);
  const page = await join("Ana's player");
  await setRollMode(narrator, "gm");
  await fixDice(narrator, ["d6:5", "d6:1"]);
  await brunoAttacks(narrator);
  const card = lastMessage(page);
  await expect(card).toContainText("This roll is private.");
  const evasion = card.locator("[data-choice=evasion]");
  await evasion.focus();
  await change(narrator, "Ana", { "system.proficiencies.evasion": 8 });
  await expect(evasion).toContainText("d8");
  await expect(evasion).toBeFocused();

  await lastMessage(narrator).click({ button: "right", position: { x: 20, y: 10 } });
  await narrator.getByText("Reveal to Everyone").click();
  await expect(card).toContainText("Bruno attacks");
  await expect(evasion).toBeFocused();
  await fixDice(narrator, ["d8:1"]);
  await page.keyboard.press("Enter");
  await expect(card.locator(".headlines")).toContainText("Ana loses");
  await expect(card.locator("summary")).toBeFocused();
  expect(await hitPoints(page, "Ana")).toBeLessThan(50);
});

test("ending a fight asks about a waiting attack, and leaves a button for its log", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await startFight(narrator);
  const page = await join("Ana's player", { theme: "light" });
  await send(page, { do: "equip", by: "Ana", item: true, equipped: false });
  await narrator.evaluate(() =>
    game.scenes.active.tokens
      .getName("Ana")
      .move({ x: 100, y: 400 }, { method: "keyboard" })
      .then(() => {}),
  );
  await send(narrator, { do: "damage", targets: ["Ana"], amount: 3 });
  await send(narrator, { do: "rest", targets: ["Ana", "Bruno"] });
  await brunoAttacks(narrator);
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.locator("[data-action=endCombat]").click();
  const question = narrator.locator(".dialog");
  await expect(question).toContainText("Bruno → Ana");
  await question.locator("[data-action=yes]").click();
  for (const user of [narrator, page]) {
    await (await openSidebarTab(user, "combat")).getByRole("button", { name: "Fight log" }).click();
    await expect(user.locator("#embate-log textarea")).toHaveValue(/Bruno attacks/);
  }
});

test("a prepared board stays shut until the fight begins, and a latecomer can join hidden", async ({ join }) => {
  const narrator = await join("Narrator");
  const page = await join("Ana's player");
  await narrator.evaluate(() => game.system.api.startFight({ actors: game.actors.contents }).then(() => {}));
  const tracker = await openSidebarTab(page, "combat");
  await expect(tracker.locator(".combatant")).toHaveText([/Ana/]);
  await expect(page.locator(".embate-board")).toHaveCount(0);
  const tools = await openSidebarTab(narrator, "combat");
  await tools.locator("[data-first=party]").click();
  await expect(page.locator(".embate-board [data-piece]")).toHaveCount(2);

  await tools.locator("[data-tool=join]").click();
  const picker = narrator.locator(".picker");
  await picker.locator(".candidates [type=checkbox]").first().check();
  await picker.locator("[name=hidden]").check();
  await picker.locator("[type=submit]").click();
  await expect(tools.locator(".combatant")).toHaveCount(3);
  await expect
    .poll(() => page.evaluate(() => game.combat.turns.filter(({ initiative }) => initiative !== null).length))
    .toBe(3);
  await expect(tracker.locator(".combatant")).toHaveCount(2);
  await expect(page.locator(".embate-board [data-piece]")).toHaveCount(2);
});

test("Reflexes bands never show as numbers, and players cannot open the encounters", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await enlistAll(narrator);
  await startCombat(narrator);
  const page = await join("Ana's player");
  for (const user of [narrator, page]) {
    const tracker = await openSidebarTab(user, "combat");
    await expect(tracker.locator(".band")).toHaveCount(2);
    const shown = await tracker
      .locator(".token-initiative")
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector("input")?.value ?? cell.textContent));
    expect(shown).toEqual(["", ""]);
  }
  await expect(await openSidebarTab(narrator, "compendium")).toContainText("Encounters");
  const compendia = await openSidebarTab(page, "compendium");
  await expect(compendia).toContainText("Rules");
  await expect(compendia).not.toContainText("Encounters");
});

test("a player's refused drag is listed for the narrator, who can overrule it", async ({ join, host }) => {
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
});
