import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  change,
  close,
  enter,
  expectAccessible,
  field,
  give,
  notice,
  openItem,
  rowOf,
  rules,
  showTab,
  startFight,
  stored,
} from "./support/sheets.ts";

const points = (page) => page.evaluate(() => game.system.api.budget(game.actors.getName("Ana")).points);
const EVERY_TYPE = [
  { type: "weapon", name: "Crossbow", system: { reach: "ranged", reload: 2, loaded: false } },
  { type: "skill", name: "Lunge", system: { formula: "(" } },
  {
    type: "spell",
    name: "Frost",
    system: { cost: 3, uses: { value: 1, max: 2 }, grant: { rounds: 2, bonuses: { accuracy: -1 } } },
  },
  { type: "gear", name: "Potion", system: { consumable: true, effect: "heal", formula: "2" } },
  { type: "proficiency", name: "Sand", system: { feint: true } },
  { type: "class", name: "Duelist", system: { bonuses: { dodge: 1 } } },
];

test("an effect shows in the total and is never saved into the base value", { tag: "@compat" }, async ({ join }) => {
  const page = await join("Narrator");
  await give(page, "Ana", [{ type: "class", name: "Duelist", system: { bonuses: { dodge: 1 } } }]);
  await page.evaluate(async () => {
    const key = "system.attributes.h";
    const changes =
      game.release.generation < 14
        ? { changes: [{ key, mode: 2, value: "2" }] }
        : { system: { changes: [{ key, type: "add", value: 2 }] } };
    await game.actors.getName("Ana").createEmbeddedDocuments("ActiveEffect", [{ name: "Grace", ...changes }]);
  });
  const sheet = await openActorSheet(page, "Ana");
  const total = sheet.locator(".attributes .total");
  await enter(field(sheet, "name"), "Anabel");
  await enter(field(sheet, "system.hp.value"), "40");
  await enter(field(sheet, "name"), "Ana");
  await expect.poll(() => stored(page, "system.hp.value")).toBe(40);
  await expect(total).toHaveText("5");
  await expect(field(sheet, "system.attributes.h")).toHaveValue("3");
  await showTab(sheet, "effects");
  await sheet.getByRole("button", { name: "Switched on: Grace" }).click();
  await expect(total).toHaveCount(0);
  expect(await stored(page, "system")).toMatchObject({ attributes: { h: 3 }, bonuses: { dodge: 0 } });
});

test("a formula's typo is kept, explained in place and on use, and spends nothing", async ({ join }) => {
  const page = await join("Narrator");
  await rules(page, "combined");
  await give(page, "Ana", [{ type: "skill", name: "Lunge" }]);
  await startFight(page);
  const item = await openItem(page, "Lunge");
  for (const [typed, explanation] of [
    ["(2d6+1", "never closed"],
    ["1,5 + H", "“1,5”"],
    ["max(1, 5) + H", "For example"],
    ["1d6 + @strenght", "strenght"],
  ]) {
    await enter(field(item, "system.formula"), typed);
    await expect.poll(() => stored(page, "system.formula", "Lunge")).toBe(typed);
    await expect(field(item, "system.formula")).toHaveAccessibleDescription(new RegExp(explanation));
  }
  await close(item);
  const sheet = await openActorSheet(page, "Ana");
  await rowOf(sheet, "Lunge").locator("[data-action=use]").click();
  await notice(page, "The formula of “Lunge” cannot be rolled");
  expect(await points(page)).toBe(3);
});

test("blank, negative, fractional and huge numbers get a message and change nothing", async ({ join }) => {
  const page = await join("Narrator", { language: "pt-BR" });
  await rules(page, "combined");
  await give(page, "Ana", [{ type: "skill", name: "Lunge", system: { cost: 2, bonuses: { dodge: 2 } } }]);
  const item = await openItem(page, "Lunge");
  for (const typed of ["", "-3", "1,5", "1.5", "1e1", "99999999999999999999"]) {
    await enter(field(item, "system.cost"), typed);
    await expect(field(item, "system.cost")).toHaveValue("2");
  }
  await notice(page, "Custo, PA: digite um número inteiro de 0 a 20. Continua 2.");
  await enter(field(item, "name"), " ");
  await expect(field(item, "name")).toHaveValue("Lunge");
  await enter(field(item, "system.bonuses.dodge"), "");
  await expect.poll(() => stored(page, "system", "Lunge")).toMatchObject({ cost: 2, bonuses: { dodge: 0 } });
  await close(item);

  const hp = field(await openActorSheet(page, "Ana"), "system.hp.value");
  for (const [typed, value] of [
    ["-3", 47],
    ["+1", 48],
    ["+30", 50],
    ["51", 50],
    ["", 50],
    ["−70", 0],
    ["7", 7],
  ]) {
    await enter(hp, typed);
    await expect(hp).toHaveValue(String(value));
    await expect.poll(() => stored(page, "system.hp.value")).toBe(value);
  }
});

