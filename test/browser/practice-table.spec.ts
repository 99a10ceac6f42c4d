import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect } from "@playwright/test";
import { diceLeft, fixDice, openActorSheet, openSidebarTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { test } from "./support/fixtures.ts";

const FIXTURE = fileURLToPath(new URL("support/fixture-system", import.meta.url));
test.use({ dist: FIXTURE });

test("the host names itself and serves only its own pages and files", async ({ host, page, request }) => {
  await page.goto(host.url);
  await expect(page).toHaveTitle(/Embate/);
  await expect(page.getByText("not Foundry")).toBeVisible();
  await expectAccessible(page);
  const status = async (path, headers = {}) => (await request.get(host.url + path, { headers })).status();
  expect(await status("table/systems/fixture/system.json")).toBe(200);
  expect(await status("systems/fixture/system.json")).toBe(404);
  expect(await status("table/systems/fixture/..%2Fhost.ts")).toBe(404);
  expect(await status("table/%E0")).toBe(400);
  expect(await status("table/join", { origin: "http://elsewhere.invalid" })).toBe(403);
  expect(await status("table/join", { host: "elsewhere.invalid" })).toBe(403);
});

test("a window is dragged and resized, and its enrichers run", async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /!(\w+)/g,
      enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
      onRender: (element) => element.classList.add("heard"),
    });
    await game.actors.getName("Ana").update({ "system.notes": "<p>!one and !two</p>" });
  });
  const sheet = await openActorSheet(page, "Ana");
  await expect(sheet.locator(".heard b")).toHaveText(["one", "two"]);
  const before = await sheet.boundingBox();
  for (const handle of [".window-title", ".window-resize-handle"]) {
    const { x, y } = await sheet.locator(handle).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 55, y + 25);
    await page.mouse.up();
  }
  expect(await sheet.boundingBox()).toMatchObject({ x: before.x + 50, width: before.width + 50 });
});

test(
  "a sheet saves, keeps its tab and focus, and is read-only to an observer",
  { tag: "@compat" },
  async ({ join }) => {
    const player = await join("Ana's player");
    const narrator = await join("Narrator");
    const sheet = await openActorSheet(player, "Ana");
    await sheet.getByLabel("Hit points").fill("31");
    await sheet.getByLabel("Hit points").press("Enter");
    await expect(narrator.locator(".token", { hasText: "Ana" }).locator(".bar1")).toHaveAttribute("data-value", "31");
    await expect(sheet.getByLabel("Hit points")).toBeFocused();

    const bruno = await narrator.evaluate(() => game.actors.getName("Bruno").uuid);
    await sheet.getByRole("button", { name: "notes" }).click();
    await sheet.locator("prose-mirror .toggle").click();
    await player.keyboard.type(`Beware of @UUID[${bruno}]`);
    await sheet.getByRole("button", { name: "Save" }).click();
    await expect(sheet.locator("a.content-link")).toHaveText("Bruno");

    const actors = await openSidebarTab(narrator, "actors");
    await actors.getByText("Bruno").click({ button: "right" });
    await narrator.getByRole("menuitem", { name: "Ownership" }).click();
    await narrator.getByLabel("Ana's player").selectOption("Observer");
    await narrator.getByRole("button", { name: "Confirm" }).click();
    await player.keyboard.press("Escape");
    await expect(sheet).toHaveCount(0);
    await expect((await openActorSheet(player, "Bruno")).getByLabel("Hit points")).toBeDisabled();
  },
);

test("items are created, dropped on a sheet, sorted and put on the hotbar", async ({ join }) => {
  const page = await join("Narrator");
  const sheet = await openActorSheet(page, "Ana");
  const items = await openSidebarTab(page, "items");
  await items.getByRole("button", { name: "Create" }).click();
  await page.locator("dialog").getByLabel("Name").fill("<i>Axe</i>");
  await page.keyboard.press("Enter");
  await items.locator("[data-entry-id]").dragTo(sheet);
  const rows = sheet.locator("[data-item-id]");
  await expect(rows).toHaveText(["Sword", "<i>Axe</i>"]);
  await rows.last().dragTo(rows.first());
  await expect(rows).toHaveText(["<i>Axe</i>", "Sword"]);

  await openSidebarTab(page, "actors");
  await page.locator("[data-entry-id]", { hasText: "Bruno" }).dragTo(page.locator("[data-slot='1']"));
  await page.locator("#hotbar").getByRole("button", { name: "Bruno" }).click();
  await expect(page.getByRole("heading", { name: "NPC: Bruno" })).toBeVisible();
});

