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

describe.each(GENERATIONS)("Adjust and the rules that follow a hit, on v%i", (generation) => {
  const IF_HARMED = { on: "hit", if: [{ attack: "damaging" }], who: "other" };
  const POISON = { ...IF_HARMED, do: "apply", condition: "poisoned", rounds: 2 };
  const isPoisoned = (f) => f.actor("Bandit 2").statuses.has("poisoned");
  const log = (f, client = f.gm) => f.api(client).log({ combat: f.combat.id, rolls: true, full: true });
  async function fightWith(...rules) {
    const f = await openFight(generation);
    await f.run(f.actor("Ana").update({ system: { rules, resources: { mana: { value: 0, max: 9 } } } }));
    return f;
  }

  it("takes back a condition, a shield and mana with the damage, and gives them again", async () => {
    const gain = { on: "hit", who: "self", formula: "DMG" };
    const f = await fightWith(POISON, { ...gain, do: "shield" }, { ...gain, do: "resource", key: "mana" });
    const state = () => [isPoisoned(f), f.actor("Ana").system.hp.shield, f.actor("Ana").system.resources.mana.value];
    const hit = await f.hit(4);
    await adjust(f, hit, { amount: 0 });
    expect(state()).toEqual([false, 0, 0]);
    expect(log(f)).not.toMatch(/Poisoned|Ana: (Mana|Shield)/);
    await adjust(f, hit, { amount: 2 });
    expect(state()).toEqual([true, 2, 2]);
    expect(log(f).match(/(Bandit 2: Poisoned|Ana: (Mana|Shield) \S+)/g)).toEqual([
      "Bandit 2: Poisoned",
      "Ana: Shield +2",
      "Ana: Mana +2",
    ]);
    await f.undo(hit);
    expect(state()).toEqual([false, 0, 0]);
  });

  it("leaves a later cure alone, and undoing the cure brings back no poison that was adjusted away", async () => {
    const f = await fightWith(POISON);
    const hit = await f.hit(4);
    const cure = await f.send(f.gm, {
      do: "condition",
      targets: [f.id("Bandit 2")],
      condition: "poisoned",
      active: false,
    });
    for (const amount of [0, 3, 0]) {
      await adjust(f, hit, { amount });
      expect(isPoisoned(f)).toBe(false);
    }
    await f.undo(cure);
    expect(isPoisoned(f)).toBe(false);
  });

  it("leaves mana that has since been spent, or refilled by a rest", async () => {
    const f = await fightWith({ on: "hit", who: "self", do: "resource", key: "mana", formula: "DMG" });
    const mana = () => f.actor("Ana").system.resources.mana.value;
    await f.run(f.item("Ana", "Ward").update({ system: { spends: { mana: 3 } } }));
    const hit = await f.hit(4);
    await f.send(f.gm, { ...f.use("Ana", "Ward"), ...FREE });
    await adjust(f, hit, { amount: 6 });
    expect(mana()).toBe(3);
    await f.send(f.gm, { do: "rest", targets: [f.id("Ana")] });
    await adjust(f, hit, { amount: 0 });
    expect(mana()).toBe(9);
    await f.undo(hit);
    expect(mana()).toBe(9);
  });

  it("runs a rule that is now due, with its rounds counted from the hit", async () => {
    const f = await fightWith(POISON, { ...IF_HARMED, do: "damage", formula: "DMG + 1" });
    f.dice("d6:1");
    const hit = await f.send(f.gm, { ...f.use("Ana", "Sword", "Bandit 2"), modifier: -9 });
    await f.goTo(2, "Ana");
    await adjust(f, hit, { amount: 2 });
    expect([isPoisoned(f), f.hp("Bandit 2")]).toEqual([true, 5]);
    await adjust(f, hit, { amount: 1 });
    expect(f.hp("Bandit 2")).toBe(7);
    await f.goTo(3, "Ana");
    expect(isPoisoned(f)).toBe(false);
    await f.undo(hit);
    expect(f.hp("Bandit 2")).toBe(10);
  });

  it("rolls nothing for a rule that is now due, and says so", async () => {
    const f = await fightWith({ ...POISON, save: { test: "v", difficulty: 30 } });
    f.dice("d6:1");
    const hit = await f.send(f.gm, { ...f.use("Ana", "Sword", "Bandit 2"), modifier: -9 });
    await adjust(f, hit, { amount: 2 });
    expect([isPoisoned(f), f.events(hit, "check")]).toEqual([false, []]);
    expect(log(f)).toContain("Bandit 2: this rule now applies, but Adjust rolls no dice");
    await adjust(f, hit, { amount: 0 });
    expect(log(f)).not.toContain("now applies");
  });

  it("takes back a counter-attack that the damage set off, and restores it with its dice", async () => {
    const f = await fightWith();
    await f.run(f.actor("Ana").update({ system: { reaction: "never" } }));
    await f.run(f.actor("Bandit 2").update({ system: { rules: [{ ...IF_HARMED, on: "hurt", do: "strike" }] } }));
    f.dice("d6:3", "d6:3");
    const hit = await f.send(f.gm, f.use("Ana", "Sword", "Bandit 2"));
    const struck = f.hp("Ana");
    expect(struck).toBeLessThan(12);
    await adjust(f, hit, { amount: 0 });
    expect(f.hp("Ana")).toBe(12);
    expect(log(f)).not.toContain("Bandit 2 strikes");
    await adjust(f, hit, { amount: 1 });
    expect(f.hp("Ana")).toBe(struck);
    expect(log(f)).toContain("Bandit 2 strikes");
  });

  it("adds up a rule's old dice with the new damage, and keeps the piercing line", async () => {
    const f = await fightWith({ on: "hit", do: "heal", who: "self", formula: "1d4 + DMG" }, { do: "pierce", by: 1 });
    await f.run(f.actor("Bandit 2").update({ system: { bonuses: { defense: 2 } } }));
    f.dice("d6:4", "d4:2");
    const hit = await f.send(f.gm, f.use("Ana", "Sword", "Bandit 2"));
    await adjust(f, hit, { amount: 7 });
    expect(log(f)).toMatch(/1d4 \+ 7.* 9$/m);
    expect(log(f)).toMatch(/pierce/i);
  });
});
