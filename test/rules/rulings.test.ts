// The rules that the scenario format cannot reach: rulings, latecomers, tests and Adjust.
import { expect, test } from "vitest";
import { runWith } from "../../src/rules/chance/seeded.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";
import { BoardFight, createFighter } from "../../src/rules/core/board-fight.ts";
import { succeeded } from "../../src/rules/core/events.ts";
import { outcomesOf } from "../../src/rules/core/history.ts";
import { play } from "../../src/rules/core/play.ts";
import { compareRanks } from "../../src/rules/core/ranks.ts";

function table(ruleset, sides, extra = {}) {
  const attributes = { h: 2, f: 2, v: 1, i: 3, m: 1 };
  const fighters = Object.entries(sides).map(([id, side]) =>
    createFighter({ id, side, hp: 10, attributes, ...extra[id] }),
  );
  fighters.forEach(({ seat }, index) => Object.assign(seat, { round: 1, hasTurn: index === 0, place: "1a" }));
  const fight = new BoardFight(rulesOf(ruleset), fighters);
  const act = (order, faces = []) => {
    Object.assign(fight, { card: order.card ?? "card", events: [] });
    const refusal = runWith(() => faces.shift() ?? expect.fail("a die too many"), play(fight, order));
    expect(faces).toEqual([]);
    fight.cards.set("card", [...(order.card ? fight.history("card") : []), ...fight.events]);
    return refusal?.reason;
  };
  const order = () =>
    fighters
      .toSorted((a, b) => compareRanks(a.seat.rank, b.seat.rank))
      .map(({ id }) => id)
      .join("");
  return { fight, act, order, ...Object.fromEntries(fighters.map((fighter) => [fighter.id, fighter])) };
}

const DUEL = { a: "party", b: "enemy" };
const verdict = (fight) => succeeded(outcomesOf(fight.history("card"))[0]);

test.each([
  [[1, 6], "cab"],
  [[6, 1, 3, 3, 1, 2], "acb"],
  [[6, 1, 6, 1], "abc"],
])("a latecomer who ties and then rolls %j leaves the others in their order", (faces, expected) => {
  const { act, order } = table("classic", { ...DUEL, c: "enemy" });
  act({ do: "initiative", targets: ["a", "b"] }, [3, 3, 6, 1]);
  act({ do: "initiative", targets: ["c"] }, [3, ...faces]);
  expect(order()).toBe(expected);
});

test("when a side starts, the rolls order each side, and a latecomer joins its own", () => {
  const { act, order } = table("combined", { a: "party", b: "enemy", c: "neutral", d: "enemy" });
  act({ do: "initiative", targets: ["a", "b", "c"], first: "enemy" }, [6, 1, 6]);
  expect(order()).toBe("cbad");
  act({ do: "initiative", targets: ["d"] }, [2]);
  expect(order()).toBe("cdba");
});

test("a latecomer under Reflexes sorts into its band", () => {
  const { act, order } = table("tactical", { a: "enemy", b: "enemy", c: "enemy" });
  act({ do: "initiative", targets: ["a", "c"] });
  act({ do: "initiative", targets: ["b"] });
  expect(order()).toBe("abc");
});

test("an attribute test adds its own bonus and meets a difficulty, and costs nothing off turn", () => {
  const bonuses = [
    { name: "i", value: 1, source: "" },
    { name: "check", value: 9, source: "" },
  ];
  const { fight, act, b } = table("combined", DUEL, { b: { bonuses } });
  act({ do: "test", by: "b", test: "i", difficulty: 8 }, [4]);
  expect(verdict(fight)).toBe(true);
  act({ do: "test", by: "b", test: "i", difficulty: 8, complication: true }, [6, 3]);
  expect(verdict(fight)).toBe(false);
  act({ do: "adjust", card: "card", modifier: 1 });
  expect(verdict(fight)).toBe(true);
  expect(b.seat.spent.points).toBe(0);
});

