// Undo and Adjust leave alone what has happened since.
import { describe, expect, it } from "vitest";
import { currentEvents } from "../../src/rules/core/current-events.ts";
import { GENERATIONS, openFight } from "../referee/support.ts";

const FREE = { ruling: { overrule: true } };
const change = (f, name, who, amount) => f.send(f.gm, { do: name, targets: [f.id(who)], amount });
const adjust = (f, { card }, fields) => f.send(f.gm, { do: "adjust", card, ...fields });

function trip(f, die) {
  f.dice(`d6:${die}`);
  return f.send(f.gm, { do: "feint", by: f.id("Ana"), with: "trip", targets: [f.id("Bandit 2")], ...FREE });
}

describe.each(GENERATIONS)("a correction on v%i", (generation) => {
  it("leaves a later Trip, a later shot and a later initiative as they are", async () => {
    const f = await openFight(generation);
    const first = await trip(f, 6);
    await f.send(f.gm, { do: "stand", by: f.id("Bandit 2"), ...FREE });
    await trip(f, 6);
    await f.undo(first);
    expect(f.actor("Bandit 2").statuses.has("prone")).toBe(true);

    const shoot = () => f.send(f.gm, { ...f.use("Ana", "Bow", "Bandit 1"), ...FREE });
    const shot = await shoot();
    await f.send(f.gm, { do: "reload", by: f.id("Ana"), item: f.item("Ana", "Bow").id, ...FREE });
    await shoot();
    await f.undo(shot);
    expect(f.item("Ana", "Bow").system.loaded).toBe(false);

    await f.set("ruleset", "combined");
    const [seat] = f.combat.turns;
    f.dice("d6:2", "d6:5");
    const rolls = [
      await f.send(f.gm, { do: "initiative", targets: [seat.uuid] }),
      await f.send(f.gm, { do: "initiative", targets: [seat.uuid] }),
    ];
    await f.undo(rolls[0]);
    expect(seat.initiative).toBe(6);
    await f.undo(rolls[1]);
    expect(seat.initiative).toBe(50);
  });

  it("does not bring back an effect whose own card is undone", async () => {
    const f = await openFight(generation);
    const ward = await f.send(f.player, f.use("Ana", "Ward"));
    const rest = await f.send(f.gm, { do: "rest", targets: [f.id("Ana")] });
    await f.undo(ward);
    await f.undo(rest);
    expect(f.actor("Ana").effects.size).toBe(0);
  });

  it("works from the maximum as it is now, and says what that swallowed", async () => {
    const f = await openFight(generation);
    const hit = await change(f, "damage", "Ana", 2);
    await f.run(f.actor("Ana").update({ "system.hp.max": 6 }));
    await adjust(f, hit, { amount: 1 });
    expect([f.hp("Ana"), f.events(hit, "limit")[0].swallowed]).toEqual([6, 1]);
  });

  it("gives the same hit points when it is taken back, though 0 or the maximum was in the way", async () => {
    const f = await openFight(generation);
    const first = await change(f, "damage", "Ana", 3);
    await change(f, "damage", "Ana", 9);
    for (const amount of [8, 3]) await adjust(f, first, { amount });
    const [hit, healing] = [await change(f, "damage", "Bia", 5), await change(f, "heal", "Bia", 5)];
    await f.undo(hit);
    await f.undo(healing);
    expect([f.hp("Ana"), f.hp("Bia")]).toEqual([0, 12]);
  });

  it("leaves one current modifier, and a roll that explains the outcome", async () => {
    const f = await openFight(generation);
    const feint = await trip(f, 2);
    for (const modifier of [2, 0, 2]) await adjust(f, feint, { modifier });
    const events = currentEvents(structuredClone(f.card(feint).system.events));
    const ofType = (type) => events.filter((event) => event.type === type);
    expect([ofType("adjusted"), ofType("check"), ofType("outcome")]).toMatchObject([
      [{ modifier: 2 }],
      [{ passed: true, roll: { total: 4 } }],
      [{ total: 4 }],
    ]);
    expect(f.actor("Bandit 2").effects.size).toBe(1);
  });

  it("goes through a hit's resistance and shield again, and takes a life drain along", async () => {
    const f = await openFight(generation);
    const drain = { on: "hit", do: "heal", who: "self", formula: "DMG" };
    await f.run(f.actor("Ana").update({ system: { rules: [drain], hp: { value: 1 } } }));
    await f.run(
      f.actor("Bandit 2").update({ system: { rules: [{ do: "resist", type: "any", by: "half" }], hp: { shield: 2 } } }),
    );
    const state = () => [f.hp("Bandit 2"), f.actor("Bandit 2").system.hp.shield, f.hp("Ana")];
    const hit = await f.hit(2);
    expect(state()).toEqual([10, 1, 1]);
    await adjust(f, hit, { modifier: 8 });
    expect(state()).toEqual([7, 0, 4]);
    await f.undo(hit);
    expect(state()).toEqual([10, 2, 1]);
  });
});
