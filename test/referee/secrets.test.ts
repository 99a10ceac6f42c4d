import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "./support.ts";

describe.each(BOTH_GENERATIONS)("what a player may know on v%i", (generation) => {
  const setPrivate = ({ scope: { game } }) =>
    generation === 14
      ? game.settings.set("core", "messageMode", "gm")
      : game.settings.set("core", "rollMode", "gmroll");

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
