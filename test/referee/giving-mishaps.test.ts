import { describe, expect, it } from "vitest";
import { give, holdings, openPeace } from "./giving-support.ts";
import { BOTH_GENERATIONS, rawSocket } from "./support.ts";

const GEMS = { name: "Gem", type: "gear", system: { quantity: 2 } };

/** Each leaves Bia with so many, and takes another pair of writes. */
const GIFTS = {
  "a whole stack": { what: "Gem", after: 2, before: 0, total: 2, hooks: ["preCreateItem", "preDeleteItem"] },
  "part of a stack": {
    what: "Gem",
    amount: 1,
    after: 1,
    before: 0,
    total: 2,
    hooks: ["preCreateItem", "preUpdateItem"],
  },
  "a stack that merges": { what: "Potion", after: 4, before: 2, total: 10, hooks: ["preUpdateItem", "preDeleteItem"] },
  money: { what: 20, after: 20, before: 0, total: 50, hooks: ["preUpdateActor"] },
};

const sum = (counts = []) => counts.reduce((total, count) => total + count, 0);

async function prepare(generation, { what, amount }) {
  const f = await openPeace(generation);
  await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [GEMS]));
  const tally = () => {
    const held = holdings(f, typeof what === "string" ? what : undefined);
    return [sum(held.Bia), sum(Object.values(held).flat())];
  };
  return { f, command: give(f, "Ana", "Bia", what, amount), tally };
}

function atMessage(f, number, mishap) {
  let sent = 0;
  f.table.tap = (_message, sender) => {
    if (sender === f.gm && ++sent === number) mishap();
  };
}

describe.each(Object.entries(GIFTS))("giving %s", (_name, gift) => {
  const { before, after, total } = gift;

  it.each([1, 2, 3, 4])("happens once or never when the referee's line breaks at message %i", async (number) => {
    for (const loseSent of [false, true]) {
      const { f, command, tally } = await prepare(BOTH_GENERATIONS[number % 2], gift);
      atMessage(f, number, () => f.gm.cut(1000, { loseSent }));
      const result = await f.table.run(f.api(f.player).send(command));
      await f.table.advance(10_000);
      expect(result.ok).toBe(number > 1 || !loseSent);
      expect(tally()).toEqual([result.ok ? after : before, total]);
    }
  });

  it.each([2, 3])("stays undone when message %i is held up through a change of leader", async (number) => {
    const { f, command, tally } = await prepare(14, gift);
    const assistant = await f.join("Assistant");
    atMessage(f, number, () => {
      const until = f.table.clock.now + 25_000;
      f.table.latency = (each, way) => (each === f.gm && way === "up" ? Math.max(1, until - f.table.clock.now) : 1);
    });
    const { card } = await f.table.run(f.api(f.player).send(command));
    expect((await f.table.run(f.api(assistant).undo({ card }))).ok).toBe(true);
    await f.table.advance(60_000);
    expect(tally()).toEqual([before, total]);
  });

  it.each(gift.hooks)("does not happen at all when %s vetoes either half", async (hook) => {
    const cases = BOTH_GENERATIONS.flatMap((generation) => ["Ana", "Bia", "both"].map((name) => [generation, name]));
    for (const [generation, vetoed] of cases) {
      const { f, command, tally } = await prepare(generation, gift);
      let isVetoed = false;
      f.gm.scope.Hooks.on(hook, (document) => {
        const isStopped = vetoed === "both" || (document.actor ?? document).name === vetoed;
        isVetoed ||= isStopped;
        return !isStopped;
      });
      const result = await f.send(f.player, command);
      const expected = [isVetoed ? before : after, total];
      expect([result.reason, tally()]).toEqual([isVetoed ? "incomplete" : undefined, expected]);
      await f.reload(f.gm);
      expect(tally()).toEqual(expected);
      await f.undo(result);
      expect(tally()).toEqual([before, total]);
    }
  });

  it("happens once for a repeated request, and not again after a reload", async () => {
    const { f, command, tally } = await prepare(14, gift);
    const { request } = rawSocket(f.player);
    for (let time = 0; time < 2; time++) {
      request(1, command);
      request(1, command);
      await f.table.advance(1000);
      await f.reload(f.gm);
      expect([tally(), f.cards.length]).toEqual([[after, total], 1]);
    }
  });
});
