// What an archived fight's entry holds, who may read what, and which messages stay in the chat.
import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { journalHtml } from "../../src/text/journal-log.ts";
import { openTable } from "../../tools/table/node/table.ts";
import { openFightByPost } from "../declared/support.ts";
import { Fight, GENERATIONS, openFight } from "../referee/support.ts";
import { windowOf } from "../ui/window-support.ts";
import { endedFight, withArchive } from "./support.ts";

const VIEWS = [{}, { full: true, rolls: true }, { format: "bbcode", round: 1 }, { format: "markdown", rolls: true }];

describe.each(GENERATIONS)("an archived fight on v%i", (generation) => {
  it("gives each reader the log that she had, and its page only what all may see", async () => {
    const f = withArchive(await openFight(generation));
    const setMode = (client, old, current) =>
      f.run(
        client.scope.game.settings.set("core", ...(generation === 14 ? ["messageMode", current] : ["rollMode", old])),
      );
    await f.run(f.combat.combatants.getName("Bandit 3").update({ hidden: true }));
    await f.hit(4);
    await f.damage("Bandit 3", 2);
    await f.undo(await f.damage("Bandit 1", 9));
    await f.goTo(2, "Ana");
    await setMode(f.player, "gmroll", "gm");
    await f.hit(3);
    await f.goTo(3, "Ana");
    await setMode(f.player, "blindroll", "blind");
    await f.hit(1);
    await f.end();
    const readers = [f.gm, f.player, f.other, await f.join("Other", { language: "ru" })];
    const logs = () =>
      f.run(Promise.all(readers.flatMap((client) => VIEWS.map((view) => f.api(client).readLog(view)))));
    const before = await logs();
    expect(before[1]).toMatch(/10 → 6[^]*Bandit 3[^]*6 → 3[^]*3 → 2/);
    expect([before[4], before[8]].map((log) => log.match(/takes \d/g))).toEqual([["takes 4", "takes 3"], ["takes 4"]]);
    expect(before[12]).toContain("Раунд 1");

    expect(await f.archive()).toMatchObject([{ ok: true, entry: expect.stringMatching(/^JournalEntry/) }]);
    expect(f.cards).toEqual([]);
    for (const client of readers) await f.reload(client);
    expect(await logs()).toEqual(before);
    expect(f.pages()).toEqual([expect.stringMatching(/Round 1[^]*Bandit 2 takes 4 damage[^]*Summary/)]);
    expect(f.pages()[0]).not.toMatch(/Bandit [13]|Traitor|→ \d|takes [^4]|Round [23]/);

    await f.run(f.game.journal.contents[0].update({ ownership: { default: 0 } }));
    expect(await f.readLog(f.player)).toBe("");
  });

  it("keeps played lines, and leaves alone what is not the fight's or is still in use", async () => {
    const f = withArchive(await openFightByPost(generation));
    await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "Yield!" });
    const unplayed = await f.declare(f.use("Bia", "Potion", "Bia"), f.other, { line: "Not yet" });
    await f.back("d6:4");
    await f.playAll();
    const targets = [f.id("Ana")];
    const kept = [
      unplayed,
      await f.send(f.gm, { do: "experience", targets, amount: 1 }),
      await f.send(f.gm, { do: "give", by: f.id("Ana"), targets: [f.id("Bandit 2")], item: f.item("Ana", "Bow").id }),
      await f.send(f.gm, { do: "request", targets, test: "h" }),
      await f.send(f.gm, { do: "condition", targets, condition: "poisoned" }),
      { card: (await f.run(f.player.scope.ChatMessage.implementation.create({ content: "Hello" }))).id },
    ];
    await f.send(f.gm, { do: "condition", targets, condition: "stunned", rounds: 2 });
    expect(await f.archive()).toEqual([]);
    await f.end();
    kept.push(await f.damage("Ana", 1));
    const log = await f.readLog(f.other);
    expect(log).toContain("Ana:\n    > Yield!");
    expect(await f.archive()).toMatchObject([{ ok: true }]);
    const left = f.game.messages.filter(({ type }) => type !== "welcome").map(({ id }) => id);
    expect(left).toEqual(kept.map(({ card }) => card));
    expect(await f.readLog(f.other)).toBe(log);
    expect(f.pages()).toEqual([expect.stringMatching(/<blockquote><p><b>Ana<\/b><br \/>Yield![^]*Bow/)]);
    expect(await f.archive()).toEqual([]);
    expect(await f.undo(kept[1])).toMatchObject({ ok: true });
    expect(await f.archive()).toMatchObject([{ ok: true }]);
    expect(f.pages()[1]).toContain("Taken back");
  });

  it.each([1, 2])("can be one of format %i", async (format) => {
    const world = JSON.parse(
      readFileSync(new URL(`../fixtures/worlds/format-${format}.json`, import.meta.url), "utf8"),
    );
    const f = new Fight(await openTable({ generation, world }));
    f.gm = await f.join("Narrator");
    await withArchive(f).end();
    const [log, count] = [f.api().log({ full: true, rolls: true }), f.cards.length];
    expect(log).toContain("Round 1");
    expect(await f.archive()).toMatchObject([{ ok: true }]);
    expect(f.cards.length).toBeLessThan(count / 2);
    expect(await f.readLog(f.gm, { full: true, rolls: true })).toBe(log);
  });
});

