import { expect } from "@playwright/test";
import { openActorSheet } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { lastMessage, send, updateActor } from "./support/macros.ts";
import { give, notice, rowOf, rules, startFight, watchCommands } from "./support/sheets.ts";

const use = (sheet, name) => rowOf(sheet, name).locator("[data-action=use]");
const dialogOf = (page) => page.locator(".embate-action-dialog");
const chosen = (page) => dialogOf(page).locator(".choices label:has(:checked)");

/** Bia, a second character of Ana's player, stands next to Ana. A second enemy, Archer, stands further off. */
function addCompany(narrator) {
  return narrator.evaluate(async () => {
    const ownership = { [game.users.getName("Ana's player").id]: 3 };
    const bia = await Actor.create({ name: "Bia", type: "character", ownership });
    const { x, y } = game.scenes.active.tokens.getName("Ana");
    await game.scenes.active.createEmbeddedDocuments("Token", [
      { name: "Bia", actorId: bia.id, actorLink: true, disposition: 1, x, y: y - 100 },
      { name: "Archer", actorId: game.actors.getName("Bruno").id, disposition: -1, x: x - 300, y },
    ]);
  });
}

test("a target follows the spell, harm to an ally asks first, and a hex goes to the nearest enemy", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await addCompany(narrator);
  const hex = { effect: "utility", formula: "", reach: "any", grant: { rounds: 2, bonuses: { defense: -2 } } };
  await give(narrator, "Ana", [
    { type: "spell", name: "Frost", sort: 1, system: { reach: "any" } },
    { type: "spell", name: "Mend", sort: 2, system: { effect: "heal", reach: "any" } },
    { type: "spell", name: "Hex", sort: 3, system: hex },
  ]);
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  const sheet = await openActorSheet(page, "Ana");
  const dialog = dialogOf(page);

  await use(sheet, "Hex").click();
  await expect(chosen(page)).toContainText("Bruno");
  await page.keyboard.press("Escape");

  await host.targetToken(page, "Archer");
  await sheet.locator(".deeds [data-action=cast]").click();
  await expect(chosen(page)).toContainText("Archer");
  await dialog.locator("[name=item]").selectOption({ label: "Mend" });
  await expect(chosen(page)).toContainText("Ana");
  await dialog.locator("[name=item]").selectOption({ label: "Frost" });
  await expect(chosen(page)).toContainText("Archer");
  await page.keyboard.press("Escape");

  await host.targetToken(page, "Bia");
  await use(sheet, "Sword").click();
  await expect(dialog.getByRole("status")).toContainText("Bia is on the same side. Do it anyway?");
  expect(await commands.count()).toBe(0);
  await dialog.locator("[type=submit]").click();
  await expect(lastMessage(page)).toContainText("Ana attacks · Sword → Bia");
});

test("Disarm shows a player no NPC's weapons, forbidden or not", async ({ join, host }) => {
  const narrator = await join("Narrator");
  await give(narrator, "Bruno", [{ type: "weapon", name: "Poisoned dagger" }]);
  const page = await join("Ana's player");
  await host.targetToken(page, "Bruno");
  const sheet = await openActorSheet(page, "Ana");
  for (const ruleset of ["classic", "tactical"]) {
    await rules(narrator, ruleset);
    await expect.poll(() => page.evaluate(() => game.settings.get("embate", "ruleset"))).toBe(ruleset);
    await sheet.locator(".deeds [data-with=disarm]").click({ modifiers: ["Shift"] });
    await expect(chosen(page)).toContainText("Bruno");
    expect(await dialogOf(page).innerHTML()).not.toContain("Poisoned");
    await page.keyboard.press("Escape");
  }
});

test("P answers for whichever character is attacked, an overruled Boost is spent, and Move says to move", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await addCompany(narrator);
  await updateActor(narrator, "Archer", { "system.reaction": "never" });
  await startFight(narrator);
  const page = await join("Ana's player");
  await send(narrator, { do: "use", by: "Bruno", item: true, targets: ["Bia"], ruling: { overrule: true } });
  await expect(page.locator("#chat [data-choice=parry]")).toBeVisible();
  await page.evaluate(() => canvas.tokens.controlled.forEach((token) => token.release()));
  await page.keyboard.press("p");
  await expect(lastMessage(narrator)).toContainText("Bia Defends with Parry");

  await host.targetToken(page, "Archer");
  const sheet = await openActorSheet(page, "Ana");
  const boost = sheet.locator("[data-action=boost]");
  await boost.click();
  await use(sheet, "Sword").click();
  await notice(page, "wrong zone");
  await expect(boost).toHaveAttribute("aria-pressed", "true");
  await narrator.getByRole("button", { name: "Overrule and do it" }).click();
  await expect(boost).toHaveAttribute("aria-pressed", "false");

  await sheet.locator(".deeds [data-action=move]").click();
  await notice(page, "Now move the token on the map");
});
