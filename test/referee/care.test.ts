import { describe, expect, it, vi } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

describe.each(GENERATIONS)("on v%i", (generation) => {
  const setPrivate = ({ scope: { game } }) =>
    generation === 14
      ? game.settings.set("core", "messageMode", "gm")
      : game.settings.set("core", "rollMode", "gmroll");

  it("the referee's dice are never offered for typing in", async () => {
    const f = await openFight(generation);
    const evaluate = vi.spyOn(f.gm.scope.Roll.prototype, "evaluate");
    await f.hit();
    expect(evaluate.mock.calls.map(([options]) => options?.allowInteractive)).toEqual([false]);
  });

  it("a write that does not arrive is sent again, and the others are not", async () => {
    const f = await openFight(generation);
    f.gm.scope.Hooks.once("preUpdateActor", () => false);
    await f.hit(4);
    expect([f.hp("Bandit 2"), f.ap("Ana")]).toEqual([6, 2]);
  });

  it("a hidden target's Defend shows neither in a player's log nor among the dice", async () => {
    const f = await openFight(generation);
    await f.run(f.token("Bandit 1").update({ hidden: true }));
    await f.run(f.actor("Bandit 1").update({ system: { reaction: "always" } }));
    f.dice("d6:3", "d6:6");
    const result = await f.send(f.gm, f.use("Ana", "Blast", "Bandit 1", "Bandit 2"));
    expect(f.api(f.gm).log({ rolls: true, full: true })).toContain("Bandit 1 Defends");
    expect(f.api(f.player).log({ rolls: true })).toContain("Bandit 2 takes 3 damage");
    expect(f.api(f.player).log({ rolls: true })).not.toMatch(/Defend|Someone|Bandit 1/);
    expect(f.card(result).rolls).toHaveLength(1);
  });

  it.each([
    ["drop-before", [5, 9], 3],
    ["drop-after", [4, 9], 2],
  ])(
    "a step whose only narrator leaves (%s its card) is either charged or taken back",
    async (verdict, cell, points) => {
      const f = await openFight(generation);
      await f.goTo(1, "Bia");
      f.table.tap = ({ kind }, client) => (client === f.gm && kind === "write" ? verdict : undefined);
      await f.run(f.walk(f.other, "Bia", 4, 9));
      f.table.tap = undefined;
      await f.join("Narrator");
      expect([f.cell("Bia"), f.ap("Bia")]).toEqual([cell, points]);
      expect(f.other.notifications.some(({ message }) => message.includes("No narrator"))).toBe(points === 3);
    },
  );

  it("a name in a notice stays text", async () => {
    const f = await openFight(generation);
    await f.run(f.item("Ana", "Blast").update({ name: "<b>Blast</b>", system: { formula: "1d6 +" } }));
    await f.send(f.player, f.use("Ana", "<b>Blast</b>", "Bandit 2"));
    expect(f.player.notifications.at(-1).message).toContain("&lt;b&gt;Blast&lt;/b&gt;");
  });

  it("that a private attack waits is known only to its readers and its target", async () => {
    const f = await openFight(generation);
    await f.run(setPrivate(f.gm));
    await f.threaten();
    expect([f.gm, f.player, f.other].map((client) => f.api(client).waiting().length)).toEqual([1, 1, 0]);
  });

  it("players see odds against an NPC only when the world shows them", async () => {
    const f = await openFight(generation);
    const odds = () => f.api(f.player).odds(f.use("Ana", "Sword", "Bandit 2"));
    expect(odds()).toEqual({ reason: "narrator-only" });
    await f.set("showOdds", true);
    expect(odds().mean).toBeCloseTo(3.5);
  });
});
