import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

describe.each(GENERATIONS)("writes that cross on v%i", (generation) => {
  it.each([100, 400, 700, 1000])("leave the turn with the next fighter, ended %i ms after an attack", async (delay) => {
    const f = await openFight(generation);
    f.table.latency = () => 300;
    const attack = f.api(f.player).send(f.use("Ana", "Sword", "Bandit 2"));
    await f.table.advance(delay);
    await f.run(Promise.all([attack, f.player.scope.game.combats.contents[0].nextTurn()]));
    expect([f.combat.combatant.name, f.ap("Ana")]).toEqual(["Bia", 2]);
  });

  async function hitAndType(f, delay, type) {
    await f.run(f.actor("Ana").update({ "system.hp.value": 10 }));
    f.table.latency = () => 300;
    const hit = f.api().damage({ targets: [f.id("Ana")], amount: 4 });
    await f.table.advance(delay);
    await f.run(Promise.all([hit, type(f.actor("Ana", f.player))]));
    await f.table.advance(3000);
    return f.hp("Ana");
  }

  it.each([0, 400, 700, 1100, 1300])("count a typed change %i ms after a hit began", async (delay) => {
    const heal = (ana) => ana.update({ "system.hp.value": ana.system.hp.value + 2 });
    expect(await hitAndType(await openFight(generation), delay, heal)).toBe(8);
  });

  it("count a difference typed in a token's bar", async () => {
    const heal = (ana) => ana.modifyTokenAttribute("hp", 2, true);
    expect(await hitAndType(await openFight(generation), 700, heal)).toBe(8);
  });

  it("count both of two differences typed quickly in a token's bar", async () => {
    const twice = (ana) => Promise.all([-1, -2].map((by) => ana.modifyTokenAttribute("hp", by, true)));
    expect(await hitAndType(await openFight(generation), 700, twice)).toBe(3);
  });

  it("take the second of two quickly typed values", async () => {
    const twice = (ana) => Promise.all([5, 7].map((value) => ana.update({ "system.hp.value": value })));
    expect(await hitAndType(await openFight(generation), 700, twice)).toBe(3);
  });

  it("count a change that was typed while the player's line was down", async () => {
    const f = await openFight(generation);
    f.player.cut(5000);
    await f.send(f.gm, { do: "damage", targets: [f.id("Ana")], amount: 4 });
    await f.run(f.actor("Ana", f.player).update({ "system.hp.value": 11 }));
    expect(f.hp("Ana")).toBe(7);
  });

  it("leave alone a token whose actor is edited, and an actor that is restored from a copy", async () => {
    const f = await openFight(generation);
    const copy = await f.run(f.actor("Ana").update({ "system.hp.value": 9 })).then((ana) => ana.toObject());
    await f.send(f.gm, { do: "damage", targets: ["Ana", "Bandit 2"].map(f.id), amount: 4 });
    await f.run(f.game.actors.getName("Traitor Captain").update({ "system.hp.value": 9 }));
    await f.run(f.actor("Ana").update({ system: copy.system, flags: copy.flags }));
    expect([f.hp("Ana"), f.hp("Bandit 2")]).toEqual([9, 6]);
  });
});
