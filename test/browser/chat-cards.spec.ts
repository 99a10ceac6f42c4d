import { expect } from "@playwright/test";
import { installDiceSoNice } from "../../tools/table/modules/dice-so-nice.ts";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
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
import { brunoAttacks, change, rules, startFight } from "./support/sheets.ts";

const BRUNO_ATTACKS = { do: "use", by: "Bruno", item: true, targets: ["Ana"] };
const ANA_ATTACKS = { do: "use", by: "Ana", item: true, targets: ["Bruno"] };
const WORKED_DICE = ["d6:6", "d6:3", "d6:6", "d6:4"];
const SURE_HIT = ["d6:6", "d6:1", "d6:6", "d6:1"];

/** All that the message holds, folded or not, in text and in attributes. */
const markupOf = (page) => lastMessage(page).evaluate((element) => element.outerHTML);

test("a card leads with the outcome, unfolds to its terms, and can be adjusted and undone", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player", { language: "ru", theme: "dark" });
  await fixDice(narrator, WORKED_DICE);
  await send(narrator, BRUNO_ATTACKS);
  const card = lastMessage(narrator);
  await expect(card.locator(".headlines")).toHaveText("Ana loses 4: 50 → 46");
  await expect(lastMessage(player).locator(".headlines")).toHaveText("Ana теряет 4: 50 → 46");
  await expect(lastMessage(player).locator("[data-card-action]")).toHaveCount(0);

  await card.getByText("Rolls", { exact: true }).click();
  await expect(card.locator(".throw")).toHaveText([
    /Bruno: attack\s+11\s+d6 6\s+\+2 Ability \(H\)\s+\+3 Strength \(F\)/,
    /Ana: dodge\s+6\s+d6 3\s+\+3 Ability \(H\)/,
    /Bruno: accuracy\s+9\s+d6 6\s+\+2 Ability \(H\)\s+\+1 half of H/,
    /Ana: defense\s+7\s+d6 4\s+\+3 Vigor \(V\)/,
  ]);
  await expect(card).toContainText("Damage: 11 − 7 → 4");

  await card.getByRole("button", { name: "Adjust" }).click();
  const adjust = narrator.locator(".embate-adjust");
  await adjust.getByLabel("Modifier").fill("1,5");
  await adjust.getByLabel("Modifier").press("Enter");
  await expect(narrator.getByText("Modifier: enter a whole number from -999 to 999.")).toBeVisible();
  await expectAccessible(narrator, ".embate");
  await adjust.getByLabel("Modifier").fill("+2");
  await adjust.getByLabel("Modifier").press("Enter");
  await expect(card.locator(".headlines")).toHaveText("Ana loses 6: 50 → 44");
  await expect(card.locator(".throw").first()).toBeVisible();
  await expect.poll(() => hitPoints(player, "Ana")).toBe(44);

  // The window follows its card.
  await expect(adjust).toHaveCount(0);
  await card.getByRole("button", { name: "Adjust" }).click();
  await expect(adjust).toContainText("Bruno attacks · Sword → Ana");
  await send(narrator, { do: "adjust", card: await card.getAttribute("data-message-id"), amount: 10 });
  await expect(adjust.getByLabel("Damage")).toHaveValue("10");

  await card.getByRole("button", { name: "Undo" }).dblclick();
  await expect(adjust).toHaveCount(0);
  await expect(lastMessage(player)).toContainText("Отменено");
  await expect.poll(() => hitPoints(player, "Ana")).toBe(50);
});

test("an NPC's true name and numbers stay off a player's card, and names stay text", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  const hooded = `<img src=x onerror="throw 1"> {who} $& Hood`;
  await updateActor(narrator, "Bruno", {
    name: "Traitor Captain",
    system: { hp: { value: 37 }, bonuses: { defense: -13 } },
  });
  await narrator.evaluate(
    (name) =>
      game.scenes.active.tokens
        .getName("Bruno")
        .update({ name })
        .then(() => {}),
    hooded,
  );
  await player.waitForFunction((name) => Boolean(game.scenes.active.tokens.getName(name)), hooded);
  await fixDice(narrator, SURE_HIT);
  await send(player, { ...ANA_ATTACKS, targets: [hooded] });
  await expect(lastMessage(narrator).locator(".headlines")).toHaveText(`${hooded} loses 19: 37 → 18`);
  await expect(lastMessage(player).locator(".headlines")).toHaveText(`${hooded} takes 19 damage`);
  expect(await markupOf(player)).not.toMatch(/Traitor|→ 18|−13|Vigor/);
  await expect(lastMessage(player).locator(".sum")).toHaveText(["11", "11"]);

  const headlines = lastMessage(player).locator(".headlines");
  await setSetting(narrator, "showNpcNumbers", true);
  await expect(headlines).toHaveText(`${hooded} loses 19: 37 → 18`);
  await player.reload();
  await expect(headlines).toHaveText(`${hooded} loses 19: 37 → 18`);
  await setSetting(narrator, "showNpcNumbers", false);
  await expect(headlines).toHaveText(`${hooded} takes 19 damage`);
  await change(narrator, "Bruno", { "ownership.default": 2 });
  await expect(headlines).toHaveText(`${hooded} loses 19: 37 → 18`);
});

