import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";

test.use({ world: "empty" });

test("an undone card keeps only the Undo's note of a limit, and the sheet tells what ran out", async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator);
  await narrator.evaluate(async () => {
    const [{ api }, ana] = [game.system, game.actors.getName("Ana")];
    await api.send({ do: "condition", targets: [ana], condition: "held", rounds: 1 });
    await game.combat.nextRound();
    const { card } = await api.send({ do: "damage", targets: [ana], amount: 3 });
    await ana.update({ "system.hp.value": 4 });
    await api.adjust({ card, amount: 12 });
    await ana.update({ "system.hp.value": ana.system.hp.max - 1 });
  });
  const sheet = await openActorSheet(narrator, "Ana");
  const card = narrator.locator(".chat-log .embate-card").last();
  const limits = card.locator(".caution").filter({ hasText: "made no difference" });
  await expect(limits).toContainText(["Ana: 5 HP"]);
  await card.getByRole("button", { name: "Undo" }).click();
  await expect(limits).toHaveText([/Ana: 6 HP/]);
  await sheet.locator("nav [data-tab=effects]").click();
  await expect(sheet.locator(".ran-out")).toHaveText("Held: ran out in round 2.");
});

test("an area spell says whom it catches, and Adjust reaches a rule's own line", async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator);
  await narrator.evaluate(async () => {
    const rules = [
      { on: "use", do: "damage", who: "other", formula: "1d2 + 1", type: "fire" },
      { on: "use", do: "apply", who: "other", condition: "slowed", rounds: 2, save: { test: "v", difficulty: 30 } },
    ];
    const system = { effect: "utility", formula: "", reach: "any", area: true, targets: 5, cooldown: 2, rules };
    const ana = game.actors.getName("Ana");
    await ana.update({ system: { resources: { mana: { value: 5, max: 5 } } } });
    await ana.createEmbeddedDocuments("Item", [
      { name: "Blaze", type: "spell", system: { ...system, spends: { mana: 2 } } },
    ]);
    await game.actors.getName("Traitor").update({ system: { rules: [{ do: "resist", type: "fire", by: 1 }] } });
  });
  const player = await join("Ana's player", { theme: "light" });
  const sheet = await openActorSheet(player, "Ana");
  await sheet.locator("[data-action=use][data-label=Blaze]").click();
  const dialog = player.locator(".application").filter({ hasText: "The area catches" });
  await expect(dialog).toContainText("The area catches: <b>Hood</b>");
  await expect(dialog).not.toContainText("Ambusher");
  await dialog.locator("[type=submit]").click();
  await expect(sheet.locator("[data-label=Blaze]")).toContainText("Cooldown: 3 rounds");
  await openSidebarTab(player, "chat");
  const card = player.locator(".embate-card").last();
  await expect(card).toContainText("Mana −2");
  expect(await card.innerHTML()).not.toMatch(/Ambusher|Someone|resists/);
  await expect(card.locator(".throw")).toHaveCount(2);

  await openSidebarTab(narrator, "chat");
  await narrator.locator(".embate-card").last().getByRole("button", { name: "Adjust" }).click();
  const amount = narrator.locator(".embate-adjust").getByLabel(/Hood.* · Blaze/);
  await amount.fill("5");
  await amount.press("Enter");
  await expect(card).toContainText("takes 5 damage");
  await expectLegible(narrator, ".embate-card");
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.locator("[data-tool=board]").click();
  await expect(narrator.locator(".embate-board .chip.condition")).toHaveCount(2);
  await expectLegible(narrator, ".embate-board");
  await narrator.locator(".embate-board [data-action=conditions]").first().click();
  await expect(narrator.locator(".embate-picker [name=condition]")).toBeVisible();
});

test("an ability card is legible on a dark surface, in Russian, and mana can be a token bar", async ({ join }) => {
  const narrator = await join("Narrator", { language: "ru", theme: "dark" });
  await boardFight(narrator);
  await narrator.evaluate(async () => {
    const [{ api }, ana, foe] = [game.system, game.actors.getName("Ana"), game.actors.getName("Traitor")];
    const harmed = { on: "hit", if: [{ attack: "damaging" }], who: "other" };
    const rules = [
      { on: "hit", do: "apply", who: "other", condition: "poisoned", rounds: 2 },
      { on: "hit", do: "apply", who: "other", condition: "slowed", rounds: 2, save: { test: "v", difficulty: 0 } },
      { on: "hit", do: "resource", who: "self", key: "mana", formula: "1d2 + DMG" },
      { ...harmed, do: "damage", formula: "1d4", type: "fire" },
    ];
    await ana.update({ system: { resources: { mana: { value: 1, max: 10 } } } });
    await foe.update({ system: { reaction: "never", rules: [{ do: "immune", condition: "poisoned" }] } });
    const system = { effect: "attack", formula: "0", reach: "any", dodgeable: false, rules };
    const [item] = await ana.createEmbeddedDocuments("Item", [{ name: "Жало", type: "spell", system }]);
    const { card } = await api.send({ do: "use", by: ana, item, targets: [foe] });
    await api.adjust({ card, amount: 3 });
    const scene = await Scene.create({ name: "Yard", active: true, width: 1000, height: 800 });
    const bar2 = { attribute: "resources.mana" };
    await scene.createEmbeddedDocuments("Token", [
      { actorId: ana.id, actorLink: true, x: 400, y: 400, displayBars: 50, bar2 },
    ]);
  });
  await openSidebarTab(narrator, "chat");
  await narrator.locator(".chat-log").evaluateAll((logs) => {
    for (const log of logs) log.classList.replace("theme-light", "theme-dark");
  });
  const card = narrator.locator("#chat .embate-card").last();
  await expect(card).toContainText("невосприимчивость");
  await card.locator("summary").click();
  await expect(card).toHaveCSS("color-scheme", "dark");
  await expectLegible(narrator, ".embate-card");
  const bar = await narrator.evaluate(() => game.scenes.getName("Yard").tokens.contents[0].getBarAttribute("bar2"));
  expect(bar).toMatchObject({
    value: await narrator.evaluate(() => game.actors.getName("Ana").system.resources.mana.value),
    max: 10,
  });
});
