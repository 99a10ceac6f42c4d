import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pack, PHRASES, unpack } from "../../src/data/packed-steps.ts";
import { BOTH_GENERATIONS, openFight } from "./support.ts";

const plain = (data) => JSON.parse(JSON.stringify(data));
const diceOf = ({ dice }) => dice.flatMap(({ faces, results }) => results.map(({ result }) => `d${faces}:${result}`));

describe("a packed step", () => {
  const word = fc.constantFrom("~", "~0;", "~b", "0;", '"', "\\", "$&", "attack", "Actor.a", "Actor.ab", "Ёж", "🎲");
  const text = fc.array(word).map((words) => words.join(""));

  it("comes back as it was, whatever its names and ids hold", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.array(text), fc.array(text), (json, names, ids) => {
        const step = plain({ json, names, ids });
        expect(unpack(pack(step, ids), ids)).toEqual(step);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("keeps the meaning of every code that worlds have stored", () => {
    const stored = JSON.stringify(PHRASES.slice(0, 70));
    expect(createHash("sha1").update(stored).digest("hex")).toBe("7940d0bdb1a8ac105ee33083d794f0511a371eb6");
  });
});

describe.each(BOTH_GENERATIONS)("what a macro or module reads and writes, on v%i", (generation) => {
  it("a card has its steps as plain data in every hook, in a copy and after a reload", async () => {
    const f = await openFight(generation);
    const { Hooks, ChatMessage } = f.gm.scope;
    const seen = [];
    for (const hook of ["preCreateChatMessage", "createChatMessage"])
      Hooks.once(hook, ({ system }) => void seen.push(plain(system.steps)));
    Hooks.once("embate.action", ({ events }) => void seen.push(plain(events)));
    const attack = await f.hit(4);
    const steps = plain(f.card(attack).system.steps);
    expect(steps[0].events).toContainEqual(expect.objectContaining({ type: "hp", who: f.id("Bandit 2"), by: -4 }));
    expect(seen).toEqual([steps, steps, steps[0].events]);
    expect(plain(new ChatMessage.implementation(f.card(attack).toObject()).system.steps)).toEqual(steps);
    await f.reload(f.gm);
    expect(plain(f.card(attack).system.steps)).toEqual(steps);
  });

  it("a card's rolls hold every die, the first throw by itself", async () => {
    const f = await openFight(generation, { ruleset: "combined" });
    const dice = ["d6:5", "d6:1", "d6:6", "d6:2"];
    f.dice(...dice);
    const { card } = await f.send(f.player, f.use("Ana", "Sword", "Bandit 2"));
    const { rolls } = f.other.scope.game.messages.get(card);
    expect(plain(rolls.flatMap(diceOf))).toEqual(dice);
    expect(plain(rolls.map(({ formula, total }) => [formula, total]))).toEqual([
      ["1d6", 5],
      ["3d6", 9],
    ]);
  });

  it("a macro can replace a card's cast or steps, and the card still adjusts and undoes", async () => {
    const f = await openFight(generation);
    const attack = await f.hit(4);
    const { cast, steps } = plain(f.card(attack).system.toObject(false));
    await f.run(f.card(attack).update({ "system.cast": cast.toReversed() }));
    expect(plain(f.card(attack).system.steps)).toEqual(steps);
    await f.send(f.gm, { do: "adjust", card: attack.card, modifier: 1 });
    expect([f.hp("Bandit 2"), f.card(attack).system.steps.length]).toEqual([5, 2]);
    await f.run(f.card(attack).update({ "system.steps": steps }));
    expect(plain(f.card(attack).system.steps)).toEqual(steps);
    await f.undo(attack);
    expect(f.hp("Bandit 2")).toBe(9);
  });

  it("a card with damaged steps loads with the others", async () => {
    const f = await openFight(generation);
    const attack = await f.hit(4);
    await f.run(f.card(attack).update({ "system.packed": { 1: "~b", 2: 7, 3: "{}", 4: "~99;" } }));
    await f.reload(f.gm);
    expect(f.card(attack).system.steps).toHaveLength(1);
    await f.undo(attack);
    expect(f.hp("Bandit 2")).toBe(10);
  });

  it("a combatant lists what it spent in each round, and a macro can replace the list", async () => {
    const f = await openFight(generation);
    const ana = () => f.combat.turns[0];
    const spent = () => plain(ana().system.spent).map(({ round, points }) => [round, points]);
    const first = await f.hit(1);
    await f.goTo(2, "Ana");
    await f.hit(1);
    expect(spent()).toEqual([
      [1, 1],
      [2, 1],
    ]);
    await f.undo(first);
    expect([f.ap("Ana"), spent()[0]]).toEqual([2, [1, 0]]);
    await f.run(ana().update({ "system.spent": [{ round: 1, points: 2 }] }));
    expect(f.ap("Ana")).toBe(3);
    await f.goTo(1, "Ana");
    expect(f.ap("Ana")).toBe(1);
  });
});