test(
  "each roll mode shows an attack only to its readers, and the defender still gets her prompt",
  { tag: "@compat" },
  async ({ join }) => {
    const narrator = await join("Narrator");
    const player = await join("Ana's player");
    const bystander = await join("Second player");
    for (const [mode, playerReads] of [
      ["gm", true],
      ["self", true],
      ["blind", false],
    ]) {
      await setRollMode(player, mode);
      await fixDice(narrator, SURE_HIT);
      const { card } = await send(player, ANA_ATTACKS);
      for (const page of [narrator, player, bystander])
        await expect(lastMessage(page)).toHaveAttribute("data-message-id", card);
      expect(await markupOf(narrator)).toContain("Bruno loses 6");
      expect((await markupOf(player)).includes("Bruno takes 6"), mode).toBe(playerReads);
      expect(await markupOf(bystander)).not.toMatch(/Bruno|Ana\b|d6|data-choice/);
    }

    await setSetting(narrator, "ruleset", "combined");
    await setRollMode(narrator, "gm");
    await setRollMode(player, "public");
    await fixDice(narrator, ["d6:6", "d6:1", "d6:6", "d6:5"]);
    await send(narrator, BRUNO_ATTACKS);
    await expect(lastMessage(player).locator("[data-choice]")).toHaveCount(5);
    expect(await markupOf(player)).not.toContain("workings");
    expect(await markupOf(bystander)).not.toMatch(/Defend|data-choice/);
    await lastMessage(player).locator("[data-choice=parry]").click();
    await expect(lastMessage(narrator)).toContainText("Ana stops the attack");

    await setRollMode(narrator, "public");
    await setRollMode(player, "gm");
    await fixDice(narrator, ["d6:6", "d6:1", "d6:6", "d6:5"]);
    const { card } = await send(narrator, BRUNO_ATTACKS);
    await expect(lastMessage(player)).toHaveAttribute("data-message-id", card);
    await lastMessage(player).locator("[data-choice=evasion]").click();
    await expect(lastMessage(player)).toContainText("Ana stops the attack");
    await expect(lastMessage(bystander)).toContainText("The rest is private.");
    expect(await markupOf(bystander)).not.toMatch(/stops|Evasion/);
  },
);

test("a hidden combatant shows neither in initiative, its tie-break, nor the log", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  await narrator.evaluate(() =>
    game.scenes.active.tokens
      .getName("Bruno")
      .update({ hidden: true })
      .then(() => {}),
  );
  await enlistAll(narrator);
  await fixDice(narrator, ["d6:2", "d6:3", "d6:1", "d6:6", ...WORKED_DICE]);
  await startCombat(narrator);
  await expect(lastMessage(narrator).locator(".headlines li")).toHaveText(["Bruno: 5", "Ana: 5"]);
  await expect(lastMessage(player).locator(".headlines li")).toHaveText(["Ana: 5"]);
  await expect(lastMessage(player).locator(".throw")).toHaveCount(1);
  expect(await player.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(1);

  await send(narrator, BRUNO_ATTACKS);
  await expect(lastMessage(player).locator(".title")).toHaveText("Someone attacks → Ana");
  expect(await markupOf(player)).not.toMatch(/Bruno|Sword/);
  const log = await player.evaluate(() => game.system.api.log({ rolls: true }));
  expect(log).toContain("Ana loses 4: 50 → 46");
  expect(log).not.toMatch(/Bruno|Sword|tie-break/);
});

test("Defend shows dice, costs and chances, and one click on a second copy of the card acts once", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player", { theme: "dark" });
  await setSetting(narrator, "ruleset", "combined");
  await enlistAll(narrator);
  await openSidebarTab(player, "actors");
  await fixDice(narrator, ["d6:1", "d6:6", "d6:6", "d6:1", "d6:6", "d8:3", "d6:4"]);
  await startCombat(narrator);
  await send(narrator, BRUNO_ATTACKS);
  const notice = player.locator("#chat-notifications [data-message-id]").last();
  await expect(notice.locator("[data-choice]")).toHaveText([
    /Parry\s+d6 · 1 AP · 50%/,
    /Evasion\s+d6 · 1 AP · 50%/,
    /Parry, boosted\s+d8 · 2 AP · 63%/,
    /Evasion, boosted\s+d8 · 2 AP · 63%/,
    /Do not Defend/,
  ]);
  // Only the notification, which goes away after a few seconds.
  await expectAccessible(player, "#chat-notifications .embate");
  await notice.locator("[data-choice=parry-boosted]").dblclick();
  await expect(lastMessage(narrator).locator(".headlines")).toHaveText("Ana loses 4: 50 → 46");
  await expect(player.locator("[data-choice]")).toHaveCount(0);
  await expect.poll(() => player.evaluate(() => game.actors.getName("Ana").system.ap.value)).toBe(1);
});

