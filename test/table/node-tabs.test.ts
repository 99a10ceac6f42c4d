import { describe, expect, it } from "vitest";
import { record, tinyTable } from "./tiny-table.ts";

describe("the practice table in Node", () => {
  it("relays the socket to every other tab with the sender's id, and can repeat a message", async () => {
    const { table, tabs, gm } = await tinyTable(14);
    const heard = [];
    const all = [...tabs, await table.join("Narrator")];
    all.forEach((tab, index) => tab.scope.game.socket.on("system.tiny", (...args) => heard.push([index, ...args])));
    gm.game.socket.emit("system.tiny", "hi");
    await table.settle();
    expect(heard).toEqual([1, 2, 3].map((index) => [index, "hi", tabs[0].userId]));
    table.tap = () => "repeat";
    gm.game.socket.emit("system.tiny", "again");
    await table.settle();
    expect(heard).toHaveLength(9);
  });

  it("counts a user as active until their last tab closes", async () => {
    const { table, tabs, other } = await tinyTable(13);
    const second = await table.join("Narrator");
    const comings = record(other, "userConnected");
    tabs[0].drop();
    await table.settle();
    expect([other.game.users.activeGM.name, comings.length]).toEqual(["Narrator", 0]);
    second.drop();
    await table.settle();
    expect([other.game.users.activeGM, comings[0][1]]).toEqual([null, false]);
  });

  it.each([
    ["drop-before", 10],
    ["drop-after", 1],
  ])("%s silences the tab", async (verdict, hp) => {
    const { table, gm, other, hero } = await tinyTable(13);
    let rang = false;
    gm.setTimeout(() => (rang = true), 50);
    table.tap = () => verdict;
    await expect(table.run(hero.update({ "system.hp": 1 }))).rejects.toThrow(/never settles/);
    await table.advance(100);
    expect([other.game.actors.get(hero.id).system.hp, rang]).toEqual([hp, false]);
  });

  it("keeps order under jitter, keeps virtual time and counts sequential round trips", async () => {
    const { table, gm, hero, run } = await tinyTable(14);
    const delays = [90, 5, 40];
    table.latency = () => delays.pop() ?? 1;
    table.resetTraffic();
    await run(
      Promise.all([1, 2, 3].map((hp) => hero.update({ "system.hp": hp }))).then(() => hero.update({ name: "Last" })),
    );
    expect([hero.system.hp, table.traffic]).toEqual([3, { messages: 4, writes: 4, roundTrips: 2 }]);
    const before = gm.Date.now();
    await table.run(new Promise((resolve) => gm.setTimeout(resolve, 60_000)));
    expect(new gm.Date().getTime() - before).toBe(60_000);
  });

  it("checks fixed dice, and rolls the same stream for the same seed", async () => {
    const [first, second] = [await tinyTable(13), await tinyTable(13)];
    const total = async ({ gm }, formula) => (await new gm.Roll(formula).evaluate()).total;
    expect(await total(first, "9d1000")).toBe(await total(second, "9d1000"));
    const { dice } = first.tabs[0];
    dice.strict = true;
    dice.push("d8:5");
    await expect(total(first, "d6")).rejects.toThrow(/next fixed die is d8:5/);
    expect([await total(first, "d8"), dice.left]).toEqual([5, []]);
    await expect(total(first, "d8")).rejects.toThrow(/no fixed die is left/);
  });
});
