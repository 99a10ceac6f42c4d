import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";
import { windowOf } from "./window-support.ts";

const award = (f, amount) => f.send(f.gm, { do: "experience", targets: [f.id("Ana")], amount });
const growthOf = (f) => windowOf(f, f.player, (api) => api.openAdvancement(f.actor("Ana", f.player)));

describe.each(GENERATIONS)("on v%i", (generation) => {
  it("a granted spell's button gives its mana, and then goes", async () => {
    const f = await openFight(generation, { start: false });
    const spell = await f.run(f.gm.scope.Item.create({ name: "Hex", type: "spell", system: { spends: { mana: 3 } } }));
    const grants = [{ level: 2, uuid: spell.uuid, name: "Hex" }];
    await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [{ name: "Witch", type: "class", system: { grants } }]));
    await award(f, 10);
    const growth = await growthOf(f);
    const [row] = (await growth.view()).items;
    expect(row.supply).toMatch(/mana/i);
    await growth.click("supply", { item: row.id });
    expect(f.actor("Ana").system.resources.mana).toMatchObject({ value: 10, max: 10 });
    expect((await growth.view()).items).toMatchObject([{ name: "Hex", supply: "" }]);
  });

  it("a placed point comes back when its attribute reaches the cap meanwhile", async () => {
    const f = await openFight(generation, { start: false });
    await f.run(f.actor("Ana").update({ system: { budgeted: true, attributes: { h: 4, f: 1, v: 1, i: 1, m: 1 } } }));
    const growth = await growthOf(f);
    await growth.click("step", { letter: "h", by: "1" });
    await f.run(f.actor("Ana").update({ "system.attributes.h": 5 }));
    expect((await growth.view()).attributes[0]).toMatchObject({ letter: "h", value: 5, mayLower: false });
  });

  it.each([true, false])("a placed point goes with its level, when the budget's switch is %s", async (budgeted) => {
    const f = await openFight(generation, { start: false });
    await f.run(f.actor("Ana").update({ system: { budgeted, attributes: { h: 2, f: 4, v: 2, i: 2, m: 2 } } }));
    const card = await award(f, 10);
    const growth = await growthOf(f);
    await growth.click("step", { letter: "h", by: "1" });
    expect((await growth.view()).attributes).toContainEqual(expect.objectContaining({ letter: "h", value: 3 }));
    await f.undo(card);
    await growth.view();
    await growth.submit();
    expect(f.actor("Ana").system.attributes.h).toBe(2);
  });
});
