import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "./support.ts";

const warded = (actor) => actor.system.bonuses.defense === 2;

async function timeline(f, actor, moments) {
  const seen = [];
  for (const [round, name] of moments) {
    await f.goTo(round, name);
    seen.push(warded(actor));
  }
  return seen;
}

describe.each(BOTH_GENERATIONS)("a timed effect on v%i", (generation) => {
  const outsider = (f) =>
    f.run(
      f.gm.scope.Actor.implementation.create({
        name: "Monk",
        type: "character",
        items: [f.item("Ana", "Ward").toObject()],
      }),
    );

  it.each(["Ana", "Bandit 1"])("on %s ends as its user's turn begins, and comes back on a rewind", async (bearer) => {
    const f = await openFight(generation);
    await f.join("Assistant");
    await f.goTo(1, "Bia");
    await f.send(f.other, f.use("Bia", "Ward", bearer));
    const moments = [
      [2, "Bia"],
      [3, "Ana"],
      [3, "Bia"],
      [3, "Ana"],
      [4, "Ana"],
      [2, "Ana"],
    ];
    expect(await timeline(f, f.actor(bearer), moments)).toEqual([true, true, false, true, false, true]);
    expect(f.actor(bearer).effects.size).toBe(1);
  });

  it("goes with Undo, and with the end of its fight", async () => {
    const f = await openFight(generation);
    await f.undo(await f.send(f.player, f.use("Ana", "Ward", "Bia")));
    expect(f.actor("Bia").effects.size).toBe(0);
    await f.send(f.player, f.use("Ana", "Ward", "Bandit 1"));
    expect(warded(f.actor("Bandit 1"))).toBe(true);
    await f.run(f.combat.delete());
    expect(f.actor("Bandit 1").effects.size).toBe(0);
  });

  it("granted before the fight counts from round 1, and goes when the fight ends", async () => {
    const f = await openFight(generation, { start: false });
    await f.send(f.player, f.use("Ana", "Ward", "Bia"));
    await f.run(f.combat.startCombat());
    expect(
      await timeline(f, f.actor("Bia"), [
        [2, "Ana"],
        [3, "Ana"],
      ]),
    ).toEqual([true, false]);
    await f.run(f.combat.delete());
    expect(f.actor("Bia").effects.size).toBe(0);
  });

  it("granted to someone outside the fight keeps the fight's time", async () => {
    const f = await openFight(generation);
    const monk = await outsider(f);
    await f.send(f.player, { ...f.use("Ana", "Ward"), targets: [monk.uuid] });
    expect(
      await timeline(f, monk, [
        [2, "Ana"],
        [3, "Ana"],
      ]),
    ).toEqual([true, false]);
    await f.run(f.combat.delete());
    expect(monk.effects.size).toBe(0);
  });

  it("granted by someone outside the fight counts from that turn", async () => {
    const f = await openFight(generation);
    const monk = await outsider(f);
    await f.goTo(5, "Bia");
    await f.send(f.gm, { do: "use", by: monk.uuid, item: monk.items.contents[0].id, targets: [f.id("Ana")] });
    expect(
      await timeline(f, f.actor("Ana"), [
        [7, "Ana"],
        [7, "Bia"],
      ]),
    ).toEqual([true, false]);
  });

  it("that has run out stays ended when a rest is undone", async () => {
    const f = await openFight(generation);
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(3, "Bia");
    await f.undo(await f.send(f.gm, { do: "rest", targets: [f.id("Ana")] }));
    expect([f.actor("Ana").effects.size, warded(f.actor("Ana"))]).toEqual([1, false]);
  });

  it("ends on time though the leading tab has closed, or no narrator was there", async () => {
    const f = await openFight(generation);
    await f.send(f.player, f.use("Ana", "Ward"));
    (await f.join("Narrator")).drop();
    await f.goTo(3, "Ana");
    await f.table.advance(6000);
    expect(warded(f.actor("Ana"))).toBe(false);
    f.gm.drop();
    await f.goTo(2, "Ana");
    await f.reload(f.gm);
    expect(warded(f.actor("Ana"))).toBe(true);
  });
});