test("chat rolls fixed dice, hides private ones, and redraws every copy", { tag: "@compat" }, async ({ join }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  await fixDice(narrator, ["d6:4", "d20:17"]);
  await narrator.locator("#chat-message").fill("/roll 1d6 + 2");
  await narrator.keyboard.press("Enter");
  await expect(player.locator("#chat .dice-total")).toHaveText(["6"]);
  await narrator.getByLabel("Who sees rolls").selectOption("Private roll");
  await narrator.locator("#chat-message").fill("/r 1d20");
  await narrator.locator("#chat-message").press("Enter");
  await expect(narrator.locator("#chat .dice-total")).toHaveText(["6", "17"]);
  await expect(player.locator("#chat .dice-total")).toHaveText(["6", "?"]);
  expect(await diceLeft(narrator)).toEqual([]);

  await openSidebarTab(player, "combat");
  await narrator.evaluate(() => void ChatMessage.create({ content: "First" }));
  await expect(player.locator("#chat-notifications .message-content")).toHaveText("First");
  await narrator.locator("#chat").getByText("First").click({ button: "right" });
  await narrator.getByRole("menuitem", { name: "Pop out" }).click();
  await narrator.evaluate(() => void game.messages.contents.at(-1).update({ content: "Second" }));
  await expect(narrator.locator(".message-content", { hasText: "Second" })).toHaveCount(2);
  await narrator.locator("#chat .message-delete").last().click();
  await expect(narrator.getByText("Second")).toHaveCount(0);
});

test("tokens are targeted, moved and hidden, and doors open", { tag: "@compat" }, async ({ join, host }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  await narrator.evaluate(() => {
    globalThis.moves = [];
    Hooks.on("moveToken", (_token, { method, destination }) => moves.push([method, destination.x, destination.y]));
  });
  await host.targetToken(player, "Bruno");
  expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Bruno"]);
  await host.dragToken(player, "Ana", -2, 1);
  await expect.poll(() => player.evaluate(() => canvas.tokens.controlled[0].document.x)).toBe(200);
  await player.keyboard.press("ArrowUp");
  await expect
    .poll(() => narrator.evaluate(() => moves))
    .toEqual([
      ["dragging", 200, 500],
      ["keyboard", 200, 400],
    ]);

  await player.getByRole("button", { name: "Open door" }).click();
  await expect(narrator.getByRole("button", { name: "Open door" })).toHaveAttribute("aria-pressed", "true");
  await host.selectToken(narrator, "Bruno");
  await narrator.locator("#token-hud").getByLabel("Hidden from players").click();
  await expect(player.locator(".token:visible")).toHaveText(["Ana"]);
  await (
    await openSidebarTab(narrator, "actors")
  )
    .locator("[data-entry-id]", { hasText: "Bruno" })
    .dragTo(narrator.locator(".grid"));
  await expect(player.locator(".token:visible")).toHaveText(["Ana", "Bruno"]);
});

test("the tracker runs a fight through the system's subclass", async ({ join, host }) => {
  const narrator = await join("Narrator");
  const player = await join("Ana's player");
  for (const name of ["Ana", "Bruno"]) await host.toggleTokenCombat(narrator, name);
  const [tracker, seen] = [await openSidebarTab(narrator, "combat"), await openSidebarTab(player, "combat")];
  await fixDice(player, ["d20:15"]);
  await seen.locator("[data-action=rollInitiative]").click();
  await fixDice(narrator, ["d20:3"]);
  await tracker.locator("[data-action=rollNPC]").click();
  await expect(seen.locator(".fixture-row .token-initiative")).toHaveText(["15", "3"]);
  await tracker.locator("[data-action=startCombat]").click();
  await seen.getByRole("button", { name: "End turn" }).click();
  await expect(tracker.locator(".combatant.active .name")).toHaveText("Bruno");
  await tracker.locator(".active [data-action=toggleDefeated]").click();
  await expect(player.locator(".token [data-status-id=dead]")).toHaveCount(1);
  await tracker.locator(".active [data-action=toggleHidden]").click();
  await expect(seen.locator(".combatant .name")).toHaveText(["Ana"]);
  await tracker.locator("[data-action=endCombat]").click();
  await narrator.locator("dialog [data-action=yes]").click();
  await expect(seen.locator(".combatant")).toHaveCount(0);
});

test("effects and journals have sheets", { tag: "@compat" }, async ({ join }) => {
  const page = await join("Narrator");
  await page.evaluate(async () => {
    const changes = [{ key: "system.hp.max", mode: 2, value: "1" }];
    const [effect] = await game.actors
      .getName("Ana")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]);
    await effect.sheet.render({ force: true });
    await JournalEntry.create({ name: "Rules", pages: [{ name: "Dodging", text: { content: "<p>Roll well.</p>" } }] });
  });
  await page.getByLabel("Value").fill("7");
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => page.evaluate(() => game.actors.getName("Ana").system.hp.max)).toBe(57);
  await (await openSidebarTab(page, "journal")).getByText("Rules").click();
  await expect(page.locator(".journal-page-content")).toHaveText("Roll well.");
});

