import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { enlistAll, setSetting, updateActor } from "./support/macros.ts";
import { deedButton, endTurn, lastCard, raise, standing, useButton, withDice } from "./support/play.ts";
import { close, notice } from "./support/sheets.ts";

test.slow();

/** The second player's character, with a bow and a spell, and a token three squares south of Bruno's. */
function addBia(narrator) {
  return narrator.evaluate(async () => {
    const { id } = await Actor.implementation.create({
      name: "Bia",
      type: "character",
      ownership: { [game.users.getName("Second player").id]: 3 },
      system: { attributes: { h: 2, i: 3 }, hp: { value: 12, max: 12 } },
      items: [
        { type: "weapon", name: "Bow", system: { reach: "ranged", reload: 1, equipped: true } },
        { type: "spell", name: "Frost", system: { effect: "attack", reach: "ranged", formula: "I + 1d4", cost: 1 } },
      ],
    });
    const token = { name: "Bia", actorId: id, actorLink: true, disposition: 1, x: 500, y: 700 };
    await game.scenes.active.createEmbeddedDocuments("Token", [token]);
  });
}

const square = (page, name) =>
  expect.poll(() =>
    page.evaluate((wanted) => {
      const { x, y } = game.scenes.active.tokens.getName(wanted)._source;
      return [x / 100, y / 100];
    }, name),
  );

test("a Tactical fight on the map", { tag: "@main" }, async ({ join, host }) => {
  const narrator = await join("Narrator");
  await setSetting(narrator, "ruleset", "tactical");
  await addBia(narrator);
  await updateActor(narrator, "Bruno", { "system.hp.value": 15 });
  await enlistAll(narrator);
  const [ana, bia] = [await join("Ana's player"), await join("Second player")];
  const tracker = await openSidebarTab(narrator, "combat");
  await withDice(narrator, "d6:4 d6:5", () => tracker.locator("[data-action=rollAll]").click());
  await expect(tracker.locator(".combatant .band")).toHaveText([/Before/, /Before/, /With the enemy/]);
  await tracker.locator("[data-action=startCombat]").click();
  await expect(tracker.locator(".combatant.active")).toContainText("Ana");

  await test.step("Bia's token is refused out of turn", async () => {
    await expect((await openSidebarTab(bia, "combat")).locator(".combatant.active")).toContainText("Ana");
    await host.dragToken(bia, "Bia", 1, 0);
    await notice(bia, "It is someone else's turn.");
    await square(narrator, "Bia").toEqual([5, 7]);
  });

  await test.step("Ana attacks, leaves melee and Defends against the free attack", async () => {
    await host.targetToken(ana, "Bruno");
    const sheet = await openActorSheet(ana, "Ana");
    await withDice(narrator, "d6:5 d6:1", () => useButton(sheet, "Sword").click());
    await standing(ana).toMatchObject({ Ana: "50 HP, 2 AP", Bruno: "10 HP, 2 AP" });
    await close(sheet);
    await withDice(narrator, "d6:4", () => host.dragToken(ana, "Ana", -2, 0));
    const card = await lastCard(ana);
    await withDice(narrator, "d6:5", () => card.locator("[data-choice=evasion]").click());
    await expect(card).toContainText("Ana stops the attack");
    await square(bia, "Ana").toEqual([2, 4]);
    await standing(ana).toMatchObject({ Ana: "50 HP, 0 AP", Bruno: "10 HP, 2 AP" });
    await endTurn(ana, "Bia");
  });

  await test.step("Bia's two steps are one Move, which the narrator undoes", async () => {
    await expect(bia.locator("#combat .combatant.active")).toContainText("Bia");
    await host.selectToken(bia, "Bia");
    await bia.keyboard.press("ArrowRight");
    await square(bia, "Bia").toEqual([6, 7]);
    await bia.keyboard.press("ArrowUp");
    await square(narrator, "Bia").toEqual([6, 6]);
    await standing(bia).toMatchObject({ Bia: "12 HP, 2 AP" });
    await (await lastCard(narrator)).getByRole("button", { name: "Undo" }).click();
    await square(bia, "Bia").toEqual([5, 7]);
    await standing(bia).toMatchObject({ Bia: "12 HP, 3 AP" });
  });

  await test.step("Bia boosts a shot and reloads", async () => {
    await host.targetToken(bia, "Bruno");
    const sheet = await openActorSheet(bia, "Bia");
    await sheet.getByRole("button", { name: "Boost attack" }).click();
    await withDice(narrator, "d8:7", () => useButton(sheet, "Bow").click());
    await standing(bia).toMatchObject({ Bia: "12 HP, 1 AP", Bruno: "3 HP, 2 AP" });
    await deedButton(sheet, "Reload").click();
    await expect(await lastCard(bia)).toContainText("Bia reloads");
    await endTurn(bia, "Bruno");
  });

  await test.step("Bruno closes in on Ana, who has no point left to Defend with", async () => {
    await host.dragToken(narrator, "Bruno", -2, 0);
    await square(narrator, "Bruno").toEqual([3, 4]);
    await host.targetToken(narrator, "Ana");
    await host.openTokenSheet(narrator, "Bruno");
    await withDice(narrator, "d6:3", () => useButton(narrator.locator(".embate-actor"), "Sword").click());
    await standing(ana).toEqual({ Ana: "47 HP, 0 AP", Bia: "12 HP, 0 AP", Bruno: "3 HP, 0 AP" });
    await endTurn(narrator, "Ana");
  });

  await test.step("Ana trips Bruno, so that his Parry has a Complication and fails", async () => {
    const sheet = await openActorSheet(ana, "Ana");
    await withDice(narrator, "d6:4", () => deedButton(sheet, "Trip").click());
    await expect(await lastCard(ana)).toContainText("Bruno falls Prone");
    await withDice(narrator, "d6:6 d6:6 d6:1", () => useButton(sheet, "Sword").click());
    await expect(await lastCard(bia)).toContainText("Bruno is Down");
    await standing(bia).toMatchObject({ Ana: "47 HP, 1 AP", Bia: "12 HP, 3 AP" });
  });
});

