import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { fixDice, openFromDirectory, openSidebarTab } from "../browser/support/actions.ts";
import { WHOLE_BROWSER } from "../browser/support/launch.ts";
import { enlistAll, lastMessage, send, setSetting, startCombat } from "../browser/support/macros.ts";
import { startPracticeHost } from "../browser/support/practice-host.ts";
import { longestTaskRow } from "./longest-task.ts";
import { atMost, ratioRow } from "./row.ts";

let browser;
const hosts = [];

async function openTable() {
  const host = await startPracticeHost({ generation: 14, world: "starter", dist: "dist" });
  hosts.push(host);
  const join = async (name) => {
    const page = await browser.newPage({ viewport: config.use.viewport });
    // tsx wraps the functions that are sent to the page in this helper.
    await page.addInitScript(
      "window.__name = (value) => value; window.clicks = 0; addEventListener('click', () => clicks++, true)",
    );
    await host.signIn(page, name, {});
    return page;
  };
  return { host, join };
}

async function clicksRow() {
  const { host, join } = await openTable();
  const pages = [await join("Narrator"), await join("Ana's player")];
  const [narrator, player] = pages;
  await host.targetToken(narrator, "Ana");
  await host.openTokenSheet(narrator, "Bruno");
  const count = async (dice, hp, ...buttons) => {
    await fixDice(narrator, dice);
    for (const page of pages) await page.evaluate("clicks = 0");
    for (const button of buttons) await button.click();
    await player.waitForFunction((left) => game.actors.getName("Ana").system.hp.value === left, hp);
    return (await narrator.evaluate("clicks")) + (await player.evaluate("clicks"));
  };
  const sword = narrator.locator("[data-item-id] [data-action=use]").first();
  const plain = await count(["d6:6", "d6:3", "d6:6", "d6:4"], 46, sword);
  await setSetting(narrator, "ruleset", "combined");
  const defended = await count(
    ["d6:6", "d6:3", "d6:6", "d6:1", "d6:4"],
    42,
    sword,
    lastMessage(player).locator("[data-choice=parry]"),
  );
  const holds = plain <= 1 && defended <= 2;
  return {
    name: "clicks from an attack to changed hit points",
    figure: `${plain}; ${defended} with a Defend`,
    target: "1; 2 with a Defend",
    holds,
  };
}

async function fightOf(combatants) {
  const { host, join } = await openTable();
  const page = await join("Narrator");
  await setSetting(page, "ruleset", "combined");
  await page.evaluate(async (extra) => {
    const scene = game.scenes.active;
    const { _id, ...bruno } = scene.tokens.getName("Bruno").toObject();
    const copies = Array.from({ length: extra }, (_, index) => ({
      ...bruno,
      name: `Foe ${index}`,
      x: (index % 14) * 100,
      y: Math.floor(index / 14) * 100,
    }));
    await scene.createEmbeddedDocuments("Token", copies);
  }, combatants - 2);
  await enlistAll(page);
  await startCombat(page);
  return { host, page };
}

async function trackerRow() {
  const timer = async (combatants) => {
    const { page } = await fightOf(combatants);
    await openSidebarTab(page, "combat");
    return () =>
      page.evaluate(async () => {
        const start = performance.now();
        await ui.combat.render();
        // Reading a size makes the browser lay the rows out.
        return ui.combat.element.scrollHeight && performance.now() - start;
      });
  };
  return ratioRow("drawing the tracker with 100 combatants, against 10", 10, 41, await timer(10), await timer(100));
}

async function redrawRow() {
  const { host, page } = await fightOf(40);
  for (let card = 0; card < 500; card++) await send(page, { do: "test", by: "Ana", test: "h" });
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    window.redrawn = 0;
    const old = new Set(game.messages.map(({ id }) => id));
    Hooks.on("renderChatMessageHTML", ({ id }) => void (redrawn += Number(old.has(id))));
    const observer = new MutationObserver((changes) => (redrawn += changes.length));
    for (const card of document.querySelectorAll("#chat .message-content"))
      observer.observe(card, { childList: true, subtree: true });
  });
  await send(page, { do: "use", by: "Ana", item: true, targets: ["Bruno"], ruling: { overrule: true } });
  for (const name of ["Ana", "Bruno"]) await host.selectToken(page, name);
  await page.evaluate(async () => {
    await game.combat.nextTurn();
    for (let round = 0; round < 10; round++) await game.combat.nextRound();
  });
  await page.waitForTimeout(500);
  const count = await page.evaluate("redrawn");
  return atMost("old cards redrawn by an attack, a turn or a selection", count, 0, String(count), "0");
}

/** The heap's size would not do: it changes with the code that the browser compiles and the strings that it caches. */
async function liveObjects(session) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  session.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  return nodes.filter((type, index) => index % fields.length === 0 && /^(object|closure)$/.test(types[type])).length;
}

/** The first 500 fill every cache. */
async function leakRow() {
  const page = await (await openTable()).join("Narrator");
  await openFromDirectory(page, "Ana");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const afterOpening = async (times) => {
    await page.evaluate(async (count) => {
      const ana = game.actors.getName("Ana");
      for (let opened = 0; opened < count; opened++) {
        const { sheet } = opened % 2 ? ana.items.contents[0] : ana;
        await sheet.render({ force: true });
        await sheet.close({ animate: false });
      }
    }, times);
    await page.waitForTimeout(500);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    return [
      ...["JSEventListeners", "Nodes"].map((wanted) => metrics.find(({ name }) => name === wanted).value),
      await liveObjects(session),
    ];
  };
  const before = await afterOpening(500);
  const after = await afterOpening(500);
  const [listeners, nodes, objects] = after.map((value, index) => value - before[index]);
  return {
    name: "growth after opening and closing sheets 500 times",
    figure: `${listeners} listeners, ${nodes} nodes, ${objects} objects`,
    target: "none",
    holds: listeners <= 0 && nodes <= 0 && objects <= 0,
  };
}

export async function browserRows() {
  browser = await chromium.launch(WHOLE_BROWSER);
  try {
    const rows = [];
    for (const measure of [clicksRow, trackerRow, redrawRow, leakRow, () => longestTaskRow(openTable)]) {
      rows.push(await measure());
      for (const context of browser.contexts()) await context.close();
    }
    return rows;
  } finally {
    await browser.close();
    for (const host of hosts) await host.close();
  }
}