test("with 3D dice no verdict or prompt shows until they land", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  await setSetting(narrator, "ruleset", "combined");
  await player.evaluate(installDiceSoNice, {});
  const land = () => player.evaluate(() => game.dice3d.land());
  await fixDice(narrator, ["d6:6", "d6:1", "d6:6", "d6:1", "d6:4"]);
  await send(narrator, BRUNO_ATTACKS);
  await expect(lastMessage(narrator).locator("[data-choice]")).toHaveCount(5);
  await expect(lastMessage(player).locator(".embate-card")).toHaveText("The dice are rolling…");
  await land();
  await lastMessage(player).locator("[data-choice=parry]").click();
  await expect(lastMessage(narrator)).toContainText("Ana loses 4");
  await expect(lastMessage(player)).toContainText("The dice are rolling…");
  expect(await markupOf(player)).not.toMatch(/loses|Failure|data-choice/);
  await land();
  await expect(lastMessage(player).locator(".headlines")).toHaveText("Ana loses 4: 50 → 46");
});

test(
  "the narrator overrules a player's refusal with one click, and the card says so",
  { tag: "@compat" },
  async ({ join }) => {
    const narrator = await join("Narrator", { theme: "dark" });
    const player = await join("Ana's player");
    await send(player, { do: "feint", by: "Ana", with: "disarm", targets: ["Bruno"] });
    await expect(player.getByText("Disarm is forbidden unless the narrator allows it.")).toBeVisible();
    await expect(player.locator("#embate-overrule")).toHaveCount(0);
    await expect(narrator.locator("#embate-overrule")).toContainText("Ana tries to Disarm → Bruno");
    await expectAccessible(narrator, ".embate");
    await fixDice(narrator, ["d6:1", "d6:6"]);
    await narrator.getByRole("button", { name: "Overrule and do it" }).click();
    await expect(lastMessage(player)).toContainText("Bruno loses the weapon");
    await expect(lastMessage(player)).toContainText("The narrator overruled: Disarm is forbidden");
    await expect(narrator.locator("#embate-overrule")).toHaveCount(0);

    await setRollMode(player, "blind");
    await send(player, { do: "stand", by: "Ana" });
    await narrator.getByRole("button", { name: "Overrule and do it" }).click();
    await expect(lastMessage(narrator)).toContainText("Ana stands up");
    expect(await narrator.evaluate(() => game.messages.contents.at(-1).blind)).toBe(true);
  },
);

test("the second click of a double click acts on nothing, however fast the referee is", async ({ host, join }) => {
  const narrator = await join("Narrator");
  await host.targetToken(narrator, "Bruno");
  await host.openTokenSheet(narrator, "Ana");
  const cards = narrator.locator("#chat .embate-card");
  await narrator.locator("[data-item-id] [data-action=use]").click();
  await expect(cards).toHaveCount(1);
  await narrator.mouse.down({ clickCount: 2 });
  await narrator.mouse.up({ clickCount: 2 });
  await send(narrator, { do: "test", by: "Ana", test: "h" });
  await expect(cards.locator(".title")).toHaveText([/attacks/, /rolls/]);
});

test("a card that a player has forged draws harmlessly and offers the narrator nothing", async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  const post = (events) =>
    player.evaluate(
      (forged) => ChatMessage.create({ type: "action", system: { steps: [{ events: forged }] } }).then(() => {}),
      events,
    );
  await post([{ type: "deed", deed: "attack" }, { type: "contest" }]);
  await expect(lastMessage(narrator)).toContainText("This card cannot be read.");
  await post([
    { type: "deed", deed: "other", text: "<b id=planted>" },
    { type: "hp", who: "x", by: -5 },
  ]);
  await expect(lastMessage(narrator)).toContainText("<b id=planted>");
  await expect(lastMessage(narrator).locator("[data-card-action], #planted")).toHaveCount(0);
  await post(null);
  await expect(lastMessage(narrator)).toContainText("This card cannot be read.");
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

test(
  "a card keeps the focus when it is redrawn, and Reveal to Everyone opens it",
  { tag: "@compat" },
  async ({ join }) => {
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
    await expect.poll(() => hitPoints(page, "Ana")).toBeLessThan(50);
  },
);