test("a redraw keeps drafts, the caret and the narrator's damage, and quick tabbing fills the right fields", async ({
  join,
}) => {
  const narrator = await join("Narrator");
  const page = await join("Ana's player");
  const sheet = await openActorSheet(page, "Ana");
  const damage = async (left) => {
    await narrator.evaluate(() => game.system.api.damage({ targets: [game.actors.getName("Ana")], amount: 4 }));
    await expect(field(sheet, "system.hp.value")).toHaveValue(left);
  };
  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button.toggle").click();
  await page.keyboard.type("Owes the ");
  await damage("46");
  await page.keyboard.type("ferryman");
  await field(sheet, "name").fill("A Silva");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await damage("42");
  await page.keyboard.type("na");
  await field(sheet, "system.attributes.h").focus();
  // Each attribute's button stands between two inputs.
  for (const digit of "98765") for (const key of [digit, "Tab", "Tab"]) await page.keyboard.press(key);
  await close(sheet);
  await expect
    .poll(() => narrator.evaluate(() => game.actors.getName("Ana Silva")?.toObject().system))
    .toMatchObject({
      hp: { value: 42 },
      attributes: { h: 9, f: 8, v: 7, i: 6, m: 5 },
      notes: expect.stringContaining("Owes the ferryman"),
    });
});

test("items are created, dropped, equipped, found, sorted and deleted with no narrator online", async ({
  join,
  leave,
}) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async () => {
    await Item.create({ type: "gear", name: "Poção <b>", ownership: { default: 2 } });
  });
  await give(
    narrator,
    "Ana",
    ["Йод", "Иней", "Ёрш", "Елей", "Жезл"].map((name) => ({ type: "gear", name })),
  );
  await leave(narrator);
  const page = await join("Ana's player");
  const sheet = await openActorSheet(page, "Ana");
  const gear = sheet.locator("[data-key=gear] .label");
  await rowOf(sheet, "Sword").locator("[data-action=equip]").click();
  await expect(rowOf(sheet, "Sword").locator("[data-action=use]")).toHaveAccessibleDescription(
    "The weapon is not in hand.",
  );
  await rowOf(sheet, "Sword").locator("[data-action=equip]").click();
  await expect.poll(() => stored(page, "system.equipped", "Sword")).toBe(true);

  await showTab(sheet, "items");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify(game.items.contents[0].toDragData()));
    return transfer;
  });
  await sheet.locator(".tab.active").dispatchEvent("drop", { dataTransfer });
  await expect(gear).toHaveCount(6);
  await sheet.getByRole("button", { name: "Sort by name" }).click();
  await expect(gear).toHaveText(["Poção <b>", "Елей", "Ёрш", "Жезл", "Иней", "Йод"]);
  const down = sheet.getByRole("button", { name: "Move down: Poção <b>" });
  await down.press("Enter");
  await expect(gear.nth(1)).toHaveText("Poção <b>");
  await page.keyboard.press("Enter");
  await expect(gear.nth(2)).toHaveText("Poção <b>");
  await expect(down).toBeFocused();
  for (const [typed, found] of [
    ["й", ["Елей", "Иней", "Йод"]],
    ["и", ["Иней"]],
    ["ерш", ["Ёрш"]],
    ["POCAO", ["Poção <b>"]],
  ]) {
    await sheet.getByRole("searchbox").fill(typed);
    await expect(gear).toHaveText(found);
  }
  await enter(sheet.getByRole("textbox", { name: "Quantity: Poção <b>" }), "4");
  await expect.poll(() => stored(page, "system.quantity", "Poção <b>")).toBe(4);
  await sheet.getByRole("button", { name: "Delete: Poção <b>" }).click();
  await expect(page.locator("dialog")).toContainText("Delete “Poção <b>”?");
  await page.locator("dialog [data-action=yes]").click();
  await expect(gear).toHaveCount(0);
  await sheet.locator(".tab.active").dispatchEvent("drop", { dataTransfer });
  await expect(gear).toHaveCount(6);
  await enter(field(sheet, "system.purse"), "120");

  await sheet.getByRole("searchbox").fill("ерш");
  await expect(gear).toHaveCount(1);
  await sheet.getByRole("button", { name: "Add: Gear" }).click();
  await expect(gear).toHaveCount(7);
  await expect(sheet.getByRole("searchbox")).toHaveValue("");
  const item = page.locator(".embate-item");
  await close(item);
  await sheet.getByRole("button", { name: "Add: Class" }).click();
  await item.getByRole("combobox", { name: "Bonus to add" }).selectOption({ label: "Dodge" });
  await item.getByRole("button", { name: "Add bonus" }).click();
  await expect(rowOf(sheet, "Class")).toContainText("Dodge +1");
  expect(await stored(page, "system.purse")).toBe(120);
});