test("a Combined fight on the board", { tag: "@main" }, async ({ join }) => {
  const narrator = await join("Narrator");
  await setSetting(narrator, "ruleset", "combined");
  await addBia(narrator);
  await narrator.evaluate(async () => {
    await game.scenes.active.delete();
    await Actor.implementation.create({
      name: "Goblin",
      type: "npc",
      system: { reaction: "never", attributes: { f: 3 } },
    });
  });
  const [ana, bia] = [await join("Ana's player"), await join("Second player")];
  const board = (page) => raise(page.locator(".embate-board"));
  const mark = async (page, name) => (await board(page)).getByRole("button", { name: `Target: ${name}` }).click();
  const moveTo = async (page, place) => (await board(page)).locator(`[name=move-${place}]`).click();
  const submit = (page) => page.locator(".embate-action-dialog [type=submit]").click();

  await test.step("the narrator starts it from the actors list, with three goblins", async () => {
    await (await openSidebarTab(narrator, "actors")).getByRole("button", { name: "Start a fight" }).click();
    await narrator.getByLabel("How many: Goblin").fill("3");
    await narrator.getByRole("button", { name: "Set up the fight" }).click();
    await expect(narrator.locator(".embate-piece")).toHaveCount(5);
    const start = narrator.locator("#combat [data-action=startCombat]");
    await withDice(narrator, "d6:6 d6:5 d6:3 d6:2 d6:1", () => start.click());
    await expect(bia.locator(".embate-piece")).toHaveCount(5);
    await expect(ana.locator(".embate-piece", { hasText: "Ana" }).locator(".turn")).toBeVisible();
  });

  const anaSheet = await openActorSheet(ana, "Ana");
  await test.step("Ana closes in and fells one goblin of the three", async () => {
    await moveTo(ana, "1b");
    await expect(ana.locator('[data-place="1b"]')).toContainText("Ana");
    await mark(ana, "Goblin 2");
    await raise(anaSheet);
    await withDice(narrator, "d6:6 d6:1 d6:6 d6:1", () => useButton(anaSheet, "Sword").click());
    await expect(await lastCard(ana)).toContainText("Goblin 2 is Down");
    await standing(narrator).toMatchObject({ Ana: "50 HP, 1 AP", "Goblin 1": "6 HP, 3 AP", "Goblin 3": "6 HP, 3 AP" });
    await endTurn(ana, "Bia");
  });

  await test.step("Bia casts", async () => {
    await mark(bia, "Goblin 1");
    await deedButton(await openActorSheet(bia, "Bia"), "Cast").click();
    // I3 + 3, less a defense of V1 + 1.
    await withDice(narrator, "d4:3 d6:1 d6:6 d6:1", () => submit(bia));
    await standing(bia).toMatchObject({ Bia: "12 HP, 2 AP", "Goblin 1": "2 HP, 3 AP" });
    await endTurn(bia, "Goblin 1");
  });

  async function goblinAttacks(goblin, target) {
    await mark(narrator, target);
    const sheet = await openActorSheet(narrator, goblin);
    await withDice(narrator, "d4:4 d6:1 d6:6", () => sheet.getByRole("button", { name: /^Unarmed/ }).click());
    await close(sheet);
  }

  await test.step("the narrator answers an attack for Ana's player", async () => {
    await goblinAttacks("Goblin 1", "Ana");
    await expect((await openSidebarTab(bia, "combat")).locator(".combatant", { hasText: "Ana" })).toContainText(
      "Must answer an attack",
    );
    const card = await lastCard(narrator);
    // The Parry fails: H1 + F3 + 4, less a defense of V3 + 1.
    await withDice(narrator, "d6:2 d6:1", () => card.locator("[data-choice=parry]").click());
    await standing(ana).toMatchObject({ Ana: "46 HP, 0 AP" });
    await endTurn(narrator, "Goblin 3");
  });

  await test.step("Bia boosts her defense", async () => {
    // Stepping away from Ana gives her a free attack, which the goblin dodges.
    await withDice(narrator, "d6:1 d6:6 d6:1", () => moveTo(narrator, "1a"));
    await expect(narrator.locator('[data-place="1a"]')).toContainText("Goblin 3");
    await goblinAttacks("Goblin 3", "Bia");
    const card = await lastCard(bia);
    await withDice(narrator, "d8:7", () => card.locator("[data-choice=evasion-boosted]").click());
    await expect(card).toContainText("Bia stops the attack");
    await standing(bia).toMatchObject({ Bia: "12 HP, 0 AP" });
    await endTurn(narrator, "Ana");
  });

  await test.step("Ana does a task and something else, and the narrator allows her a second task", async () => {
    const dialog = ana.locator(".embate-action-dialog");
    async function describe(action, text) {
      await deedButton(anaSheet, action).click();
      await dialog.getByLabel("What is done").fill(text);
      await submit(ana);
    }
    await withDice(narrator, "d6:4", () => describe("Task", "Climb the cart"));
    await expect(dialog).toHaveCount(0);
    await describe("Other", "Kick the lamp");
    await expect(dialog).toHaveCount(0);
    await describe("Task", "Cut the rope");
    await notice(ana, "That action has already been taken this round.");
    await expect(dialog.getByLabel("What is done")).toHaveValue("Cut the rope");
    await withDice(narrator, "d6:2", () => narrator.getByRole("button", { name: "Overrule and do it" }).click());
    await expect(await lastCard(bia)).toContainText(/Cut the rope.*The narrator overruled/s);
    await expect(dialog).toHaveCount(0);
    await standing(bia).toMatchObject({ Ana: "46 HP, 0 AP" });
  });
});