it("is offered when a fight ends, and goes only on a Yes that has been told about Undo", async () => {
  const f = withArchive(await openFight(14));
  await f.hit(4);
  const window = await windowOf(f, f.gm, () =>
    f.combat.delete().then(() => new Promise((go) => f.gm.scope.setTimeout(go, 100))),
  );
  expect((await window.view()).fights).toMatchObject([{ names: "Ana and Bandit 2", cards: "1 card", isChosen: true }]);
  for (const answer of [false, true]) {
    expect(f.cards).toHaveLength(1);
    let question = "";
    f.gm.scope.foundry.applications.api.DialogV2.confirm = async ({ content }) => (question = content) && answer;
    await window.click("archive");
    await f.table.advance(1000);
    expect(question).toMatch(/no longer be undone[^]*<li>Fight of .*: 1 card<\/li>/);
  }
  expect(f.cards).toEqual([]);
});

it("is not offered for a demo fight that a new demo replaces", async () => {
  const f = new Fight(await openTable({ generation: 14, users: [{ name: "Narrator", role: 4 }] }));
  f.gm = await f.join("Narrator");
  const { prototype } = f.gm.scope.foundry.applications.api.ApplicationV2;
  const render = vi.spyOn(prototype, "render");
  const offers = async (work) => {
    await f.run(work);
    await f.table.advance(1000);
    return render.mock.contexts.filter(({ constructor }) => constructor.DEFAULT_OPTIONS.id === "embate-archive").length;
  };
  await f.run(f.api().setUpDemo());
  await f.run(f.combat.combatants.find(({ name }) => /thug/i.test(name)).delete());
  expect(await offers(f.api().setUpDemo())).toBe(0);
  expect(await offers(f.combat.delete())).toBe(1);
});

it("tells players no more of an NPC who was deleted first", async () => {
  const f = withArchive(await openFight(14));
  await f.run(f.combat.combatants.getName("Bandit 3").update({ hidden: true }));
  await f.hit(4);
  await f.damage("Bandit 3", 2);
  await f.end();
  for (const each of [...f.game.scenes, ...f.game.actors]) await f.run(each.delete());
  expect(await f.archive()).toMatchObject([{ ok: true }]);
  for (const told of [f.pages()[0], await f.readLog(f.player)]) {
    expect(told).toContain("Bandit 2 takes 4 damage");
    expect(told).not.toMatch(/Bandit 3|→ \d/);
  }
  expect(await f.readLog(f.gm, { full: true })).toMatch(/10 → 6[^]*Bandit 3/);
});

it("is for narrators, and takes nothing that was not named", async () => {
  const f = await endedFight(14);
  expect(await f.archive(f.player)).toEqual([]);
  for (const given of [undefined, null, "", 7, {}, [], ["other"]])
    expect(await f.run(f.api().archiveFights(given))).toEqual([]);
  expect(f.cards).toHaveLength(2);
  expect(await f.run(f.api().archiveFights(f.cards[0].system.combat))).toMatchObject([{ ok: true }]);
});

it("is hidden from players who saw nothing of it", async () => {
  const f = withArchive(await openFight(14));
  await f.run(f.combat.combatants.getName("Bandit 3").update({ hidden: true }));
  await f.damage("Bandit 3", 2);
  await f.end();
  await f.archive();
  expect(f.player.scope.game.journal.map(({ visible }) => visible)).toEqual([false]);
});

it("leaves the next fight its Undo and its waiting attack", async () => {
  const f = withArchive(await openFight(14));
  await f.hit(4);
  const data = f.combat.toObject();
  await f.end();
  await f.run(f.gm.scope.Combat.implementation.create({ ...data, flags: {}, round: 2 }));
  await f.hit(1);
  const attack = await f.threaten();
  expect(await f.archive()).toMatchObject([{ combat: data._id, ok: true }]);
  expect(f.api().waiting()).toMatchObject([{ card: attack.card }]);
  for (const _card of f.cards) await f.run(f.api().undo());
  await f.reload(f.gm);
  expect([f.hp("Ana"), f.hp("Bandit 2")]).toEqual([12, 6]);
});

it("keeps markup, links and rolls in a name as text", () => {
  const title = "<i>&amp; @UUID[Actor.x] [[1d6]] https://a.b www.c.d";
  const html = journalHtml([{ heading: title, entries: [{ title, lines: [title] }] }]);
  expect(html).not.toMatch(/<i>|@UUID\[|\[\[|:\/\/|www\./);
  expect(
    html.replaceAll("\u2060", "").split("&lt;i&gt;&amp;amp; @UUID[Actor.x] [[1d6]] https://a.b www.c.d"),
  ).toHaveLength(4);
});