test(
  "the sheet follows the ruleset and the fight, and is not redrawn for what it does not show",
  { tag: "@compat" },
  async ({ join }) => {
    const page = await join("Narrator");
    await give(page, "Ana", [
      { type: "spell", name: "Ward", system: { effect: "utility", formula: "", reach: "melee" } },
    ]);
    const item = await openItem(page, "Ward");
    await expect(field(item, "system.cost")).toHaveCount(0);
    await enter(field(item, "system.uses.max"), "3");
    await expect(field(item, "system.uses.value")).toHaveValue("3");
    await enter(field(item, "system.grant.rounds"), "2");
    const grant = item.locator("[data-key=grant]");
    await grant.getByRole("combobox", { name: "Bonus to add" }).selectOption({ label: "Defense" });
    await grant.getByRole("button", { name: "Add bonus" }).click();
    await expect(field(item, "system.grant.bonuses.defense")).toHaveValue("+1");
    await close(item);
    const sheet = await openActorSheet(page, "Ana");
    await expect(sheet.locator(".counts .chip")).toHaveText(["1 action", "2 moves", "3 dodges"]);
    await expect(sheet.locator(".pips, [data-action=boost], [data-action=react], [data-action=reload]")).toHaveCount(0);
    await rules(page, "tactical");
    await expect(sheet.locator(".pip")).toHaveCount(3);
    await expect(sheet.locator(".counts")).toHaveCount(0);

    await startFight(page);
    await rowOf(sheet, "Ward").locator("[data-action=use]").click();
    await expect(sheet.locator(".pip.spent")).toHaveCount(1);
    await showTab(sheet, "effects");
    const effect = sheet.locator("[data-effect-id]");
    await expect(effect).toContainText(/Ward\s+Defense \+1\s+2 rounds/);
    await page.evaluate(async () => {
      await game.combat.nextRound();
    });
    await expect(effect).toContainText("1 round");
    const renders = await page.evaluate(async () => {
      let count = 0;
      Hooks.on("renderEmbateActorSheet", () => count++);
      await game.actors.getName("Bruno").update({ "system.purse": 5 });
      await game.actors.getName("Ana").sheet.onFightChange();
      return count;
    });
    expect(renders).toBe(0);
    await sheet.getByRole("button", { name: "Delete: Ward" }).click();
    await page.locator("dialog [data-action=yes]").click();
    await expect(effect).toHaveCount(0);
    await sheet.getByRole("button", { name: "New effect" }).click();
    await expect(effect).toContainText("New effect");
  },
);

test("limited rights show a public name and a portrait; an observer reads but cannot act", async ({ join }) => {
  const narrator = await join("Narrator");
  await change(narrator, "Bruno", {
    name: "Traitor Captain",
    "prototypeToken.name": "Hooded Figure",
    "ownership.default": 1,
  });
  await change(narrator, "Ana", {
    "ownership.default": 2,
    "system.notes": '<p>Open</p><section class="secret">Sealed</section>',
  });
  const page = await join("Second player");
  await page.evaluate(async () => {
    await game.actors.getName("Traitor Captain").sheet.render({ force: true });
  });
  const limited = page.locator(".embate-actor");
  await expect(limited.locator(".window-title")).toHaveText("Hooded Figure");
  await expect(limited.locator(".window-content")).toHaveText("Hooded Figure");
  expect(await limited.innerHTML()).not.toContain("Traitor");
  await close(limited);
  const sheet = await openActorSheet(page, "Ana");
  await expect(rowOf(sheet, "Sword").locator("[data-action=use]")).toBeDisabled();
  await expect(field(sheet, "system.hp.value")).toBeDisabled();
  await change(narrator, "Ana", { "system.hp.value": 9 });
  await expect(field(sheet, "system.hp.value")).toHaveValue("9");
  await showTab(sheet, "notes");
  await expect(sheet.locator(".tab.active")).toHaveText("Open");
  expect(await sheet.innerHTML()).not.toContain("Sealed");
  await change(narrator, "Ana", { "ownership.default": 0 });
  await expect(sheet).toHaveCount(0);
});

