import { expect } from "@playwright/test";
import { openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

/** `caster` is a spell in one language, and a class in the other. */
const WORDS = {
  "pt-BR": {
    pack: "Itens (pt-BR)",
    caster: "Bola de fogo",
    bow: "Arco",
    hex: "Praga",
    ammo: "Flechas",
    cursed: "Amaldiçoado",
  },
  ru: { pack: "Предметы (ru)", caster: "Маг", bow: "Лук", hex: "Порча", ammo: "Стрелы", cursed: "Проклятие" },
};

for (const [language, words] of Object.entries(WORDS))
  test(`in ${language}, what is dragged from the compendium brings what it needs`, async ({ join }) => {
    const page = await join("Narrator", { language });
    await page.setViewportSize({ width: 1700, height: 950 });
    const sheet = await openActorSheet(page, "Ana");
    await page.evaluate(() => game.actors.getName("Ana").sheet.setPosition({ left: 420, top: 20 }));
    await (await openSidebarTab(page, "compendium")).getByText(words.pack).click();
    const pack = page.getByRole("dialog", { name: words.pack });
    await pack.evaluate((element) => Object.assign(element.style, { left: "10px" }));
    const ana = () =>
      page.evaluate(() => {
        const { items, system } = game.actors.getName("Ana");
        return { items: items.map(({ name }) => name), mana: system.resources.mana.value };
      });
    const drag = (name) => pack.getByText(name, { exact: true }).dragTo(sheet.locator(".tab.active"));

    await drag(words.caster);
    await expect.poll(async () => (await ana()).mana).toBe(10);
    for (const name of [words.bow, words.hex]) await drag(name);
    await expect
      .poll(async () => (await ana()).items)
      .toEqual(expect.arrayContaining([words.bow, words.ammo, words.hex]));
    await expect.poll(() => page.evaluate(() => game.items.map(({ name }) => name))).toContain(words.cursed);

    const result = await page.evaluate((name) => {
      const by = game.actors.getName("Ana");
      const item = by.items.getName(name);
      return game.system.api.use({ by, item, targets: [game.actors.getName("Bruno")] }).then(({ ok }) => ok);
    }, words.hex);
    expect([result, (await ana()).mana]).toEqual([true, 7]);
    await drag(words.cursed);
    await expect(sheet.locator(".chip.condition")).toHaveText([words.cursed]);
  });
