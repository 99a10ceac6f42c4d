import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { expectReadableInOtherTheme } from "./support/axe.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import {
  confirmGift,
  giveFrom,
  giveWindow,
  lootWindow,
  memberRow,
  openLootOf,
  openParty,
  pileOf,
  takeLoot,
  usePartyTool,
} from "./support/loot.ts";
import { lastCard } from "./support/play.ts";
import { change, close, give, rowOf, showTab } from "./support/sheets.ts";

const POTIONS = { name: "Potion", type: "gear", system: { quantity: 5, consumable: true, price: 20 } };

/** Ana has five potions and 50 in her purse. Her player may look at Bia, who has nothing. */
async function prepare(narrator) {
  await narrator.evaluate(async () => {
    const ownership = { default: 2, [game.users.getName("Second player").id]: 3 };
    const system = { resources: { mana: { value: 4, max: 9 } } };
    await Actor.create({ name: "Bia", type: "character", ownership, system });
  });
  await give(narrator, "Ana", [POTIONS, { name: "Lunge", type: "skill" }]);
  await change(narrator, "Ana", { "system.purse": 50 });
}

const carried = (page, name) =>
  expect.poll(() =>
    page.evaluate((who) => {
      const { items, system } = game.actors.getName(who);
      return [...items.map((item) => `${item.name} ${item.system.quantity ?? 1}`).sort(), system.purse];
    }, name),
  );

const place = (window, position) =>
  window.evaluate(({ id }, where) => void foundry.applications.instances.get(id).setPosition(where), position);

test("a player gives by keyboard, by a drop on the party, and by a drop on a sheet that she cannot edit", async ({
  join,
}) => {
  const narrator = await join("Narrator");
  await prepare(narrator);
  const player = await join("Ana's player");
  const sheet = await openActorSheet(player, "Ana");
  await place(sheet, { left: 470, top: 10 });
  await showTab(sheet, "items");
  await expect(rowOf(sheet, "Lunge").locator("[data-action=give]")).toHaveCount(0);

  await sheet.getByRole("button", { name: "Give: Potion" }).press("Enter");
  await expect(giveWindow(player).getByLabel("To")).toBeFocused();
  await player.keyboard.press("Tab");
  await player.keyboard.type("6");
  await player.keyboard.press("Enter");
  await expect(giveWindow(player).getByRole("alert")).toContainText("from 1 to 5");
  await player.keyboard.press("Backspace");
  await player.keyboard.type("2");
  await player.keyboard.press("Enter");
  await carried(player, "Bia").toEqual(["Potion 2", 0]);
  await expect(await lastCard(player)).toContainText("Potion ×2: Ana → Bia");
  await giveFrom(sheet, { to: "Bia", amount: 20 });

  const party = await openParty(player);
  await expect(party.locator("[data-tool]")).toHaveCount(0);
  await expect(memberRow(party, "Bia").locator(".purse")).toContainText("20");
  await rowOf(sheet, "Potion").locator("img").dragTo(memberRow(party, "Bia"));
  await confirmGift(player, { amount: 1 });
  await close(party);

  const friend = await openActorSheet(player, "Bia");
  await place(friend, { left: 0, top: 10, width: 460 });
  await rowOf(sheet, "Sword").locator("img").dragTo(friend.locator(".tab.active"));
  await carried(player, "Bia").toEqual(["Potion 3", "Sword 1", 20]);
  await carried(player, "Ana").toEqual(["Lunge 1", "Potion 2", 30]);
});

test("with no narrator online, Give declares", async ({ join, leave }) => {
  const narrator = await join("Narrator");
  await prepare(narrator);
  await leave(narrator);
  const player = await join("Ana's player");
  await giveFrom(await openActorSheet(player, "Ana"), { item: "Potion", to: "Bia", amount: 2 });
  await expect(player.locator(".embate-declared")).toContainText("Ana gives · Potion ×2 → Bia");
});

test("a narrator's drag moves gear, and copies it with a key held, or if it is a skill", async ({ join }) => {
  const narrator = await join("Narrator");
  await prepare(narrator);
  const ana = await openActorSheet(narrator, "Ana");
  await place(ana, { left: 470, top: 10 });
  await showTab(ana, "items");
  const bia = await openActorSheet(narrator, "Bia");
  await place(bia, { left: 0, top: 10, width: 460 });
  const drag = (name) => rowOf(ana, name).locator("img").dragTo(bia.locator(".tab.active"));
  await drag("Sword");
  await carried(narrator, "Bia").toEqual(["Sword 1", 0]);
  await drag("Lunge");
  await narrator.keyboard.down("Control");
  await drag("Potion");
  await narrator.keyboard.up("Control");
  await carried(narrator, "Bia").toEqual(["Lunge 1", "Potion 5", "Sword 1", 0]);
  await carried(narrator, "Ana").toEqual(["Lunge 1", "Potion 5", 50]);
});

test("the party loots, and every window is legible at its smallest in Russian, in both themes", async ({ join }) => {
  const look = { language: "ru", theme: "light" } as const;
  const narrator = await join("Narrator", look);
  await prepare(narrator);
  await give(narrator, "Bruno", [
    POTIONS,
    { name: "Кольчуга <b>двойного</b> плетения", type: "gear", system: { slot: "body", price: 1200 } },
    { name: "Claws", type: "weapon", system: { natural: true } },
    { name: "Secret trick", type: "skill" },
  ]);
  await change(narrator, "Bruno", { name: "Traitor", "system.purse": 12, "system.hp.value": 0 });
  const player = await join("Ana's player", look);
  const inspect = async (page, selector) => {
    await place(page.locator(selector), selector === ".embate-give" ? {} : { width: 340, height: 300 });
    await expectLegible(page, selector);
    await expectReadableInOtherTheme(page, selector);
  };

  const party = await openParty(narrator);
  await change(narrator, "Ana", { "system.hp.value": 17, "system.hp.shield": 3 });
  await narrator.evaluate(() => game.actors.getName("Ana").toggleStatusEffect("poisoned").then(Boolean));
  await expect(memberRow(party, "Ana")).toContainText(/17\/50[^]*3[^]*Отрав/);
  await expect(memberRow(party, "Bia")).toContainText("4/9");
  await inspect(narrator, ".embate-party");
  const picker = await usePartyTool(narrator, "experience");
  await picker.locator("[name=amount]").fill("3");
  await picker.locator("[type=submit]").click();
  await expect(memberRow(party, "Bia")).toContainText("опыт 3");

  await openLootOf(narrator, "Bruno");
  await inspect(narrator, ".embate-loot");
  await expect(pileOf(player, "Bruno").locator("li")).toHaveText([/Sword/, /Potion/, /<b>двойного/, /Деньги/]);
  await expect(lootWindow(player)).not.toContainText(/Traitor|Claws|Secret/);
  await inspect(player, ".embate-loot");
  await takeLoot(player, "Bruno", "Sword");
  await takeLoot(player, "Bruno", "Potion");
  await inspect(player, ".embate-give");
  await confirmGift(player, { amount: 2 });
  await takeLoot(player, "Bruno", undefined, 12);
  await carried(player, "Ana").toEqual(["Lunge 1", "Potion 7", "Sword 1", "Sword 1", 62]);
  await pileOf(narrator, "Bruno").locator("[data-action=toggleLoot]").press("Enter");
  await expect(pileOf(player, "Bruno")).toHaveCount(0);

  const sheet = await openActorSheet(player, "Ana");
  await showTab(sheet, "items");
  await place(sheet, { width: 100 });
  await expectLegible(player, ".embate-actor");
  await expectReadableInOtherTheme(player, ".embate-actor");
});
