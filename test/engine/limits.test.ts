// Limits hold by every route.
import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

const adding = (key, value) => ({ name: "Boon", changes: [{ key, mode: 2, value: String(value) }] });

describe.each(BOTH_GENERATIONS)("a limit on v%i", (generation) => {
  it("brings nothing back when a maximum is lowered and raised again", async () => {
    const f = await openFight(generation);
    const [ana, blast] = [f.actor("Ana"), f.item("Ana", "Blast")];
    await f.run(ana.update({ system: { hp: { value: 40, max: 50 }, resources: { mana: { value: 9, max: 9 } } } }));
    for (const max of [1, 55]) {
      await f.run(ana.update({ "system.hp.max": max, "system.resources.mana.max": max }));
      await f.run(blast.update({ "system.uses.max": max }));
    }
    expect([f.hp("Ana"), ana.system.resources.mana.value, blast.system.uses.value]).toEqual([1, 1, 1]);
    await f.run(ana.update({ "system.hp.value": 99 }));
    expect(ana._source.system.hp.value).toBe(55);
  });

  it("holds when the maximum falls with an effect, or with a token's base actor", async () => {
    const f = await openFight(generation);
    const [boon] = await f.run(f.actor("Ana").createEmbeddedDocuments("ActiveEffect", [adding("system.hp.max", 8)]));
    await f.run(f.actor("Ana").update({ "system.hp.value": 20 }));
    expect(f.hp("Ana")).toBe(20);
    for (const disabled of [true, false]) await f.run(boon.update({ disabled }));
    await f.hit(1);
    for (const max of [3, 10]) await f.run(f.game.actors.getName("Traitor Captain").update({ "system.hp.max": max }));
    expect([f.hp("Ana"), f.hp("Bandit 2")]).toEqual([12, 3]);
  });

  it("takes the effects of gear away with the last of it", async () => {
    const f = await openFight(generation);
    const charm = {
      name: "Charm",
      type: "gear",
      effects: [{ ...adding("system.bonuses.defense", 3), transfer: true }],
    };
    const [item] = await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [charm]));
    expect(f.actor("Ana").system.bonuses.defense).toBe(3);
    await f.run(item.update({ "system.quantity": 0 }));
    expect(f.actor("Ana").system.bonuses.defense).toBe(0);
  });

  it("keeps a weapon that a macro adds in a fight out of the hand", async () => {
    const f = await openFight(generation);
    const add = async () =>
      (await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [{ name: "Axe", type: "weapon" }])))[0];
    const during = await add();
    await f.run(f.combat.delete());
    expect([during.system.equipped, (await add()).system.equipped]).toEqual([false, true]);
  });

  it("refuses a faulty rule with its cause, and keeps one of an unknown kind", async () => {
    const f = await openFight(generation);
    const sword = f.item("Ana", "Sword");
    const good = { do: "pierce", by: 1 };
    for (const [rules, cause] of [
      [[good, { on: "hit", do: "damage", formula: "1d6 +" }], /Rule 2.*formula/],
      [[{ do: "bonus", to: "luck", value: 1 }], /Rule 1.*“to”/],
      [[{ ...good, if: Array(9).fill({ attack: "melee" }) }], /8 tests/],
      [Array(51).fill(good), /50 rules/],
    ]) {
      await f.run(sword.update({ system: { rules } }));
      expect([sword.system.rules.length, f.gm.notifications.at(-1).message]).toEqual([0, expect.stringMatching(cause)]);
    }
    await f.run(sword.update({ system: { rules: [{ on: "hit", do: "teleport" }, good] } }));
    expect([sword.system.rules.length, (await f.hit(4)).ok, f.hp("Bandit 2")]).toEqual([2, true, 6]);
  });
});
