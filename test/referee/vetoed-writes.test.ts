import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

function veto({ gm: { scope } }, hook) {
  const id = scope.Hooks.on(hook, () => false);
  return () => scope.Hooks.off(hook, id);
}

describe.each(GENERATIONS)("a write that a module vetoes on v%i", (generation) => {
  it("is told, and neither a reload nor Undo acts on it", async () => {
    const f = await openFight(generation);
    await f.run(f.actor("Bandit 2").update({ "system.hp.value": 6 }));
    veto(f, "preUpdateActor");
    const result = await f.hit(6);
    const state = () => [f.hp("Bandit 2"), f.actor("Bandit 2").statuses.has("down"), f.ap("Ana")];
    expect([result.reason, state()]).toEqual(["incomplete", [6, false, 2]]);
    for (const { notifications } of [f.gm, f.player]) expect(notifications.at(-1).message).toContain("not saved");
    expect(f.api().log({ full: true })).toContain("Not saved for Bandit 2: Hit points −6.");
    expect(f.api(f.player).log()).toContain("Not saved for Bandit 2: a change.");
    expect(f.api().log()).not.toMatch(/is down/i);
    await f.reload(f.gm);
    expect(state()).toEqual([6, false, 2]);
    await f.undo(result);
    expect(state()).toEqual([6, false, 3]);
  });

  it("leaves a hit as it was when it is its adjustment", async () => {
    const f = await openFight(generation);
    const { card } = await f.hit(4);
    const allow = veto(f, "preUpdateActor");
    expect((await f.send(f.gm, { do: "adjust", card, amount: 1 })).reason).toBe("incomplete");
    allow();
    await f.undo({ card });
    expect(f.hp("Bandit 2")).toBe(10);
  });

  it("counts as no damage when the hit is adjusted", async () => {
    const f = await openFight(generation);
    const allow = veto(f, "preUpdateActor");
    const { card } = await f.hit(4);
    allow();
    await f.send(f.gm, { do: "adjust", card, amount: 1 });
    expect(f.hp("Bandit 2")).toBe(9);
    await f.undo({ card });
    expect(f.hp("Bandit 2")).toBe(10);
  });

  it.each([
    ["preUpdateItem", (f) => f.use("Ana", "Blast", "Bandit 2"), "uses"],
    ["preUpdateCombatant", (f) => f.use("Ana", "Sword", "Bandit 2"), "spent"],
    ["preCreateActiveEffect", (f) => f.use("Ana", "Ward", "Bia"), "effect"],
    [
      "preCreateActiveEffect",
      (f) => ({ do: "feint", with: "trip", by: f.id("Ana"), targets: [f.id("Bandit 2")] }),
      "status",
    ],
  ])("marks only what %s stopped", async (hook, command, type) => {
    const f = await openFight(generation);
    veto(f, hook);
    f.dice("d6:5");
    const [{ events, unwritten }] = f.card(await f.send(f.player, command(f))).system.steps;
    expect(unwritten.map((index) => events[index].type)).toEqual([type]);
  });

  it("is a refusal when it is the card", async () => {
    const f = await openFight(generation);
    veto(f, "preCreateChatMessage");
    expect([(await f.hit()).reason, f.hp("Bandit 2"), f.ap("Ana")]).toEqual(["cancelled", 10, 3]);
  });

  it("is sent again if it was vetoed once, and the others are not", async () => {
    const f = await openFight(generation);
    f.gm.scope.Hooks.once("preUpdateActor", () => false);
    await f.hit(4);
    expect([f.hp("Bandit 2"), f.ap("Ana")]).toEqual([6, 2]);
  });
});
