// Whatever happens between writing the entry and deleting the cards, nothing is lost or told twice.
import { expect, it } from "vitest";
import { openFightByPost } from "../declared/support.ts";
import { endedFight, withArchive } from "./support.ts";

async function expectArchivedOnce(f) {
  expect([f.cards.length, f.game.journal.size, f.game.folders.size]).toEqual([0, 1, 1]);
  expect(
    f
      .pages()
      .join("")
      .match(/takes \d/g),
  ).toEqual(["takes 4", "takes 3"]);
  expect(await f.readLog(f.gm, { full: true })).toBe(f.log);
}

it.each(["preCreateJournalEntry", "preDeleteChatMessage"])(
  "a veto in %s is reported, and can be tried again",
  async (hook) => {
    const f = await endedFight(14);
    const { Hooks } = f.gm.scope;
    const veto = Hooks.on(hook, ({ id }) => id === f.first.card);
    expect(await f.archive()).toMatchObject([{ ok: false }]);
    expect(f.cards).toHaveLength(hook === "preCreateJournalEntry" ? 2 : 1);
    expect(await f.readLog(f.gm, { full: true })).toBe(f.log);
    Hooks.off(hook, veto);
    expect(await f.archive()).toMatchObject([{ ok: true }]);
    await expectArchivedOnce(f);
  },
);

it.each(
  ["JournalEntry", "ChatMessage"].flatMap((name) => ["drop-before", "drop-after", "cut"].map((how) => [how, name])),
)("a tab that is lost (%s) at its write of a %s is finished by the next try", async (how, name) => {
  const f = await endedFight(14);
  f.table.tap = ({ write }) => {
    if (write?.documentName !== name) return undefined;
    f.table.tap = undefined;
    return how === "cut" ? f.gm.cut(2000) : how;
  };
  void f.api().archiveFights();
  await f.table.advance(5000);
  expect(f.table.tap).toBeUndefined();
  await f.reload(f.gm);
  await f.archive();
  await expectArchivedOnce(f);
});

it.each([0, 1, 2, 3, 4, 5, 6, 8])("two narrators who begin %i ms apart make one entry", async (delay) => {
  const f = await endedFight(14);
  const assistant = await f.join("Assistant");
  const first = f.api().archiveFights();
  await f.table.advance(delay);
  const results = await f.run(Promise.all([first, f.api(assistant).archiveFights()]));
  expect(results.flat().filter(({ ok }) => !ok)).toEqual([]);
  await expectArchivedOnce(f);
});

it.each(["JournalEntry", "ChatMessage"])(
  "a card that changes while the write of a %s is on its way is kept as changed",
  async (name) => {
    const f = await endedFight(14);
    const assistant = await f.join("Assistant");
    const undoing = [];
    f.table.latency = (client, direction) => (client === assistant && direction === "up" && undoing.length ? 500 : 1);
    f.table.tap = ({ write }, client) => {
      if (client === assistant && write?.documentName === name && !undoing.length)
        undoing.push(f.api().undo({ card: f.first.card }));
    };
    expect(await f.archive(assistant)).toMatchObject([{ ok: true }]);
    expect([(await undoing[0]).ok, f.hp("Bandit 2"), f.cards.length]).toEqual([true, 10, 0]);
    expect((await f.readLog(f.gm)).match(/takes \d/g)).toEqual(["takes 3"]);
    expect(f.pages()[1]).toContain("Taken back: Ana attacks");
  },
);

it("a long fight takes several pages and batches, and a card that comes meanwhile is added", async () => {
  const f = await endedFight(14);
  const { ChatMessage, Hooks } = f.gm.scope;
  const copy = f.cards[1].toObject();
  await f.run(ChatMessage.implementation.createDocuments(Array.from({ length: 500 }, () => copy)));
  Hooks.once("deleteChatMessage", () => void ChatMessage.implementation.create(copy));
  const batches = [];
  f.table.tap = ({ write }) => {
    if (write?.action === "delete") batches.push(write.entries.length);
  };
  expect(await f.archive()).toMatchObject([{ ok: true }]);
  expect([Math.max(...batches), f.cards.length]).toEqual([100, 0]);
  expect(f.pages().map((page) => page.match(/takes \d/g).length)).toEqual([500, 2, 1]);
  expect((await f.readLog(f.player)).match(/takes \d/g)).toHaveLength(503);
});

it("an entry that is deleted before the cards is written again", async () => {
  const f = await endedFight(14);
  f.gm.scope.Hooks.once("createJournalEntry", (entry) => void entry.delete());
  await f.archive();
  await f.archive();
  await expectArchivedOnce(f);
});

it("an entry that is deleted while the cards go is written again, with the players' lines", async () => {
  const f = withArchive(await openFightByPost(14));
  await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "Yield!" });
  await f.back("d6:4");
  await f.playAll();
  await f.end();
  const log = await f.readLog(f.gm, { full: true });
  expect(log).toContain("Yield!");
  f.gm.scope.Hooks.once("preDeleteChatMessage", () => void f.game.journal.contents[0].delete());
  expect(await f.archive()).toMatchObject([{ ok: true }]);
  expect([f.cards.length, f.game.journal.size]).toEqual([0, 1]);
  expect(await f.readLog(f.gm, { full: true })).toBe(log);
});

it("a damaged page is named, and no card is deleted on its word", async () => {
  const f = await endedFight(14);
  const { Hooks } = f.gm.scope;
  const veto = Hooks.on("preDeleteChatMessage", () => false);
  await f.archive();
  Hooks.off("preDeleteChatMessage", veto);
  const [page] = f.game.journal.contents[0].pages;
  await f.run(page.update({ "flags.embate.archive.records": page.flags.embate.archive.records.slice(0, 40) }));
  expect(await f.archive()).toMatchObject([{ ok: true }]);
  expect(await f.readLog(f.gm, { full: true })).toBe(f.log);
  expect(f.gm.notifications.at(-1).message).toContain("is damaged");
});
