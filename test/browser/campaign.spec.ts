import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { addNpc, balanceEncounter, createEncounter, startEncounter } from "./support/encounters.ts";
import { test } from "./support/fixtures.ts";
import { growthOf, handOutHeroes, makeHero, spendPoints } from "./support/heroes.ts";
import { giveFrom, openLootOf, takeLoot, usePartyTool } from "./support/loot.ts";
import { raise, useButton } from "./support/play.ts";
import { enter, rules } from "./support/sheets.ts";

const LOOK = { language: "pt-BR" } as const;
const MOST_TURNS = 30;

const heroOf = (page, name) =>
  page.evaluate((wanted) => {
    const { system, items } = game.actors.getName(wanted);
    const swords = items.filter((item) => item.name === "Espada").length;
    return { level: system.level, v: system.attributes.v, hp: system.hp.value, max: system.hp.max, swords };
  }, name);

const fightOn = (page) =>
  page.evaluate(() => {
    const foes = game.combat.turns.filter(({ actor }) => actor.type === "npc");
    return {
      moment: `${game.combat.round} ${game.combat.turn}`,
      current: game.combat.combatant?.name,
      standing: foes.filter(({ isDefeated }) => !isDefeated).length,
      fallen: foes.find(({ actor }) => !actor.system.hp.value)?.name,
      cards: game.messages.size,
    };
  });

/** Every d6 shows 3 or 4, so that the better attributes win. */
const steadyDice = (narrator) =>
  narrator.evaluate(() => {
    let state = 1;
    CONFIG.Dice.randomUniform = () => 0.34 + ((state = (state * 48271) % 2147483647) / 2147483647) * 0.32;
  });

async function attackAndEndTurn(player, narrator) {
  const before = await fightOn(narrator);
  await useButton(await raise(player.locator(".embate-actor")), "Espada").click();
  await player.locator(".embate-action-dialog [type=submit]").click();
  await expect(player.locator(".embate-action-dialog")).toHaveCount(0);
  expect((await fightOn(narrator)).cards).toBeGreaterThan(before.cards);
  await (await openSidebarTab(player, "combat")).locator("[data-action=nextTurn]").click();
}

async function submitPicker(picker, amount?) {
  if (amount) await picker.locator("[name=amount]").fill(String(amount));
  await picker.locator("[type=submit]").click();
  await expect(picker).toHaveCount(0);
}

test.use({ world: "empty" });

test("a small campaign in Portuguese: heroes, an encounter, loot, a trade, a rest and a level", async ({ join }) => {
  test.setTimeout(300_000);
  const narrator = await join("Narrator", LOOK);
  await rules(narrator, "classic");
  const players = { Lia: await join("Ana's player", LOOK), Rui: await join("Second player", LOOK) };
  const { Lia: lia, Rui: rui } = players;

  await handOutHeroes(narrator);
  for (const [name, page] of Object.entries(players))
    await makeHero(page, { name, attributes: { h: 5, f: 4 }, className: "Sentinela", gear: ["Espada"] });

  const encounter = await createEncounter(narrator, "Emboscada");
  const bandits = await addNpc(encounter, "Salteador", 9);
  await balanceEncounter(encounter, "easy");
  await expect(bandits.locator(".number")).not.toHaveValue("9");
  // Fewer still, so that the fight is short.
  await enter(bandits.locator(".number"), "3");
  await expect(bandits.locator(".number")).toHaveAttribute("value", "3");
  expect(await narrator.evaluate(() => [game.actors.size, game.items.getName("Emboscada").type])).toEqual([
    2,
    "encounter",
  ]);
  await startEncounter(encounter, "board");
  for (const page of [lia, rui])
    for (const tab of ["items", "actors", "chat", "combat"] as const)
      await expect(await openSidebarTab(page, tab)).not.toContainText(/Emboscada|Salteador/);

  await steadyDice(narrator);
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.locator("[data-first=party]").click();
  await expect(await openSidebarTab(lia, "combat")).toContainText("Salteador");
  await expect.poll(async () => (await fightOn(narrator)).current).toMatch(/Lia|Rui/);
  for (let turns = 0, fight; (fight = await fightOn(narrator)).standing; turns++) {
    expect(turns).toBeLessThan(MOST_TURNS);
    if (fight.current in players) await attackAndEndTurn(players[fight.current], narrator);
    else await tracker.locator("[data-tool=playTurn]").click();
    await expect.poll(async () => (await fightOn(narrator)).moment).not.toBe(fight.moment);
  }

  const { fallen } = await fightOn(narrator);
  await openLootOf(narrator, fallen);
  await takeLoot(lia, fallen, "Espada");
  await expect.poll(() => heroOf(narrator, "Lia")).toMatchObject({ swords: 2 });
  await giveFrom(lia.locator(".embate-actor"), { item: "Espada", to: "Rui" });
  await expect.poll(() => heroOf(narrator, "Rui")).toMatchObject({ swords: 2 });
  const before = await heroOf(narrator, "Lia");
  expect(before.swords).toBe(1);

  const wounds = async () => 2 * before.max - (await heroOf(narrator, "Lia")).hp - (await heroOf(narrator, "Rui")).hp;
  expect(await wounds()).toBeGreaterThan(0);
  await submitPicker(await usePartyTool(narrator, "rest"));
  await expect.poll(wounds).toBe(0);

  await submitPicker(await usePartyTool(narrator, "experience"), 10);
  for (const [name, page] of Object.entries(players)) {
    await raise(growthOf(page));
    await spendPoints(page, { v: 1 });
    await expect.poll(() => heroOf(narrator, name)).toMatchObject({ level: 2, v: 2, max: before.max + 5 });
  }
});
