import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

describe.each(GENERATIONS)("Undo and Adjust on v%i", (generation) => {
  it("hits and restores one of three unlinked tokens, and never their base actor", async () => {
    const f = await openFight(generation);
    const base = () => f.game.actors.getName("Traitor Captain").toObject();
    const [before, all] = [base(), () => [1, 2, 3].map((number) => f.hp(`Bandit ${number}`))];
    const attack = await f.hit();
    expect([all(), base()]).toEqual([[10, 6, 10], before]);
    await f.undo(attack);
    expect([all(), base()]).toEqual([[10, 10, 10], before]);
    expect((await f.undo(attack)).reason).toBe("undone");
  });

  it("gives back only the hit points that were lost, and lifts Down", async () => {
    const f = await openFight(generation);
    await f.run(f.actor("Bandit 2").update({ "system.hp.value": 3 }));
    const attack = await f.hit(6);
    const state = () => [f.hp("Bandit 2"), [...f.actor("Bandit 2").statuses], f.token("Bandit 2").combatant.isDefeated];
    expect(state()).toEqual([0, ["down"], true]);
    await f.run(f.actor("Bandit 2").toggleStatusEffect("prone"));
    await f.undo(attack);
    expect(state()).toEqual([3, ["prone"], false]);
  });

  it("works after a reload and in a later round, and leaves later changes alone", async () => {
    const f = await openFight(generation);
    const first = await f.hit(4);
    await f.goTo(2, "Ana");
    await f.hit(2);
    await f.reload(f.gm);
    await f.undo(first);
    expect([f.hp("Bandit 2"), f.ap("Ana")]).toEqual([8, 2]);
    await f.goTo(1, "Ana");
    expect(f.ap("Ana")).toBe(3);
  });

  it("takes back loading, and an attack that still waits", async () => {
    const f = await openFight(generation);
    const shot = await f.send(f.player, f.use("Ana", "Bow", "Bia"));
    const state = () => [f.item("Ana", "Bow").system.loaded, f.api(f.other).waiting().length, f.hp("Bia")];
    expect(state()).toEqual([false, 1, 12]);
    await f.undo(shot);
    expect(state()).toEqual([true, 0, 12]);
  });

  it("never heals by negative damage, nor harms by its Undo", async () => {
    const f = await openFight(generation);
    await f.run(f.actor("Bandit 2").update({ "system.hp.value": 5, "system.bonuses.defense": 2 }));
    await f.run(f.item("Ana", "Blast").update({ "system.formula": "1d4-3" }));
    f.dice("d4:1", "d6:1");
    for (const item of ["Blast", "Sword"]) {
      const attack = await f.send(f.player, f.use("Ana", item, "Bandit 2"));
      expect([attack.ok, f.hp("Bandit 2")]).toEqual([true, 5]);
      await f.undo(attack);
      expect(f.hp("Bandit 2")).toBe(5);
    }
  });

  it("lets a player undo her own latest action only, and only by the world option", async () => {
    const f = await openFight(generation);
    const attack = await f.hit();
    await f.place("Ana", 2, 2);
    const hide = await f.send(f.player, { do: "hide", by: f.id("Ana") });
    expect((await f.undo(hide, f.player)).reason).toBe("narrator-only");
    await f.set("playerUndo", true);
    expect((await f.undo(attack, f.player)).reason).toBe("not-latest");
    expect((await f.undo(hide, f.other)).reason).toBe("not-latest");
    await f.undo(hide, f.player);
    expect([f.actor("Ana").statuses.size, f.ap("Ana"), f.hp("Bandit 2")]).toEqual([0, 2, 6]);
  });

  it("adjusts a modifier and the damage with the same dice, later and after a reload, and undoes it all", async () => {
    const f = await openFight(generation);
    const attack = await f.hit(4);
    const adjust = (change) => f.send(f.gm, { do: "adjust", card: attack.card, ...change });
    await f.send(f.gm, { do: "damage", targets: [f.id("Bandit 2")], amount: 1 });
    await f.goTo(3, "Bia");
    await f.reload(f.gm);
    const hp = [];
    for (const change of [{ modifier: 2 }, { modifier: 2 }, { modifier: -1 }, { amount: 7 }]) {
      await adjust(change);
      hp.push(f.hp("Bandit 2"));
    }
    expect([hp, f.card(attack).rolls.map(({ total }) => total)]).toEqual([[3, 3, 6, 2], [4]]);
    await f.undo(attack);
    expect([f.hp("Bandit 2"), (await adjust({ amount: 1 })).reason]).toEqual([9, "undone"]);
  });

  it("does not adjust a card while its attack waits", async () => {
    const f = await openFight(generation);
    const { card } = await f.threaten();
    expect((await f.send(f.gm, { do: "adjust", card, modifier: 1 })).reason).toBe("cannot-adjust");
  });
});
