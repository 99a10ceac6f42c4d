import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

describe.each(GENERATIONS)("on v%i", (generation) => {
  const order = (fight) => fight.combat.turns.map(({ name }) => name).join();
  const row = (fight, name) => fight.combat.combatants.getName(name);
  const setGrouped = (fight) => fight.run(fight.combat.setFlag("embate", "grouped", true));
  const rollers = (card) => card.system.events.flatMap(({ roll }) => (roll ? [roll.purpose] : []));

  async function onBoard(request) {
    const fight = await openFight(generation, { ruleset: "combined", start: false });
    await fight.run(fight.combat.delete());
    fight.npc = fight.game.actors.getName("Traitor Captain");
    await fight.run(fight.npc.update({ "prototypeToken.name": "Rat" }));
    const actors = [fight.actor("Ana"), { actor: fight.npc, count: 3 }];
    await fight.run(fight.api().startFight({ actors, ...request }));
    return fight;
  }

  describe("copies that share an initiative", () => {
    it("roll once on a map, and Undo takes the roll back", async () => {
      const fight = await openFight(generation, { ruleset: "combined", start: false });
      await setGrouped(fight);
      fight.dice("d6:4");
      await fight.run(fight.combat.rollInitiative([row(fight, "Bandit 3").id]));
      expect(order(fight)).toMatch(/^Bandit 1,Bandit 2,Bandit 3/);
      expect(rollers(fight.cards[0])).toEqual(["initiative"]);
      expect(fight.combat.turns.map(({ initiative }) => initiative)).toEqual([5, 5, 5, null, null]);
      await fight.undo({ card: fight.cards[0].id });
      expect(fight.combat.turns.map(({ system }) => system.rank)).toEqual(Array(5).fill(null));
    });

    it("roll apart unless the fight asks for it", async () => {
      const fight = await onBoard();
      await fight.run(fight.combat.startCombat());
      expect(rollers(fight.cards[0]).filter((purpose) => purpose === "initiative")).toHaveLength(4);
    });

    it("take a latecomer of their side in, with no roll", async () => {
      const fight = await onBoard({ grouped: true });
      await fight.run(row(fight, "Ana").update({ initiative: 1 }));
      fight.dice("d6:6");
      await fight.run(fight.combat.startCombat());
      const join = (more) => fight.run(fight.api().startFight({ actors: [fight.npc], combat: fight.combat, ...more }));
      await join({ place: "2c" });
      expect(rollers(fight.cards.at(-1))).toEqual([]);
      fight.dice("d6:2");
      await join({ side: "party", place: "out" });
      expect(order(fight)).toBe("Rat 1,Rat 2,Rat 3,Rat 4,Rat 5,Ana");
      const seats = ["Rat 4", "Rat 5"].map((name) => row(fight, name));
      expect(seats.map(({ initiative, system }) => [initiative, system.currentSide, system.currentPlace])).toEqual([
        [7, "enemy", "2c"],
        [3, "party", "out"],
      ]);
    });

    it("all move to a typed number, and nobody who is given the same comes between them", async () => {
      const fight = await onBoard({ grouped: true });
      await fight.run(row(fight, "Ana").update({ initiative: 9 }));
      fight.dice("d6:1");
      await fight.run(fight.combat.startCombat());
      await fight.run(row(fight, "Rat 2").update({ initiative: 12 }));
      expect([order(fight), fight.combat.combatant.name]).toEqual(["Rat 1,Rat 2,Rat 3,Ana", "Ana"]);
      await fight.run(row(fight, "Ana").update({ initiative: 12 }));
      expect(order(fight)).toContain("Rat 1,Rat 2,Rat 3");
      await fight.run(row(fight, "Rat 1").update({ initiative: null }));
      expect(fight.combat.turns.map(({ initiative }) => initiative)).toEqual([12, null, null, null]);
    });
  });

  it("gathers copies in the middle of a round, and none loses its turn", async () => {
    const fight = await openFight(generation);
    await fight.run(row(fight, "Bandit 1").update({ initiative: 45 }));
    await fight.goTo(1, "Bia");
    await setGrouped(fight);
    expect([order(fight), fight.combat.combatant.name]).toEqual(["Ana,Bia,Bandit 1,Bandit 2,Bandit 3", "Bia"]);
    expect(fight.combat.turns.map(({ initiative }) => initiative)).toEqual([50, 40, 20, 20, 20]);
  });

  it("tells a group as one line, without its hidden members", async () => {
    const fight = await onBoard({ grouped: true });
    await fight.run(row(fight, "Rat 1").update({ hidden: true }));
    await fight.run(fight.combat.startCombat());
    const log = fight.api(fight.player).log({ combat: fight.combat.id, full: true });
    expect(log).toContain("Rat ×2");
    expect(log).not.toContain("Rat 1");
  });

  it("plays a whole group before it waits for a player's Defend", async () => {
    const fight = await onBoard({ grouped: true, place: "1a" });
    await fight.set("ruleset", "tactical");
    await fight.run(fight.actor("Ana").update({ "system.hp": { value: 99, max: 99 } }));
    for (const [name, initiative] of Object.entries({ "Rat 1": 9, Ana: 5 }))
      await fight.run(row(fight, name).update({ initiative }));
    await fight.run(fight.combat.startCombat());
    expect(await fight.run(fight.api().playNpcTurns(fight.combat))).toMatchObject({ ok: true, turns: 3 });
    const attackers = fight
      .api(fight.player)
      .waiting()
      .map(({ attacker }) => attacker);
    expect(new Set(attackers).size).toBe(3);
  });

  it("tells an area's name on cards and in the log, also after the fight", async () => {
    const fight = await openFight(generation);
    const { id } = fight.combat;
    await fight.run(fight.combat.update({ flags: { embate: { board: true, areaNames: { 1: "{who} Mill", 2: 7 } } } }));
    await fight.send(fight.player, { do: "move", by: fight.id("Ana"), to: "1c" });
    const log = () => fight.api(fight.other).log({ combat: id, full: true });
    expect(log()).toContain("at {who} Mill (1b)");
    await fight.run(fight.combat.delete());
    expect(log()).toContain("{who} Mill (1a) → {who} Mill (1c)");
  });

  it("refuses a side or a place that there is not, and makes no copies", async () => {
    const fight = await onBoard();
    const count = fight.game.actors.size;
    for (const bad of [{ side: "heroes" }, { place: "13a" }, { place: "1z" }, { place: 2 }])
      expect(await fight.run(fight.api().startFight({ actors: [fight.npc], combat: fight.combat, ...bad }))).toBeNull();
    expect(fight.game.actors.size).toBe(count);
  });
});
