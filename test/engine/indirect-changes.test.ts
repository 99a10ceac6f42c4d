import { describe, expect, it } from "vitest";
import { openFight } from "../referee/support.ts";
import { change, has, seat, setCondition, turn } from "./support.ts";

const loweringMax = (by) => ({
  name: "Curse",
  transfer: true,
  changes: [{ key: "system.hp.max", mode: 2, value: String(by) }],
});

describe("a change by a roundabout way", () => {
  it("keeps hit points within a maximum that a new item lowers", async () => {
    const f = await openFight(14);
    const [ring] = await f.run(
      f
        .actor("Ana")
        .createEmbeddedDocuments("Item", [
          { name: "Ring", type: "gear", system: { equipped: true }, effects: [loweringMax(-6)] },
        ]),
    );
    const a = [f.actor("Ana").system.hp.max, f.actor("Ana")._source.system.hp.value];
    await f.run(ring.delete());
    expect([a, f.hp("Ana")]).toEqual([[6, 6], 6]);
  });

  it("keeps a resource within a maximum that an effect lowers", async () => {
    const f = await openFight(13);
    await f.run(f.actor("Ana").update({ system: { resources: { mana: { value: 10, max: 10 } } } }));
    const fx = JSON.parse(JSON.stringify(loweringMax(-6)).replace("system.hp.max", "system.resources.mana.max"));
    const [e] = await f.run(f.actor("Ana").createEmbeddedDocuments("ActiveEffect", [fx]));
    const a = { ...f.actor("Ana").system.resources.mana };
    await f.run(e.delete());
    expect([a.max, a.value, f.actor("Ana").system.resources.mana.value]).toEqual([4, 4, 4]);
  });

  it("keeps a token at 0 Down when the sidebar's NPC is healed", async () => {
    const f = await openFight(14);
    await f.hit(4);
    const base = f.game.actors.getName("Traitor Captain");
    await f.run(base.update({ "system.hp.value": 0 }));
    await change(f, "damage", "Bandit 2", 6);
    await f.run(base.update({ "system.hp.value": 10 }));
    expect([f.hp("Bandit 2"), has(f, "Bandit 2", "down")]).toEqual([0, true]);
  });

  it("ends no condition when an initiative is mistyped and corrected", async () => {
    const f = await openFight(13);
    await f.goTo(1, "Bandit 3");
    await setCondition(f, "Bia", "stunned", 1);
    await f.goTo(2, "Ana");
    await f.run(seat(f, "Bandit 3").update({ initiative: 99 }));
    await f.run(seat(f, "Bandit 3").update({ initiative: 10 }));
    expect([turn(f), has(f, "Bia", "stunned")]).toEqual([[2, "Ana"], true]);
  });
});
