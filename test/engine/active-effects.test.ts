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
});
