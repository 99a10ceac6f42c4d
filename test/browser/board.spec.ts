import { expect } from "@playwright/test";
import { fixDice, openSidebarTab } from "./support/actions.ts";
import { boardFight, expectLegible } from "./support/fights.ts";
import { test } from "./support/fixtures.ts";

async function openBoard(page) {
  await (await openSidebarTab(page, "combat")).locator("[data-tool=board]").click();
  const board = page.locator(".embate-board");
  const spot = (place) => board.locator(`[data-place="${place}"]`);
  const piece = (name) => board.locator(".embate-piece").filter({ hasText: name });
  return { board, spot, piece };
}

const pointsLeft = (page, name) => page.evaluate((who) => game.actors.getName(who).system.ap.value, name);

test.describe("with no map", () => {
  test.use({ world: "empty" });

  test("players move and target by mouse and keyboard, and learn nothing of the hidden", async ({ join }) => {
    const narrator = await join("Narrator", { language: "ru" });
    await boardFight(narrator);
    const player = await join("Ana's player", { theme: "light" });
    const gm = await openBoard(narrator);
    const { board, spot, piece } = await openBoard(player);

    // With the ambusher there, a Move to 2a would take Ana from Far to Near of it.
    await gm.piece("Ambusher").dragTo(gm.spot("2a"));
    await expect(gm.spot("2a")).toContainText("Ambusher");
    expect(await pointsLeft(narrator, "Ambusher")).toBe(3);
    await gm.board.locator("[name=more-areas]").click();
    await expect(gm.spot("3c")).toBeVisible();
    // As quick as the second half of a double click.
    await gm.board.locator("[name=more-areas]").dispatchEvent("click", { detail: 2 });
    await expect(spot("4c")).toBeVisible();
    await expect(spot("2a")).toHaveClass(/open/);
    await expect(spot("out")).not.toHaveClass(/open/);
    await expect(spot("out").getByRole("button")).toHaveAttribute("aria-description", /too far/);
    expect(await board.innerHTML()).not.toMatch(/Ambusher|Traitor/);
    await expect(piece("Ana")).toContainText("Acting");
    await expect(piece("Bia")).toHaveAttribute("draggable", "false");

    await piece("Hood").getByRole("button", { name: "Target: <b>Hood</b>" }).click();
    await expect(piece("Hood").locator(".mark")).toHaveAttribute("aria-pressed", "true");
    await narrator.evaluate(() => game.actors.getName("Bia").toggleStatusEffect("prone"));
    await expect(piece("Bia")).toContainText("Prone");
    await expectLegible(player, ".embate-board");

    await piece("Ana").locator(".name").press("ArrowRight");
    await player.keyboard.press("Enter");
    await expect(spot("1b")).toContainText("Ana");
    await expect(piece("Ana").locator(".name")).toBeFocused();
    await expect.poll(() => pointsLeft(player, "Ana")).toBe(2);
    await expect(board.locator(".spot.open")).toHaveCount(0);
    await piece("Ana").dragTo(spot("1c"));
    await expect(player.locator(".notification").getByText("already been taken")).toBeVisible();

    await narrator.evaluate(async () => {
      await game.actors.getName("Ana").update({ "system.reaction": "never" });
      await game.combat.nextRound();
    });
    await fixDice(narrator, ["d4:4", "d6:1", "d6:6", "d6:1"]);
    await expect(spot("1c")).toHaveClass(/open/);
    await piece("Ana").dragTo(spot("1c"));
    await expect(spot("1c")).toContainText("Ana");
    // The free attack: H2 + F1 + 4, less a defense of V1 + 1.
    await expect.poll(() => player.evaluate(() => game.actors.getName("Ana").system.hp.value)).toBe(7);

    await gm.board.locator("[name=reposition]").click();
    await expect(gm.board.locator("[name=reposition]")).toHaveAttribute("aria-pressed", "true");
    await gm.piece("Ana").dragTo(gm.spot("out"));
    await expect(spot("out")).toContainText("Ana");
    expect(await pointsLeft(narrator, "Ana")).toBe(2);
    await narrator.evaluate(() => game.system.api.damage({ targets: [game.actors.getName("Traitor")], amount: 9 }));
    await expect(piece("Hood")).toContainText("Down");
    await narrator.evaluate(() =>
      foundry.applications.instances.get(`embate-board-${game.combat.id}`).setPosition({ width: 380 }),
    );
    await expectLegible(narrator, ".embate-board");

    await narrator.evaluate(() => game.combat.turns[1].update({ "system.place": "99z" }).then(() => {}));
    await expect(spot("99z")).toContainText("Bia");
    await expect(board.locator(".spot")).toHaveCount(4 * 3 + 2);

    await narrator.evaluate(() => game.combat.delete());
    await expect(board).toHaveCount(0);
  });
});

test("the narrator takes a fight from the map to the board and back", async ({ join, host }) => {
  const narrator = await join("Narrator");
  await narrator.evaluate(async () => {
    await game.settings.set("embate", "ruleset", "combined");
    await Combat.deleteDocuments(game.combats.map(({ id }) => id));
  });
  for (const name of ["Ana", "Bruno"]) await host.toggleTokenCombat(narrator, name);
  const { board, piece } = await openBoard(narrator);
  await expect(narrator.locator("#combat .distance")).toHaveText(/\d/);
  await narrator.evaluate(() => game.scenes.active.update({ "grid.units": "yd" }).then(() => {}));
  await expect(narrator.locator("#combat .distance")).toHaveText(/yd/);
  await narrator.evaluate(async () => {
    await game.combat.combatants.getName("Ana").update({ initiative: 99 });
    await game.combat.startCombat();
  });
  const player = await join("Ana's player");
  await board.getByRole("button", { name: "Use the board instead" }).click();
  await expect(piece("Bruno")).toBeVisible();
  await player.getByRole("button", { name: "Target: Bruno" }).click();
  await expect(narrator.locator("#combat .distance")).toHaveText("");
  await board.getByRole("button", { name: "Back to the map" }).click();
  await expect(player.locator(".embate-board")).toContainText("from the tokens on the map");
  // Her mark is out of sight now, so she is asked whom to attack.
  await player.evaluate(() => document.activeElement.blur());
  await player.keyboard.press("x");
  await expect(player.locator(".embate-action-dialog")).toBeVisible();
});

test("a prepared board stays shut until the fight begins, and a latecomer can join hidden", async ({ join }) => {
  const narrator = await join("Narrator");
  const page = await join("Ana's player");
  await narrator.evaluate(() => game.system.api.startFight({ actors: game.actors.contents }).then(() => {}));
  const tracker = await openSidebarTab(page, "combat");
  await expect(tracker.locator(".combatant")).toHaveText([/Ana/]);
  await expect(page.locator(".embate-board")).toHaveCount(0);
  const tools = await openSidebarTab(narrator, "combat");
  await tools.locator("[data-first=party]").click();
  await expect(page.locator(".embate-board [data-piece]")).toHaveCount(2);

  await tools.locator("[data-tool=join]").click();
  const picker = narrator.locator(".picker");
  await picker.locator(".candidates [type=checkbox]").first().check();
  await picker.locator("[name=hidden]").check();
  await picker.locator("[type=submit]").click();
  await expect(tools.locator(".combatant")).toHaveCount(3);
  await expect
    .poll(() => page.evaluate(() => game.combat.turns.filter(({ initiative }) => initiative !== null).length))
    .toBe(3);
  await expect(tracker.locator(".combatant")).toHaveCount(2);
  await expect(page.locator(".embate-board [data-piece]")).toHaveCount(2);
});