test("a sheet in a compendium opens, but does not act", async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    const [actor] = await game.packs.find(({ documentName }) => documentName === "Actor").getDocuments();
    await actor.sheet.render({ force: true });
  });
  const sheet = page.locator(".embate-actor");
  await expect(sheet.locator("[data-item-id] [data-action=use]").first()).toBeDisabled();
  await expect(sheet.locator("button.deed:enabled")).toHaveCount(0);
  await sheet.locator(".tab.active [data-action=openRow]").first().click();
  await expect(field(page.locator(".embate-item"), "name")).toBeDisabled();
  await close(page.locator(".embate-item"));
  await sheet.evaluate(async ({ id }) => {
    const app = foundry.applications.instances.get(id);
    await game.packs.get(app.document.pack).configure({ locked: false });
    await app.render();
  });
  const equip = sheet.locator(".tab.active [data-action=equip]").first();
  await equip.click();
  await expect(equip).toHaveAttribute("aria-pressed", "false");
});

test("action points have their plural in each language", async ({ join, leave }) => {
  const FORMS = {
    en: ["action points", "action point", "action points", "action points", "action points"],
    "pt-BR": ["pontos de ação", "ponto de ação", "pontos de ação", "pontos de ação", "pontos de ação"],
    ru: ["пунктов действия", "пункт действия", "пункта действия", "пунктов действия", "пунктов действия"],
  };
  for (const [language, forms] of Object.entries(FORMS)) {
    const page = await join("Narrator", { language });
    await rules(page, "combined");
    const sheet = await openActorSheet(page, "Ana");
    for (const [index, count] of [0, 1, 2, 5, 11].entries()) {
      await change(page, "Ana", { "system.ap.max": count });
      await expect(sheet.locator(".pips")).toHaveAttribute("aria-label", `${count} ${forms[index]}`);
    }
    // Action points stop at 20; dodges go past it.
    await change(page, "Ana", { "system.attributes.h": 21 });
    await expect(sheet.locator(".counts")).toHaveText(
      { en: "21 dodges", "pt-BR": /21 esquivas/i, ru: "21 автоуворот" }[language],
    );
    expect(await sheet.innerHTML()).not.toContain("EMBATE.");
    await leave(page);
  }
});

for (const [theme, ruleset] of [
  ["light", "classic"],
  ["dark", "combined"],
]) {
  test(`Russian fits the narrowest sheets, which are accessible and readable in the ${theme} theme`, async ({
    join,
  }) => {
    const page = await join("Narrator", { language: "ru", theme });
    await rules(page, ruleset);
    await give(page, "Ana", EVERY_TYPE);
    await startFight(page);
    const expectToFit = async (window) => {
      const faults = await window.evaluate((root) => {
        foundry.applications.instances.get(root.id).setPosition({ width: 200, top: 0 });
        const { right } = root.getBoundingClientRect();
        return [...root.querySelectorAll(".window-content :is(button, label, h2, .chip, .label, .row)")]
          .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > right)
          .map((each) => each.outerHTML.slice(0, 200));
      });
      expect(faults).toEqual([]);
    };
    const sheet = await openActorSheet(page, "Ana");
    for (const tab of ["fight", "items", "effects", "notes"]) {
      await showTab(sheet, tab);
      await expectToFit(sheet);
      await expectAccessible(page, ".embate-actor");
    }
    await close(sheet);
    for (const { name } of EVERY_TYPE) await expectToFit(await openItem(page, name));
    await expectAccessible(page, ".embate-item");
  });
}

test("a player sorts her items by dragging, on either tab", async ({ join }) => {
  const player = await join("Ana's player");
  await give(player, "Ana", [
    { type: "weapon", name: "Axe", sort: 100_000 },
    { type: "weapon", name: "Club", sort: 200_000 },
  ]);
  const sheet = await openActorSheet(player, "Ana");
  const rows = sheet.locator(".tab.active [data-item-id]");
  await showTab(sheet, "items");
  await expect(rows).toHaveText([/Sword/, /Axe/, /Club/]);
  await rowOf(sheet, "Club").dragTo(rowOf(sheet, "Sword"));
  await expect(rows).toHaveText([/Club/, /Sword/, /Axe/]);
  await showTab(sheet, "fight");
  await rowOf(sheet, "Club").dragTo(rowOf(sheet, "Axe"));
  await expect(rows).toHaveText([/Sword/, /Axe/, /Club/]);
});
