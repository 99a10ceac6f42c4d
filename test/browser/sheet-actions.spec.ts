import { expect } from "@playwright/test";
import { diceLeft, fixDice, openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  brunoAttacks,
  change,
  enter,
  expectAccessible,
  give,
  notice,
  rowOf,
  rules,
  startFight,
  stored,
  watchCommands,
} from "./support/sheets.ts";

const DIALOG = ".embate-action-dialog";
const deed = (sheet, action) => sheet.locator(`.deeds [data-action=${action}]`);
const use = (sheet, name) => rowOf(sheet, name).locator("[data-action=use]");
const brunosHp = (page) =>
  expect.poll(() => page.evaluate(() => game.scenes.active.tokens.getName("Bruno").actor.system.hp.value));

async function submit(page) {
  await page.locator(`${DIALOG} [type=submit]`).click();
  await expect(page.locator(DIALOG)).toHaveCount(0);
}

test("a player attacks in one click, boosts, is warned of her last point and Defends from the sheet", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await narrator.evaluate(async () => {
    await game.scenes.active.tokens.getName("Bruno").actor.update({ "system.reaction": "never" });
  });
  await startFight(narrator);
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  await host.targetToken(page, "Bruno");
  const sheet = await openActorSheet(page, "Ana");
  const hint = sheet.locator(".hint-text");
  await use(sheet, "Sword").hover();
  await expect(hint).toBeEmpty();
  await narrator.evaluate(() => game.settings.set("embate", "showOdds", true));
  await page.waitForFunction(() => game.settings.get("embate", "showOdds"));
  await page.mouse.move(0, 0);
  await use(sheet, "Sword").focus();
  await expect(hint).toHaveText(/Bruno: 100% to harm, 3.5 on average.*With a Boost: 100% to harm, 4.5 on average/s);

  await sheet.locator("[data-action=boost]").click();
  await expect(use(sheet, "Sword")).toContainText(/d8\s+2 AP/);
  await fixDice(narrator, ["d8:7"]);
  await use(sheet, "Sword").dblclick();
  await brunosHp(narrator).toBe(43);
  expect(await commands.count()).toBe(1);
  await expect(sheet.locator("[data-action=boost]")).toHaveAttribute("aria-pressed", "false");
  await expect(use(sheet, "Sword")).toHaveClass(/unavailable/);
  await expect(use(sheet, "Sword")).toHaveAccessibleDescription("That action has already been taken this round.");
  await expect(deed(sheet, "move")).toHaveAccessibleDescription("No action point would be left to Defend with.");
  await page.mouse.move(0, 0);
  await expect(sheet.locator(".standing")).toHaveText("No action point would be left to Defend with.");
  await expectAccessible(page, ".embate-actor");

  await narrator.evaluate(async () => {
    await game.combat.nextRound();
  });
  const boostedParry = sheet.getByRole("button", { name: "Boost defense: Parry" });
  await expect(boostedParry).toHaveAccessibleDescription("No attack is waiting for an answer.");
  await fixDice(narrator, ["d4:4", "d8:5"]);
  await brunoAttacks(narrator);
  await expect(boostedParry).not.toHaveClass(/unavailable/);
  await page.evaluate(() => void game.actors.getName("Ana").sheet.setPosition({ height: 420 }));
  await use(sheet, "Sword").scrollIntoViewIfNeeded();
  await expect(boostedParry).toBeInViewport({ ratio: 1 });
  await boostedParry.click();
  await expect(sheet.locator(".pip.spent")).toHaveCount(2);
  expect(await diceLeft(narrator)).toEqual([]);
  expect(await stored(page, "system.hp.value")).toBe(50);
});

test("the attack dialog offers only what a player may know, and keeps her input past a bad number", async ({
  join,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "combined");
  await change(narrator, "Bruno", { name: "Traitor Captain", "prototypeToken.name": "Hooded Figure" });
  await narrator.evaluate(async () => {
    const actorId = game.actors.getName("Traitor Captain").id;
    const tokens = [
      { actorId, name: "Ambusher", hidden: true, x: 300, y: 400 },
      { actorId, name: "Archer <i>", x: 0, y: 400 },
    ];
    await game.scenes.active.createEmbeddedDocuments("Token", tokens);
  });
  const page = await join("Ana's player", { theme: "light" });
  const commands = await watchCommands(page);
  const sheet = await openActorSheet(page, "Ana");
  await sheet.getByRole("button", { name: "Hidden", exact: true }).click();
  await expect(deed(sheet, "hide")).toHaveClass(/unavailable/);
  await use(sheet, "Sword").click();
  const dialog = page.locator(DIALOG);
  const targets = dialog.locator(".choices label");
  await expect(targets).toHaveText([/Bruno\s+Near · 1.5 m/, /Archer <i>\s+Close · 6 m/, /Nobody/]);
  await expect(dialog.locator(".ruling, .odds")).toHaveCount(0);
  await targets.nth(1).click();
  await expect(dialog.getByRole("status")).toContainText("wrong zone");
  await targets.first().click();
  await dialog.getByLabel("Complication").check();
  await dialog.getByLabel("Sneak modifier").fill("-2");
  const modifier = dialog.getByLabel("Modifier", { exact: true });
  await modifier.fill("1,5");
  await modifier.press("Enter");
  await expect(dialog.getByRole("status")).toHaveText("Modifier: enter a whole number from -999 to 999.");
  await expect(modifier).toHaveValue("1,5");
  await expectAccessible(page, DIALOG);
  expect(await commands.count()).toBe(0);
  await modifier.fill("+2");
  await submit(page);
  await commands.latest().toMatchObject({
    do: "use",
    modifier: 2,
    complication: true,
    stealthModifier: -2,
    targets: [expect.stringContaining("tokenBruno")],
  });

  await narrator.evaluate(async () => {
    await game.scenes.active.delete();
  });
  await change(narrator, "Traitor Captain", { "ownership.default": 1 });
  await expect.poll(() => page.evaluate(() => game.actors.getName("Traitor Captain").visible)).toBe(true);
  await use(sheet, "Sword").click();
  await expect(targets).toHaveText([/Hooded Figure/, /Nobody/]);
  await targets.last().click();
  await submit(page);
  await commands.latest().toMatchObject({ do: "use", targets: [] });
});

