import { openSidebarTab } from "../browser/support/actions.ts";
import { enlistAll, send, setSetting } from "../browser/support/macros.ts";

/** Runs in the page: 50 heroes in a room with a closed door, 50 NPCs outside it, and pillars to make up 2,000 walls. */
async function furnish() {
  const scene = game.scenes.active;
  await scene.update({ width: 9000, height: 9000 });
  await scene.deleteEmbeddedDocuments("Wall", [...scene.walls.keys()]);
  const room = [
    { c: [4000, 4000, 5000, 4000] },
    { c: [5000, 4000, 5000, 5000], door: 1 },
    { c: [5000, 5000, 4000, 5000] },
    { c: [4000, 5000, 4000, 4000] },
  ];
  const pillars = Array.from({ length: 1996 }, (_, index) => {
    const [x, y] = [(index % 45) * 200 + 90, Math.floor(index / 45) * 200 + 100];
    return { c: [x, y, x + 20, y] };
  });
  await scene.createEmbeddedDocuments("Wall", [...room, ...pillars]);
  const ids = scene.tokens.map(({ id }) => id);
  const side = (name, left, disposition) =>
    Array.from({ length: 50 }, (_, index) => ({
      ...scene.tokens.getName(name).toObject(),
      _id: null,
      name: `${name} ${index}`,
      actorLink: false,
      disposition,
      x: left + (index % 7) * 100,
      y: 4100 + Math.floor(index / 7) * 100,
    }));
  await scene.createEmbeddedDocuments("Token", [...side("Ana", 4100, 1), ...side("Bruno", 3100, -1)]);
  await scene.deleteEmbeddedDocuments("Token", ids);
}

/** In ms, from Chromium's own trace of the page's main thread. */
async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await action();
  await page.waitForTimeout(500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const pages = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const isOnPage = (task) => pages.some(({ pid, tid }) => pid === task.pid && tid === task.tid);
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && isOnPage(event));
  if (!tasks.length) throw new Error("The trace holds no task of the page.");
  return tasks.reduce((longest, task) => Math.max(longest, task.dur ?? 0), 0) / 1000;
}

function expectThat(what, found, wanted) {
  if (found !== wanted) throw new Error(`${what}: ${found}, not ${wanted}`);
}

export async function longestTaskRow(openTable) {
  const page = await (await openTable()).join("Narrator");
  await setSetting(page, "ruleset", "combined");
  await page.evaluate(furnish);
  await enlistAll(page);
  await page.evaluate(async () => {
    const { combat } = game;
    const order = ({ id, token }) => ({ _id: id, initiative: token.name === "Bruno 6" ? 20 : 10 });
    await combat.updateEmbeddedDocuments("Combatant", combat.combatants.map(order));
    await combat.startCombat();
  });
  await openSidebarTab(page, "combat");
  await page.waitForTimeout(2000);
  const playNpc = () => page.evaluate(() => game.system.api.playNpcTurn().then(({ reason }) => reason ?? "played"));
  const actions = {
    "seeking a way where there is none": async () => expectThat("With no way", await playNpc(), "no-way"),
    "opening a door": () =>
      page.evaluate(() =>
        game.scenes.active.walls
          .find(({ door }) => door)
          .update({ ds: 1 })
          .then(Boolean),
      ),
    "an NPC's turn": async () => expectThat("With a way", await playNpc(), "played"),
    "an attack": async () => {
      const attack = { do: "use", by: "Ana 0", item: true, targets: ["Bruno 0"], ruling: { overrule: true } };
      expectThat("The attack", (await send(page, attack)).ok, true);
    },
    "a new round": () => page.evaluate(() => game.combat.nextRound().then(Boolean)),
  };
  const times = [];
  for (const [name, action] of Object.entries(actions)) times.push([await longestTask(page, action), name]);
  const [[longest, name]] = times.toSorted(([a], [b]) => b - a);
  return {
    name: "the longest task that blocks the page, with 100 combatants and 2,000 walls",
    figure: `${Math.round(longest)} ms, in ${name}`,
    target: "under 50 ms",
    holds: longest < 50,
  };
}
