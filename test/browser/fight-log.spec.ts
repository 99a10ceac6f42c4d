import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";
import { send } from "./support/macros.ts";
import { brunoAttacks, notice, rules, startFight } from "./support/sheets.ts";

const NAME = "[b]*Bruno*<i>";

test("a player reads, copies and saves the fight log, in which a name stays text", async ({ join }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async (name) => {
    await game.scenes.active.tokens.getName("Bruno").update({ name });
  }, NAME);
  await startFight(narrator);
  const player = await join("Ana's player", { theme: "light" });
  await (await openSidebarTab(player, "combat")).getByRole("button", { name: "Fight log" }).click();
  const window = player.locator(".embate-log");
  const [text, format] = [window.getByRole("textbox"), window.getByLabel("Format")];
  const shows = (part) => expect.poll(() => text.inputValue()).toContain(part);
  await expect(window.getByRole("button", { name: "Copy" })).toBeDisabled();

  // Ana's attack is dodged, and Bruno's is that of the worked example.
  await fixDice(narrator, ["d6:1", "d6:6", "d6:1", "d6:6", "d6:3", "d6:6", "d6:4"]);
  await send(player, { do: "use", by: "Ana", item: true, targets: [NAME] });
  await narrator.evaluate(() => game.combat.nextTurn().then(() => {}));
  await send(narrator, { do: "use", by: NAME, item: true, targets: ["Ana"] });
  await shows("== Round 1 ==");
  await shows("    Ana loses 4: 50 → 46");
  await shows("Ana\n    attacks 1, of which harmed 0; damage dealt 0, taken 4; attacks avoided 0;");
  await shows(`${NAME}\n    attacks 1, of which harmed 1; damage dealt 4, taken 0; attacks avoided 1;`);
  await expect(text).not.toHaveValue(/d6/);
  await window.getByLabel("Every roll").check();
  await shows("Ana: defense: d6 4, +3 Vigor (V) = 7");
  await expectLegible(player, ".embate-log");

  await format.selectOption("BBCode");
  await shows("[b]［b］*Bruno*<i>[/b]");
  await window.getByRole("button", { name: "Copy" }).click();
  await notice(player, "The log is on the clipboard.");
  const chatBox = (await openSidebarTab(player, "chat")).locator("#chat-message");
  await chatBox.press("ControlOrMeta+v");
  await expect(chatBox).toHaveValue(await text.inputValue());

  await format.selectOption("Markdown");
  await shows(String.raw`- **\[b\]\*Bruno\*\<i\>**`);
  const saving = player.waitForEvent("download");
  await window.getByRole("button", { name: "Save as a file" }).click();
  const file = await saving;
  expect(file.suggestedFilename()).toBe("embate-log.md");
  expect(await readFile(await file.path(), "utf8")).toBe(await text.inputValue());
});

test("ending a fight asks about a waiting attack, and leaves a button for its log", async ({ join }) => {
  const narrator = await join("Narrator");
  await rules(narrator, "tactical");
  await startFight(narrator);
  const page = await join("Ana's player", { theme: "light" });
  await send(page, { do: "equip", by: "Ana", item: true, equipped: false });
  await narrator.evaluate(() =>
    game.scenes.active.tokens
      .getName("Ana")
      .move({ x: 100, y: 400 }, { method: "keyboard" })
      .then(() => {}),
  );
  await send(narrator, { do: "damage", targets: ["Ana"], amount: 3 });
  await send(narrator, { do: "rest", targets: ["Ana", "Bruno"] });
  await brunoAttacks(narrator);
  const tracker = await openSidebarTab(narrator, "combat");
  await tracker.locator("[data-action=endCombat]").click();
  const question = narrator.locator(".dialog");
  await expect(question).toContainText("Bruno → Ana");
  await question.locator("[data-action=yes]").click();
  for (const user of [narrator, page]) {
    await (await openSidebarTab(user, "combat")).getByRole("button", { name: "Fight log" }).click();
    await expect(user.locator("#embate-log textarea")).toHaveValue(/Bruno attacks/);
  }
});
