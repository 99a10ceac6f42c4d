import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { lastCard, withDice } from "./support/play.ts";

test.use({ world: "empty" });

function createCast(narrator) {
  return narrator.evaluate(async () => {
    await Actor.createDocuments([
      {
        name: "Conceição",
        type: "character",
        ownership: { [game.users.getName("Ana's player").id]: 3 },
        items: [{ name: "Escalada", type: "proficiency", system: { key: "climbing" } }],
      },
      { name: "Traitor", type: "npc", prototypeToken: { name: "Hood" } },
      { name: "Ёж-боец", type: "npc" },
      { name: "Бойцовый пёс", type: "npc" },
      { name: "Боится", type: "npc" },
    ]);
  });
}

async function openTool(page, name) {
  await (await openSidebarTab(page, "actors")).locator(`.embate-narrator [value=${name}]`).click();
  return page.locator(".embate-picker");
}

const hitPoints = (page) =>
  page.evaluate(() => Object.fromEntries(game.actors.map(({ name, system }) => [name, system.hp.value])));

test("a fight with no scene has copies of its own, takes latecomers and clears up", async ({ join }) => {
  const narrator = await join("Narrator", { theme: "light" });
  await createCast(narrator);
  const player = await join("Ana's player");
  await expect(player.locator(".embate-narrator")).toHaveCount(0);
  const picker = await openTool(narrator, "fight");
  for (const [typed, found] of Object.entries({
    CONCEICAO: ["Conceição"],
    еж: ["Ёж-боец"],
    "пес бой": ["Бойцовый пёс"],
    бои: ["Боится"],
    zz: [],
  })) {
    await picker.getByRole("searchbox").fill(typed);
    await expect(picker.locator("li:visible b")).toHaveText(found);
  }
  await expect(picker.getByText("No actor fits.")).toBeVisible();
  await picker.getByRole("searchbox").fill("");
  await picker.getByLabel("How many: Traitor").fill("2,5");
  await picker.getByRole("button", { name: "Set up the fight" }).click();
  await expect(picker.getByRole("alert")).toContainText("Traitor: enter a whole number from 1 to 99");
  await picker.getByLabel("How many: Traitor").fill("+2");
  await expectLegible(narrator, ".embate-picker");
  await picker.getByRole("button", { name: "Set up the fight" }).dblclick();

  await expect(narrator.locator(".embate-board .embate-piece")).toHaveCount(4);
  await narrator.locator("#combat [data-action=startCombat]").click();
  await expect(player.locator('.embate-board [data-place="1b"]')).toContainText("Hood 3");
  expect(await player.locator(".embate-board").innerHTML()).not.toContain("Traitor");
  await expect(narrator.locator("#combat .combatant.active")).toBeVisible();
  await narrator.locator("#combat [data-tool=join]").click();
  await expect(picker.locator("li b")).toHaveCount(4);
  await picker.getByRole("checkbox", { name: "Traitor" }).check();
  await picker.getByRole("button", { name: "Add to the fight" }).click();
  await expect(narrator.locator("#combat .combatant", { hasText: "Hood 4" }).locator("input")).toHaveValue(/\d/);

  await openTool(narrator, "hp");
  await picker.getByRole("checkbox", { name: "Traitor 2" }).check();
  await picker.locator("[name=amount]").fill("4");
  await picker.locator("[name=amount]").press("Enter");
  await expect(picker.getByRole("alert")).toContainText("-4 damages and +4 heals");
  await picker.locator("[name=amount]").fill("+4");
  await picker.getByRole("button", { name: "Damage", exact: true }).click();
  await expect(picker.getByRole("alert")).toContainText("-4 damages and +4 heals");
  await picker.locator("[name=amount]").fill("-4");
  await picker.locator("[name=amount]").press("Enter");
  await expect.poll(() => hitPoints(player)).toMatchObject({ Traitor: 6, "Traitor 1": 6, "Traitor 2": 2 });

  await openTool(narrator, "fight");
  await picker.getByRole("button", { name: "Set up the fight" }).click();
  await expect(narrator.locator(".notification").getByText("Conceição is already in a fight")).toBeVisible();
  await picker.locator("[data-action=close]").click();

  await (await openSidebarTab(narrator, "combat")).locator("[data-action=endCombat]").click();
  await narrator.locator("dialog [data-action=yes]").click();
  await expect(narrator.locator("dialog li")).toHaveCount(4);
  await narrator.locator("dialog", { hasText: "Delete the 4 NPC copies" }).locator("[data-action=yes]").click();
  await expect
    .poll(() => player.evaluate(() => [game.actors.size, game.folders.size, game.combats.size]))
    .toEqual([5, 0, 0]);
});

