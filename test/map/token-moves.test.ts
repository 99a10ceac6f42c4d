import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

/** A client that skips the mover's quick check, so that only the referee stands in the way. */
function skipQuickCheck({ scope: { Hooks } }) {
  const call = Hooks.call.bind(Hooks);
  Hooks.call = (name, ...args) => name === "preMoveToken" || call(name, ...args);
}

describe.each(BOTH_GENERATIONS)("moving a token on v%i", (generation) => {
  /** Bia's turn; no enemy is Near her, at column 5 and row 9. */
  async function biasTurn(options) {
    const f = await openFight(generation, options);
    await f.goTo(1, "Bia");
    f.state = () => [...f.cell("Bia"), f.ap("Bia"), f.cards.length];
    f.step = (column, row) => f.run(f.walk(f.other, "Bia", column, row));
    return f;
  }

  it("charges a drag with checkpoints once, from its start, and Undo puts the token back", async () => {
    const f = await biasTurn();
    await f.join("Assistant");
    const path = [
      { x: 400, y: 900, checkpoint: true },
      { x: 400, y: 1100, checkpoint: true },
      { x: 200, y: 1100 },
    ];
    await f.run(f.token("Bia", f.other).move(path, { method: "dragging" }));
    expect(f.state()).toEqual([2, 11, 2, 1]);
    await f.undo({ card: f.cards[0].id });
    expect(f.state()).toEqual([5, 9, 3, 1]);
  });

  it("makes quick arrow steps one Move, until another action ends it", async () => {
    const f = await biasTurn();
    f.table.latency = (client) => (client === f.gm ? 200 : 1);
    for (const row of [10, 11, 12]) await f.table.run(f.walk(f.other, "Bia", 5, row));
    await f.table.settle();
    expect(f.state()).toEqual([5, 12, 2, 1]);
    await f.send(f.other, { do: "hide", by: f.id("Bia") });
    await f.step(5, 13);
    expect(f.state()).toEqual([5, 12, 1, 2]);
    await f.undo({ card: f.cards[0].id });
    expect(f.state()).toEqual([5, 9, 2, 2]);
  });

  const REFUSALS = [
    ["is too far", () => {}, 22, /too far/],
    ["has no point to pay with", (f) => f.run(f.actor("Bia").update({ "system.ap.max": 0 })), 10, /Not enough/],
    ["is off turn", (f) => f.goTo(1, "Ana"), 10, /someone else's turn/],
  ];

  it.each(REFUSALS)("stops a move that %s before it starts, with the cause", async (_name, prepare, row, cause) => {
    const f = await biasTurn();
    await prepare(f);
    f.table.resetTraffic();
    await f.step(5, row);
    expect([f.cell("Bia"), f.table.traffic.writes]).toEqual([[5, 9], 0]);
    expect(f.other.notifications.at(-1).message.replace(/&#x?\w+;/, "'")).toMatch(cause);
  });

  it.each(REFUSALS)("puts back a move that %s, or only warns by the world option", async (_name, prepare, row) => {
    const f = await biasTurn();
    await prepare(f);
    skipQuickCheck(f.other);
    await f.step(5, row);
    expect([f.cell("Bia"), f.cards]).toEqual([[5, 9], []]);
    await f.set("lenientMoves", true);
    await f.step(5, row);
    expect([f.cell("Bia"), f.events({ card: f.cards[0].id }, "warning").length]).toEqual([[5, row], 1]);
  });

  it.each([1, 30, 60, 100])("ends a run of steps at the limit, with the mover %i ms away", async (delay) => {
    const f = await biasTurn();
    skipQuickCheck(f.other);
    await f.step(5, 21);
    f.table.latency = (client) => (client === f.other ? delay : 20);
    for (let step = 0; step < 3; step++)
      await f.table.run(f.walk(f.other, "Bia", 5, f.token("Bia", f.other).y / 100 + 1));
    await f.table.settle();
    expect(f.state()).toEqual([5, 21, 2, 1]);
  });

  it("charges a move made while a returning narrator's tab was still loading", async () => {
    const f = await biasTurn();
    await f.join("Assistant");
    await f.run(f.gm.drop());
    const loading = f.table.server.connect(f.gm.userId, () => {});
    await f.step(5, 10);
    await f.reload(f.gm);
    loading.close();
    expect(f.state()).toEqual([5, 10, 2, 1]);
  });

  it("brings each free attack once a Move, with the mover's one Defend, and Undo takes it all back", async () => {
    const f = await openFight(generation);
    await f.place("Bandit 1", 6, 6);
    await f.run(f.actor("Ana").update({ "system.reaction": "always" }));
    f.dice("d6:4", "d6:6", "d6:3");
    for (const column of [4, 5, 4, 3]) await f.run(f.walk(f.player, "Ana", column, 5));
    const move = { card: f.cards[0].id };
    expect(f.events(move, "deed").map(({ deed }) => deed)).toEqual(["move", "freeAttack", "parry", "freeAttack"]);
    expect([f.hp("Ana"), f.ap("Ana"), f.ap("Bandit 2")]).toEqual([9, 1, 3]);
    await f.undo(move);
    expect([f.hp("Ana"), f.ap("Ana"), f.cell("Ana")]).toEqual([12, 3, [5, 5]]);
  });

  it("charges the narrator only for the token whose turn it is, and not while repositioning", async () => {
    const f = await biasTurn();
    await f.run(f.walk(f.gm, "Ana", 0, 30));
    await f.run(f.game.user.setFlag("embate", "reposition", true));
    await f.run(f.walk(f.gm, "Bia", 5, 30));
    expect([f.cell("Ana"), f.state()]).toEqual([
      [0, 30],
      [5, 30, 3, 0],
    ]);
    await f.run(f.game.user.setFlag("embate", "reposition", false));
    await f.run(f.walk(f.gm, "Bia", 5, 31));
    expect(f.state()).toEqual([5, 31, 2, 1]);
    await f.place("Bia", 1, 1);
    await f.undo({ card: f.cards[0].id });
    expect(f.state()).toEqual([1, 1, 3, 1]);
  });

  it("is one move of any length in Classic, with no free attack", async () => {
    const f = await openFight(generation, { ruleset: "classic" });
    for (const row of [25, 40]) await f.run(f.walk(f.player, "Ana", 5, row));
    expect([f.cell("Ana"), f.cards.length, f.hp("Ana")]).toEqual([[5, 40], 1, 12]);
    expect(f.api().budget(f.actor("Ana"))).toMatchObject({ actions: 1, moves: 1 });
  });

  it("is free before the fight starts", async () => {
    const f = await openFight(generation, { start: false });
    await f.run(f.walk(f.player, "Ana", 5, 40));
    expect([f.cell("Ana"), f.cards]).toEqual([[5, 40], []]);
  });
});
