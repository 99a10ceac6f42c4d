import { expect } from "@playwright/test";
import { openFromDirectory } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { enter, expectAccessible, field, notice, rowOf, rules, watchCommands } from "./support/sheets.ts";

const addToken = (page, name, x) =>
  page.evaluate(
    async ([tokenName, column]) => {
      const scene = game.scenes.active;
      const actorId = game.actors.getName("Bandit").id;
      const data = { name: tokenName, actorId, actorLink: false, x: column * scene.grid.size, y: 0 };
      const [token] = await scene.createEmbeddedDocuments("Token", [data]);
      const combat = game.combat ?? (await Combat.create({ scene: scene.id, active: true }));
      await combat.createEmbeddedDocuments("Combatant", [
        { actorId, tokenId: token.id, sceneId: scene.id, initiative: 9 - column },
      ]);
      if (!combat.started) await combat.startCombat();
      return token.actor.uuid;
    },
    [name, x],
  );

test("an NPC's sheet from the actors list acts as its fighting token, and asks if there are several", async ({
  join,
}) => {
  const page = await join("Narrator");
  await rules(page, "tactical");
  await page.evaluate(async () => {
    await Actor.create({ name: "Bandit", type: "npc", items: [{ type: "weapon", name: "Club" }] });
  });
  const commands = await watchCommands(page);
  const sheet = await openFromDirectory(page, "Bandit");
  const banner = sheet.locator(".acting-as");
  await expect(banner).toHaveCount(0);

  const first = await addToken(page, "Bandit <1>", 1);
  await expect(banner).toContainText("act as the token Bandit <1> (6/6 HP)");
  await expectAccessible(page, ".embate-actor");
  await sheet.locator("[data-action=hide]").click();
  await commands.latest().toMatchObject({ do: "hide", by: first });
  await expect(sheet.locator(".pip.spent")).not.toHaveCount(0);
  await enter(field(sheet, "system.attributes.f"), "4");
  await expect.poll(() => page.evaluate(() => game.actors.getName("Bandit").system.attributes.f)).toBe(4);

  // The items tab shows what the token holds, however that changes.
  const equip = sheet.locator(".tab[data-tab=items] [data-action=equip]");
  for (const equipped of [false, true]) {
    await page.evaluate(
      async ([uuid, value]) => {
        await fromUuidSync(uuid).items.getName("Club").update({ "system.equipped": value });
      },
      [first, equipped],
    );
    await expect(equip).toHaveAttribute("aria-pressed", String(equipped));
  }

  const second = await addToken(page, "Bandit <2>", 2);
  await expect(banner).toContainText("asks which");
  await expect(sheet.locator(".awaited")).toHaveCount(0);
  await expect(rowOf(sheet, "Club").locator("[data-action=use]")).not.toHaveClass(/unavailable/);
  const pick = (name) =>
    page
      .locator("dialog")
      .getByRole("combobox")
      .selectOption({ label: name })
      .then(() => page.locator("dialog [data-action=ok]").click());
  await sheet.locator(".attributes [data-test=h]").click();
  await pick("Bandit <2> (6/6 HP)");
  await commands.latest().toMatchObject({ do: "test", by: second });
  await sheet.locator("[data-action=hide]").click();
  await pick("Bandit <2> (6/6 HP)");
  await notice(page, "turn");
  await sheet.locator(".tabs [data-tab=items]").click();
  await sheet.locator(".tab[data-tab=items] [data-action=equip]").click();
  await pick("Bandit <1> (6/6 HP)");
  const isHeld = (uuid) => page.evaluate((id) => fromUuidSync(id).items.getName("Club").system.equipped, uuid);
  await expect.poll(() => isHeld(first)).toBe(false);
  expect(await isHeld(second)).toBe(true);

  await page.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    for (const { sheet: own } of [actor, ...actor.items]) await own.render({ force: true });
    await actor.token.delete();
  }, second);
  await expect(page.locator(".embate-sheet")).toHaveCount(1);

  await page.evaluate(async () => {
    await game.combat.delete();
  });
  await expect(banner).toHaveCount(0);
});