test(
  "the narrator asks for a check, harms, heals, gives a rest and forecasts, in Russian",
  { tag: "@compat" },
  async ({ join }) => {
    const narrator = await join("Narrator", { language: "ru" });
    await createCast(narrator);
    const picker = await openTool(narrator, "request");
    await picker.getByRole("combobox").selectOption({ label: "Escalada" });
    await picker.locator("[name=difficulty]").fill("5");
    await expectLegible(narrator, ".embate-picker");
    await expectLegible(narrator, ".embate-narrator");
    await picker.locator("[type=submit]").click();
    await expect(picker).toHaveCount(0);
    expect(await narrator.evaluate(() => game.messages.contents.at(-1).system.events[0])).toMatchObject({
      deed: "request",
      test: "climbing",
      difficulty: 5,
    });

    for (const [verb, amount, left] of [
      ["damage", "7", 5],
      ["heal", "1", 6],
      ["Enter", "+1", 7],
    ]) {
      await narrator.locator("#actors [data-entry-id]", { hasText: "Conceição" }).click({ button: "right" });
      await narrator.locator("#context-menu").getByText("Нанести урон или вылечить").click();
      await picker.locator("[name=amount]").fill(amount);
      await (verb === "Enter" ? narrator.keyboard.press(verb) : picker.locator(`[value=${verb}]`).click());
      await expect.poll(() => hitPoints(narrator)).toMatchObject({ Conceição: left, Traitor: 6 });
      await expect(picker).toHaveCount(0);
    }
    await (await openTool(narrator, "rest")).locator("[type=submit]").click();
    await expect.poll(() => hitPoints(narrator)).toMatchObject({ Conceição: 12 });
    await expect(picker).toHaveCount(0);

    await (await openTool(narrator, "forecast")).getByLabel("Количество: Traitor").fill("2");
    await picker.locator("[type=submit]").click();
    await expect(narrator.locator(".embate-forecast")).toContainText("Hood");
  },
);

test("the settings window refuses bad numbers, loses nothing and takes a decimal comma", async ({ join }) => {
  const narrator = await join("Narrator", { language: "pt-BR" });
  const open = () => narrator.evaluate(() => void new (game.settings.menus.get("embate.rules").type)().render(true));
  await open();
  const form = narrator.locator(".embate-settings");
  const field = (name) => form.locator(`[name=${name}]`);
  await field("near").fill("20,5");
  await field("checkTarget").fill("1.000");
  await field("showOdds").check();
  await field("disarm").selectOption("true");
  await form.locator("[value=classic]").check();
  await expect(field("npcHp")).toHaveAttribute("placeholder", "50");
  await field("save").click();
  await expect(form.getByRole("alert")).toHaveText([/número inteiro de 1 a 99/, /20,5 m.+18 m/]);
  await expect(field("checkTarget")).toBeFocused();
  await expect(field("near")).toHaveValue("20,5");
  expect(await narrator.evaluate(() => game.settings.get("embate", "ruleset"))).toBe("combined");
  await expectLegible(narrator, ".embate-settings");

  await field("checkTarget").fill("");
  await field("close").fill("30");
  await field("save").click();
  await expect(form).toHaveCount(0);
  const stored = () =>
    narrator.evaluate(() => ["ruleset", "options", "showOdds"].map((name) => game.settings.get("embate", name)));
  expect(await stored()).toEqual(["classic", { near: 20.5, close: 30, disarm: true }, true]);

  await open();
  await expect(field("near")).toHaveValue("20,5");
  await field("near").fill("");
  await field("showOdds").uncheck();
  await field("save").click();
  await expect.poll(stored).toEqual(["classic", { close: 30, disarm: true }, false]);
});

test("one card collects the players' answers to a request", async ({ join }) => {
  const narrator = await join("Narrator");
  await boardFight(narrator, { rolled: false });
  const [ana, bia] = [await join("Ana's player"), await join("Second player")];
  const picker = await openTool(narrator, "request");
  await picker.getByRole("combobox").selectOption({ label: "Ability (H)" });
  await picker.locator("[name=difficulty]").fill("7");
  await picker.getByRole("button", { name: "Ask", exact: true }).click();
  for (const [player, die, modifier] of [
    [bia, "d6:3"],
    [ana, "d6:2", "+2"],
  ]) {
    const card = await lastCard(player);
    await withDice(narrator, die, async () => {
      await card.getByRole("button", { name: "Roll: Ability (H)" }).click({ modifiers: modifier ? ["Shift"] : [] });
      if (!modifier) return;
      await player.getByLabel("Modifier").fill(modifier);
      await player.keyboard.press("Enter");
    });
    await expect(card.getByRole("button", { name: /^Roll:/ })).toHaveCount(0);
  }
  const card = await lastCard(narrator);
  await expect(card.locator(".headlines li")).toHaveText(["Bia fails: 6, needing 7", "Ana succeeds: 7, needing 7"]);
  await expect(narrator.locator("#chat .chat-log .embate-card")).toHaveCount(1);
});