test("every deed has its button, and the narrator rules on zone, cost and refusals", async ({ join, host }) => {
  const page = await join("Narrator");
  await give(page, "Bruno", [{ type: "weapon", name: "Dagger" }]);
  await give(page, "Ana", [
    { type: "weapon", name: "Bow", system: { reach: "ranged", reload: 1, loaded: false, equipped: false } },
    { type: "spell", name: "Frost", system: { uses: { value: 2, max: 2 } } },
    { type: "gear", name: "Potion", system: { consumable: true, effect: "heal", formula: "5", quantity: 2 } },
    { type: "proficiency", name: "Sand", system: { feint: true } },
  ]);
  await change(page, "Ana", { "system.hp.value": 30, "system.ap.max": 12 });
  await startFight(page);
  const commands = await watchCommands(page);
  await host.targetToken(page, "Bruno");
  const sheet = await openActorSheet(page, "Ana");
  const dialog = page.locator(DIALOG);

  await deed(sheet, "task").click();
  await dialog.getByLabel("What is done").fill("Force the door");
  await dialog.locator("[name=test]").selectOption({ label: "Strength (F)" });
  await dialog.getByLabel("Counts as").selectOption("move");
  await submit(page);
  await commands
    .latest()
    .toMatchObject({ do: "spend", action: "task", test: "f", text: "Force the door", ruling: { slot: "move" } });
  await expect(sheet.locator(".counts")).toContainText(/1 action\s*1 move/);

  await sheet.locator(".deeds [data-with=disarm]").click();
  await expect(dialog.getByRole("status")).toContainText("Disarm is forbidden");
  await dialog.locator("[name=weapon]").selectOption({ label: "Dagger" });
  await dialog.getByLabel("Allow it this once").check();
  await expectAccessible(page, DIALOG);
  await fixDice(page, ["d6:1", "d6:6"]);
  await submit(page);
  const held = () =>
    page.evaluate(() =>
      game.scenes.active.tokens
        .getName("Bruno")
        .actor.items.filter(({ system }) => system.equipped)
        .map(({ name }) => name),
    );
  await expect.poll(held).toEqual(["Sword"]);

  await page.evaluate(async () => {
    CONFIG.Dice.randomUniform = () => 0.9;
    await game.settings.set("embate", "ruleset", "combined");
    await game.combat.nextRound();
  });
  await deed(sheet, "changeWeapon").click();
  await submit(page);
  await expect.poll(() => stored(page, "system.equipped", "Sword")).toBe(false);
  await deed(sheet, "reload").click();
  await expect.poll(() => stored(page, "system", "Bow")).toMatchObject({ equipped: true, loaded: true });
  await expect(use(sheet, "Bow")).toHaveAccessibleDescription(/wrong zone/);
  await use(sheet, "Bow").click({ modifiers: ["Shift"] });
  await dialog.getByLabel("Another zone").selectOption("close");
  await enter(dialog.getByLabel("Another cost"), "0");
  await expect(dialog.locator(".odds")).toHaveCount(2);
  await submit(page);
  await commands.latest().toMatchObject({ do: "use", ruling: { zone: "close", cost: 0 } });
  await deed(sheet, "cast").click();
  await submit(page);
  await expect(use(sheet, "Frost")).toContainText("1/2");
  // Bruno is still marked, but the potion is not for him.
  await use(sheet, "Potion").click();
  await submit(page);
  await expect.poll(() => stored(page, "system.hp.value")).toBe(35);
  await expect(use(sheet, "Potion")).toContainText("×1");
  await sheet.locator(".deeds").getByRole("button", { name: "Sand" }).click();
  await commands.latest().toMatchObject({ do: "feint", targets: [expect.stringContaining("tokenBruno")] });
  await deed(sheet, "move").click();
  await commands.latest().toMatchObject({ do: "move" });
  await deed(sheet, "other").click();
  await dialog.locator("[name=cost]").fill("2");
  await submit(page);
  await expect(sheet.locator(".pips")).toHaveAttribute("aria-label", "4 action points");
  await sheet.locator(".attributes [data-test=v]").click({ modifiers: ["Shift"] });
  await dialog.getByLabel("Difficulty").fill("8");
  await submit(page);
  await commands.latest().toMatchObject({ do: "test", test: "v", difficulty: 8 });
  await rowOf(sheet, "Sword").locator("[data-action=equip]").click();
  await commands.latest().toMatchObject({ do: "equip", equipped: true });
  await notice(page, "already been taken");

  await page.evaluate(async () => {
    await game.combat.delete();
  });
  await startFight(page, { tokens: false });
  await deed(sheet, "move").click();
  await expect(page.locator(".embate-board")).toBeVisible();
});