test("an overruling records all that it set aside, and a ruled cost replaces the price", () => {
  const { fight, act, a, b } = table("tactical", DUEL);
  a.seat.place = "2a";
  act({ do: "use", by: "b", targets: ["a"], ruling: { overrule: true, cost: 2 } }, [4, 3]);
  expect(fight.events).toContainEqual({ type: "ruling", overruled: ["not-your-turn", "out-of-range"], cost: 2 });
  expect([a.hp, b.seat.spent.points]).toEqual([7, 2]);
  expect(act({ do: "use", by: "a", targets: ["b"], ruling: { zone: "near" } }, [1])).toBeUndefined();
});

test("in Classic the narrator says whether a deed was the action or a move", () => {
  const { act, a } = table("classic", DUEL);
  act({ do: "spend", by: "a", action: "task", ruling: { slot: "move" } });
  act({ do: "spend", by: "a", action: "other", ruling: { slot: "action" } });
  expect(a.seat.spent).toMatchObject({ actions: 1, moves: 1 });
});

test("another deed may cost nothing, but a task costs a point at least", () => {
  const { act, a } = table("tactical", DUEL);
  act({ do: "spend", by: "a", action: "other", cost: 0 });
  expect(a.seat.spent.points).toBe(0);
  act({ do: "spend", by: "a", action: "task", cost: 0 });
  expect(a.seat.spent.points).toBe(1);
});

test("hiding is a task, and an attack at nobody costs nothing and leaves Hidden on", () => {
  const { act, a, b } = table("combined", DUEL);
  expect(act({ do: "hide", by: "a" })).toBe("enemy-near");
  b.seat.place = "1b";
  act({ do: "hide", by: "a" });
  expect(act({ do: "spend", by: "a", action: "task" })).toBe("repeated");
  act({ do: "use", by: "a" }, [3]);
  expect([a.statuses.hidden, a.seat.spent.points]).toEqual([true, 1]);
});

test("Adjust keeps the dice, works from the hit points of that moment, and goes with Undo", () => {
  const { act, b } = table("tactical", DUEL, { b: { hp: 3, maxHp: 10 } });
  act({ do: "use", by: "a", targets: ["b"], modifier: 5 }, [4]);
  act({ do: "adjust", card: "card", modifier: 0 });
  expect(b.hp).toBe(0);
  act({ do: "adjust", card: "card", modifier: -2 });
  expect(b.hp).toBe(1);
  act({ do: "adjust", card: "card", amount: 1 });
  expect(b.hp).toBe(2);
  act({ do: "undo", card: "card" });
  expect(b.hp).toBe(3);
  expect(act({ do: "adjust", card: "card", amount: 1 })).toBe("undone");
});

test("adjusting a feint's modifier makes or unmakes its effect", () => {
  const { act, b } = table("tactical", DUEL);
  act({ do: "feint", by: "a", with: "trip", targets: ["b"] }, [3]);
  act({ do: "adjust", card: "card", modifier: 1 });
  expect(b.statuses.prone).toBe(true);
  act({ do: "adjust", card: "card", modifier: 0 });
  expect(b.statuses.prone).toBe(false);
});

test("an enemy that the narrator keeps secret sets no limit on a Move", () => {
  for (const [secret, reason] of [
    [false, "too-far"],
    [true, undefined],
  ]) {
    const { act, b } = table("tactical", DUEL, { b: { secret } });
    b.seat.place = "2a";
    expect(act({ do: "move", by: "a", to: "2a" })).toBe(reason);
  }
});

test("undoing a Move leaves alone someone who has moved on since", () => {
  const { act, a } = table("tactical", { a: "party" });
  act({ do: "move", by: "a", to: "1b" });
  a.seat.place = "2a";
  act({ do: "undo", card: "card" });
  expect([a.seat.place, a.seat.spent.points]).toEqual(["2a", 0]);
});
