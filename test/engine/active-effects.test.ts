import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

describe.each(BOTH_GENERATIONS)("on v%i", (generation) => {
  it("a timed effect shows on its token, and stays out of Foundry's own expiry", async () => {
    const f = await openFight(generation);
    await f.send(f.player, f.use("Ana", "Ward", "Ana"));
    const [effect] = f.actor("Ana").effects.contents;
    expect([effect.isTemporary, effect.showIcon]).toEqual(generation === 13 ? [true, undefined] : [false, 2]);
  });

  it("an effect aimed at the action points left changes nothing and breaks nothing", async () => {
    const f = await openFight(generation);
    const key = "system.ap.value";
    const changes =
      generation === 13
        ? { changes: [{ key, mode: 2, value: "1" }] }
        : { system: { changes: [{ key, type: "add", value: 1, phase: "final" }] } };
    await f.run(f.actor("Ana").createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", ...changes }]));
    // Foundry sometimes prepares an actor again without resetting it.
    f.actor("Ana").prepareData();
    expect(f.ap("Ana")).toBe(3);
  });

  it("an effect aimed at hit points, a shield or mana does nothing, so a hit cannot raise what is stored", async () => {
    const f = await openFight(generation);
    const keys = ["system.hp.value", "system.hp.shield", "system.resources.mana.value"];
    const changes =
      generation === 13
        ? { changes: keys.map((key) => ({ key, mode: 2, value: "4" })) }
        : { system: { changes: keys.map((key) => ({ key, type: "add", value: 4 })) } };
    for (const name of ["Ana", "Bandit 1"]) {
      const actor = f.actor(name);
      await f.run(actor.update({ system: { hp: { value: 5, shield: 1 }, resources: { mana: { value: 1, max: 9 } } } }));
      await f.run(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Aid", ...changes }]));
      await f.send(f.gm, { do: "damage", targets: [f.id(name)], amount: 2, type: "fire" });
      const { system } = f.actor(name);
      for (const data of [system, system._source])
        expect(data).toMatchObject({ hp: { value: 4, shield: 0 }, resources: { mana: { value: 1 } } });
    }
  });
});