test.describe("in an empty world", () => {
  test.use({ world: "empty" });

  test("settings, keys, dialogs and tours work", async ({ join }) => {
    const page = await join("Narrator");
    await page.keyboard.press("Shift+G");
    await expect(page.locator(".notification")).toHaveText("Hello, <b>you</b>");
    await page.evaluate(() => {
      const steps = [{ id: "bar", selector: "#hotbar", title: "The hotbar", content: "Macros go here." }];
      game.tours.register("fixture", "first", new foundry.nue.Tour({ title: "First steps", display: true, steps }));
    });
    const settings = await openSidebarTab(page, "settings");
    await settings.getByRole("button", { name: "First steps" }).click();
    await page.getByRole("dialog", { name: "The hotbar" }).getByLabel("Next").click();
    expect(await page.evaluate(() => game.tours.get("fixture.first").status)).toBe("completed");
    await settings.getByRole("button", { name: "Game settings" }).click();
    await page.getByLabel("Loud").check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => page.evaluate(() => game.settings.get("fixture", "loud"))).toBe(true);

    const answer = page.evaluate(() =>
      foundry.applications.api.DialogV2.confirm({ content: "<p onclick='1'>Sure?</p>" }),
    );
    await expect(page.getByText("Sure?")).not.toHaveAttribute("onclick");
    await page.keyboard.press("Escape");
    expect(await answer).toBeNull();
  });

  test("text is copied and saved to a file", async ({ join }) => {
    const page = await join("Narrator");
    await page.locator("#chat-message").click();
    await page.evaluate(() => game.clipboard.copyPlainText("Ана 46"));
    await page.keyboard.press("ControlOrMeta+V");
    await expect(page.locator("#chat-message")).toHaveValue("Ана 46");
    const download = page.waitForEvent("download");
    await page.evaluate(() => foundry.utils.saveDataToFile("a,b", "text/csv", "fight.csv"));
    expect(await readFile(await (await download).path(), "utf8")).toBe("a,b");
  });

  test("the log draws the last 50 messages, and more on scrolling up", async ({ join }) => {
    const narrator = await join("Narrator");
    await narrator.evaluate(async () => {
      await ChatMessage.createDocuments(Array.from({ length: 60 }, (_, index) => ({ content: `No. ${index + 1}` })));
    });
    const player = await join("Second player");
    await expect(player.locator("#chat .message")).toHaveCount(50);
    await expect(player.getByText("No. 60")).toBeInViewport();
    await player.locator(".chat-scroll").press("Home");
    await expect(player.locator("#chat .message")).toHaveCount(60);
  });

  test("it refuses what Foundry would not have", async ({ join }) => {
    const page = await join("Narrator");
    expect(
      await page.evaluate(() => [typeof crypto.randomUUID, typeof navigator.locks, typeof navigator.clipboard]),
    ).toEqual(Array(3).fill("undefined"));
    const twoRoots = page.evaluate(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const Broken = HandlebarsApplicationMixin(ApplicationV2);
      Broken.PARTS = { body: { template: "systems/fixture/two-roots.hbs" } };
      await new Broken().render({ force: true });
    });
    await expect(twoRoots).rejects.toThrow("single HTML element");
    await expect(page.evaluate(() => foundry.applications.apps.FilePicker)).rejects.toThrow("FilePicker");
  });
});

test.describe("with a compendium", () => {
  test.use({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    dist: async ({}, use, testInfo) => {
      const [dist, source] = [testInfo.outputPath("dist"), testInfo.outputPath("source")];
      await cp(FIXTURE, dist, { recursive: true });
      await mkdir(source);
      const wolf = { _id: "wolf000000000000", _key: "!actors!wolf000000000000", name: "Wolf", type: "npc" };
      await writeFile(`${source}/wolf.json`, JSON.stringify(wolf));
      await compilePack(source, `${dist}/packs/beasts`);
      const manifest = JSON.parse(await readFile(`${dist}/system.json`, "utf8"));
      const packs = [{ name: "beasts", label: "Beasts", type: "Actor", path: "packs/beasts" }];
      await writeFile(`${dist}/system.json`, JSON.stringify({ ...manifest, packs }));
      await use(dist);
    },
  });

  test("an entry is imported, dropped on the map and read", { tag: "@compat" }, async ({ join }) => {
    const page = await join("Narrator");
    await (await openSidebarTab(page, "compendium")).getByText("Beasts").click();
    const entry = page.getByRole("dialog", { name: "Beasts" }).locator("[data-entry-id]");
    await entry.click({ button: "right" });
    await page.getByRole("menuitem", { name: "Import" }).click();
    await expect((await openSidebarTab(page, "actors")).getByText("Wolf")).toBeVisible();
    await entry.dragTo(page.locator(".grid"));
    await expect(page.locator(".token")).toHaveText(["Ana", "Bruno", "Wolf"]);
    await entry.click();
    await expect(page.getByLabel("Hit points")).toBeDisabled();
  });
});

for (const [theme, language] of [
  ["dark", "ru"],
  ["light", "pt-BR"],
] as const) {
  test(`the shell passes axe in the ${theme} theme`, async ({ join, host }) => {
    const page = await join("Narrator", { theme, language });
    await host.toggleTokenCombat(page, "Ana");
    await (await openActorSheet(page, "Ana")).getByRole("button", { name: "Roll" }).click();
    await expect(page.locator("#chat .dice-total")).toBeVisible();
    for (const tab of ["chat", "combat", "actors", "settings"] as const) {
      await openSidebarTab(page, tab);
      await test.step(tab, () => expectAccessible(page));
    }
  });
}
