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
