import { expect } from "@playwright/test";
import { fixDice, openActorSheet, openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import {
  brunoAttacks,
  close,
  expectAccessible,
  give,
  notice,
  rowOf,
  rules,
  startFight,
  watchCommands,
} from "./support/sheets.ts";

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);

async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

test("items and rolls go to the hotbar, and their macros survive a renaming in any alphabet", async ({
  join,
  host,
}) => {
  const narrator = await join("Narrator");
  const names = ["Percepção", "Уклонение", 'Стрельба"); throw 1; //'];
  await give(
    narrator,
    "Ana",
    names.map((name) => ({ type: "proficiency", name })),
  );
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  const sheet = await openActorSheet(page, "Ana");
  await page.evaluate(() => void game.actors.getName("Ana").sheet.setPosition({ top: 0, height: 620 }));
  const sources = [
    ...names.map((name) => sheet.locator(".proficiencies").getByRole("button", { name })),
    sheet.locator(".attributes [data-test=f]"),
    rowOf(sheet, "Sword"),
  ];
  for (const [index, source] of sources.entries()) {
    await source.dragTo(slot(page, index + 1));
    await expect(slot(page, index + 1)).toHaveClass(/full/);
  }
  await close(sheet);
  const ids = await page.evaluate(async (wanted) => {
    const items = wanted.map((name) => game.actors.getName("Ana").items.getName(name));
    await items[0].update({ name: "Faro" });
    return items.map(({ id }) => id);
  }, names);
  for (const [index, id] of [...ids, "f"].entries()) {
    await slot(page, index + 1).click();
    await commands.latest().toMatchObject({ do: "test", test: id });
  }
  await expect(page.locator("#chat [data-message-id]")).toHaveCount(4);
  await host.targetToken(page, "Bruno");
  await slot(page, 5).click();
  await commands.latest().toMatchObject({ do: "use", item: expect.stringContaining("swordAna") });
  expect(await page.evaluate(() => game.macros.size)).toBe(5);
  await slot(page, 5).click({ modifiers: ["Shift"] });
  await close(page.locator(".embate-action-dialog"));
  // A macro as the first release stored it.
  await page.evaluate(async () => {
    const click = JSON.stringify({ by: game.actors.getName("Ana").uuid, action: "test", test: "v" });
    const command = `return game.system.api.click({ ...${click}, ask: scope.event?.shiftKey });`;
    await game.user.assignHotbarMacro(await Macro.create({ type: "script", name: "Old", command }), 6);
  });
  await expect(slot(page, 6)).toHaveClass(/full/);
  await slot(page, 6).click();
  await commands.latest().toMatchObject({ do: "test", test: "v" });
  await slot(page, 6).click({ modifiers: ["Shift"] });
  await close(page.locator(".embate-action-dialog"));
  await page.evaluate(async () => {
    await game.actors.getName("Ana").items.getName("Sword").delete();
  });
  await slot(page, 5).click();
  await notice(page, "no longer exists");
});

test("links in a journal and in the chat roll for the reader, and /roll knows @h", async ({ join }) => {
  const narrator = await join("Narrator");
  await give(narrator, "Ana", [{ type: "proficiency", name: "Percepção" }]);
  await narrator.evaluate(async () => {
    const content =
      "<p>[[/test h 8]]{Climb &lt;b&gt;} [[/test parry]] [[/test Сила 5]] [[/test percepcao]] [[/test Juggling]]</p>";
    await JournalEntry.create({
      name: "Cliff",
      ownership: { default: 2 },
      pages: [{ name: "Face", text: { content } }],
    });
  });
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  await (await openSidebarTab(page, "journal")).getByText("Cliff").click();
  await openSidebarTab(page, "chat");
  const links = page.locator(".embate-test-link");
  await expect(links).toHaveText(["Climb <b>", "Parry", "Strength (F), difficulty 5", "percepcao", "Juggling"]);
  await expectAccessible(page, ".embate-test-link");
  for (const [index, asked] of [
    { test: "h", difficulty: 8 },
    { test: "parry" },
    { test: "f", difficulty: 5 },
    { test: "percepcao" },
  ].entries()) {
    await (index % 2 ? links.nth(index).press("Enter") : links.nth(index).click());
    await commands.latest().toMatchObject({ do: "test", ...asked });
  }
  const messages = page.locator("#chat [data-message-id]");
  await expect(messages).toHaveCount(4);
  await links.last().click();
  await notice(page, "Ana has no attribute or proficiency called “Juggling”.");

  await say(narrator, "Hold on: [[/test v 6]]");
  await messages.locator(".embate-test-link").click();
  await commands.latest().toMatchObject({ do: "test", test: "v", difficulty: 6 });
  await narrator.locator("#chat .embate-test-link").click();
  await notice(narrator, "Select a token of yours first.");
  await fixDice(page, ["d6:4"]);
  await say(page, "/roll 1d6 + @h");
  await expect(messages.locator(".dice-total")).toHaveText("7");
});

test("keys attack, boost, Defend and end the turn, and the token's bar follows", async ({ join, host }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await startFight(narrator);
  const page = await join("Ana's player");
  const commands = await watchCommands(page);
  await page.evaluate(() => {
    const { document, renderFlags } = canvas.tokens.placeables.find(({ name }) => name === "Ana");
    const set = renderFlags.set.bind(renderFlags);
    renderFlags.set = (flags) => {
      if (flags.refreshBars) globalThis.drawnPoints = document.getBarAttribute("bar2").value;
      set(flags);
    };
  });
  const bar = () => expect.poll(() => page.evaluate(() => globalThis.drawnPoints));
  await host.targetToken(page, "Bruno");
  await page.keyboard.press("b");
  await notice(page, "Ana: the next attack is boosted.");
  await page.keyboard.press("x");
  await commands.latest().toMatchObject({ do: "use", boost: true, item: expect.stringContaining("swordAna") });
  await bar().toBe(1);
  for (const [key, answer, left] of [
    ["p", { with: "parry" }, 2],
    ["Shift+O", { with: "evasion", boost: true }, 1],
  ]) {
    await page.keyboard.press("n");
    await expect.poll(() => narrator.evaluate(() => game.combat.combatant.name)).toBe("Bruno");
    await narrator.evaluate(async () => {
      await game.combat.nextRound();
    });
    await bar().toBe(3);
    await brunoAttacks(narrator);
    await expect.poll(() => page.evaluate(() => game.system.api.waiting().length)).toBe(1);
    await page.keyboard.press(key);
    await commands.latest().toMatchObject({ do: "react", ...answer });
    await bar().toBe(left);
  }
});
