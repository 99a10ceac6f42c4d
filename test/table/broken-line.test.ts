import { describe, expect, it } from "vitest";
import { record, tinyTable } from "./tiny-table.ts";

describe("a line that breaks on the practice table", () => {
  it("loses what the tab missed, and sends what it buffered", async () => {
    const { table, tabs, gm, owner, other, hero, run } = await tinyTable(14);
    const news = [];
    for (const event of ["disconnect", "connect"]) owner.game.socket.on(event, () => news.push(event));
    const comings = record(other, "userConnected");
    tabs[1].cut(1000);
    await run(hero.update({ "system.hp": 3 }));
    const own = owner.game.actors.get(hero.id);
    const renaming = own.update({ name: "Later" });
    await table.advance(500);
    expect([owner.game.socket.connected, hero.name]).toEqual([false, "Hero"]);
    await run(renaming);
    expect([gm.game.actors.get(hero.id).name, own.system.hp]).toEqual(["Later", 10]);
    expect([news, comings.map(([, isOn]) => isOn)]).toEqual([
      ["disconnect", "connect"],
      [false, true],
    ]);
  });

  it.each([
    [false, 1],
    [true, 10],
  ])("never answers a write in flight (lost on its way: %s)", async (loseSent, hp) => {
    const { table, other, hero } = await tinyTable(13);
    table.tap = (_message, client) => client.cut(100, { loseSent });
    await expect(table.run(hero.update({ "system.hp": 1 }))).rejects.toThrow(/never settles/);
    expect(other.game.actors.get(hero.id).system.hp).toBe(hp);
  });

  it("brings a page that reloads itself back with a new scope and the same session storage", async () => {
    const { table, tabs, owner, hero, run } = await tinyTable(14);
    owner.sessionStorage.setItem("kept", "yes");
    owner.game.socket.on("connect", () => owner.location.reload());
    tabs[1].cut(1000);
    await run(hero.update({ "system.hp": 3 }));
    await table.advance(2000);
    const { game, sessionStorage } = tabs[1].scope;
    expect([tabs[1].reloads, game.actors.get(hero.id).system.hp, sessionStorage.getItem("kept")]).toEqual([
      1,
      3,
      "yes",
    ]);
  });

  it("holds a sleeping tab's messages and timers until it wakes", async () => {
    const { table, tabs, owner, hero, run } = await tinyTable(14);
    const seen = [];
    owner.setTimeout(() => seen.push("timer"), 100);
    owner.Hooks.on("updateActor", () => seen.push("update"));
    tabs[1].sleep(5000);
    await run(hero.update({ "system.hp": 3 }));
    await table.advance(4000);
    expect(seen).toEqual([]);
    await table.advance(1000);
    expect(seen).toEqual(["update", "timer"]);
  });
});
