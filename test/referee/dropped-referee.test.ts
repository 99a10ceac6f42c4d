import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

/** Each is started afresh for every point at which the referee can drop. */
const ACTIONS = {
  "an attack that downs its target": {
    prepare: (f) => f.run(f.actor("Bandit 1").update({ "system.hp.value": 3 })),
    dice: ["d6:4"],
    start: (f) => f.api(f.player).send(f.use("Ana", "Bow", "Bandit 1")),
    state: (f) => [f.hp("Bandit 1"), f.actor("Bandit 1").effects.size, f.ap("Ana"), f.item("Ana", "Bow").system.loaded],
    after: [0, 1, 2, false],
  },
  "a Defend": {
    prepare: (f) => f.threaten(),
    dice: ["d6:1"],
    start: (f) => f.api(f.player).react({ by: f.id("Ana"), with: "parry" }),
    state: (f) => [f.hp("Ana"), f.ap("Ana"), f.api(f.player).waiting().length],
    after: [7, 2, 0],
  },
  "a sneak attack that ends Hidden": {
    prepare: (f) => f.run(f.actor("Ana").toggleStatusEffect("hidden")),
    dice: ["d6:4", "d6:1", "d6:6"],
    start: (f) => f.api(f.player).send(f.use("Ana", "Sword", "Bandit 2")),
    state: (f) => [f.hp("Bandit 2"), f.ap("Ana"), f.actor("Ana").statuses.has("hidden")],
    after: [6, 2, false],
  },
  "an Undo": {
    async prepare(f) {
      await f.set("playerUndo", true);
      await f.run(f.actor("Ana").toggleStatusEffect("hidden"));
      await f.run(f.actor("Bandit 2").update({ "system.hp.value": 3 }));
      f.dice("d6:4", "d6:1", "d6:6");
      await f.send(f.player, f.use("Ana", "Sword", "Bandit 2"));
    },
    dice: [],
    start: (f) => f.api(f.player).undo(),
    state: (f) => [f.hp("Bandit 2"), f.actor("Bandit 2").effects.size, f.ap("Ana"), f.actor("Ana").effects.size],
    after: [3, 0, 3, 1],
  },
  "a token's move out of melee": {
    prepare: (f) => f.run(f.actor("Ana").update({ "system.reaction": "never" })),
    dice: ["d6:4"],
    start: (f) => f.walk(f.player, "Ana", 3, 5).then(() => null),
    state: (f) => [f.hp("Ana"), f.ap("Ana")],
    after: [8, 2],
  },
  "the Undo of a token's move": {
    async prepare(f) {
      await f.set("playerUndo", true);
      await f.run(f.walk(f.player, "Ana", 5, 4));
    },
    dice: [],
    start: (f) => f.api(f.player).undo(),
    state: (f) => [...f.cell("Ana"), f.ap("Ana")],
    after: [5, 5, 3],
  },
  "a timed effect": {
    prepare() {},
    dice: [],
    start: (f) => f.api(f.player).send(f.use("Ana", "Ward", "Bia")),
    state: (f) => [f.actor("Bia").effects.size, f.actor("Bia").system.bonuses.defense, f.ap("Ana")],
    after: [1, 2, 2],
  },
};

const stepCount = (f) => f.cards.flatMap(({ system }) => system.steps).length;

async function startAfresh(f) {
  for (const attack of f.api().waiting()) await f.undo(attack);
  await f.send(f.gm, { do: "rest", targets: ["Ana", "Bia", "Bandit 1", "Bandit 2"].map(f.id) });
  await f.run(f.actor("Ana").toggleStatusEffect("hidden", { active: false }));
  await f.place("Ana", 5, 5);
  await f.goTo(f.combat.round + 1, "Ana");
}

async function playUntilDrop(f, action, standIn, at, verdict) {
  await startAfresh(f);
  await action.prepare(f);
  const [before, steps] = [action.state(f), stepCount(f)];
  let sent = 0;
  f.table.tap = (_message, client) => (client === f.gm && ++sent === at ? verdict : undefined);
  f.dice(...action.dice);
  const result = await f.run(action.start(f));
  await f.table.advance(10_000);
  f.table.tap = undefined;
  if (f.gm.connected) return null;
  if (!standIn) await f.reload(f.gm);
  const end = { before, result, added: stepCount(f) - steps, state: action.state(f) };
  if (standIn) await f.reload(f.gm);
  return end;
}

describe.each(GENERATIONS)("a referee that drops before or after any of its messages on v%i", (generation) => {
  it.each(Object.keys(ACTIONS))("leaves %s wholly done or not begun", async (name) => {
    const action = ACTIONS[name];
    for (const standIn of [null, "Assistant", "Narrator"]) {
      const f = await openFight(generation);
      if (standIn) await f.join(standIn);
      await f.reload(f.gm);
      let drops = 0;
      for (const verdict of ["drop-before", "drop-after"]) {
        for (let at = 1, end; (end = await playUntilDrop(f, action, standIn, at, verdict)); at++) {
          const isLost = !standIn && at === 1 && verdict === "drop-before";
          const { before, result, ...found } = end;
          const expected = isLost ? { added: 0, state: before } : { added: 1, state: action.after };
          expect(found, `${verdict} message ${at}, beside ${standIn}`).toEqual(expected);
          if (result?.reason !== "pending") expect(result?.ok ?? !isLost).toBe(!isLost);
          else
            expect([standIn, f.player.notifications.at(-1).message]).toEqual([
              null,
              expect.stringMatching(/did happen/),
            ]);
          drops++;
        }
      }
      expect(drops).toBeGreaterThanOrEqual(10);
    }
  });

  it("does not bring back a status that was lifted by hand after its card was finished", async () => {
    const f = await openFight(generation);
    await f.place("Ana", 2, 2);
    await f.send(f.player, { do: "hide", by: f.id("Ana") });
    await f.run(f.actor("Ana").toggleStatusEffect("hidden", { active: false }));
    await f.reload(f.gm);
    expect([f.actor("Ana").statuses.has("hidden"), f.ap("Ana")]).toEqual([false, 2]);
  });

  it.each([
    ["drop-before", [5, 9], 3],
    ["drop-after", [4, 9], 2],
  ])(
    "a step whose only narrator leaves (%s its card) is either charged or taken back",
    async (verdict, cell, points) => {
      const f = await openFight(generation);
      await f.goTo(1, "Bia");
      f.table.tap = ({ kind }, client) => (client === f.gm && kind === "write" ? verdict : undefined);
      await f.run(f.walk(f.other, "Bia", 4, 9));
      f.table.tap = undefined;
      await f.join("Narrator");
      expect([f.cell("Bia"), f.ap("Bia")]).toEqual([cell, points]);
      expect(f.other.notifications.some(({ message }) => message.includes("No narrator"))).toBe(points === 3);
    },
  );
});
