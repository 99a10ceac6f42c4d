import { describe, expect, it } from "vitest";
import { openFight } from "../referee/support.ts";
import { change, defenseOfAna, has, newFight, seat, setCondition } from "./support.ts";

const FREE = { ruling: { overrule: true } };
const rest = (f, who) => f.send(f.gm, { do: "rest", targets: [f.id(who)] });

function trip(f) {
  f.dice("d6:6");
  return f.send(f.gm, { do: "feint", by: f.id("Ana"), with: "trip", targets: [f.id("Bandit 2")], ...FREE });
}

describe("Undo, long after", () => {
  it("brings back no effect whose fight is over", async () => {
    const f = await openFight(13);
    await f.send(f.player, f.use("Ana", "Ward"));
    const r = await rest(f, "Ana");
    await f.run(f.combat.delete());
    await f.undo(r);
    await newFight(f);
    await f.goTo(9, "Ana");
    expect(defenseOfAna(f)).toBe(0);
  });

  it("brings back no timed condition whose fight is over", async () => {
    const f = await openFight(14);
    await setCondition(f, "Ana", "prone", 1);
    const s = await f.send(f.player, { do: "stand", by: f.id("Ana") });
    await f.run(f.combat.delete());
    await f.undo(s);
    await newFight(f);
    await f.goTo(5, "Ana");
    expect(has(f, "Ana", "prone")).toBe(false);
  });

  it("takes no hit points that a later rest would have given", async () => {
    const f = await openFight(13);
    await change(f, "damage", "Ana", 5);
    const h = await change(f, "heal", "Ana", 5);
    await rest(f, "Ana");
    await f.undo(h);
    expect(f.hp("Ana")).toBe(12);
  });

  it("does not make Prone someone who has rested since", async () => {
    const f = await openFight(14);
    await trip(f);
    const s = await f.send(f.gm, { do: "stand", by: f.id("Bandit 2"), ...FREE });
    await rest(f, "Bandit 2");
    await f.undo(s);
    expect(has(f, "Bandit 2", "prone")).toBe(false);
  });

  it("does not unload a bow after a rest", async () => {
    const f = await openFight(13);
    await f.send(f.gm, { ...f.use("Ana", "Bow", "Bandit 1"), ...FREE });
    const r = await f.send(f.gm, { do: "reload", by: f.id("Ana"), item: f.item("Ana", "Bow").id, ...FREE });
    await rest(f, "Ana");
    await f.undo(r);
    expect(f.item("Ana", "Bow").system.loaded).toBe(true);
  });

  it("does not mark Down someone who has been healed since", async () => {
    const f = await openFight(14);
    await f.run(seat(f, "Bia").update({ defeated: true }));
    const a = await change(f, "heal", "Bia", 1);
    await change(f, "damage", "Bia", 2);
    await change(f, "heal", "Bia", 2);
    await f.undo(a);
    expect(seat(f, "Bia").isDefeated).toBe(false);
  });

  it("adjusts a healing within the maximum of its time", async () => {
    const f = await openFight(13);
    await change(f, "damage", "Ana", 2);
    const h = await change(f, "heal", "Ana", 8);
    await change(f, "damage", "Ana", 1);
    await f.run(f.actor("Ana").update({ "system.hp.max": 30 }));
    await f.send(f.gm, { do: "adjust", card: h.card, amount: 9 });
    expect(f.hp("Ana")).toBe(11);
  });

  it("gives nothing for a maximum raised after a rest", async () => {
    const f = await openFight(14);
    const h = await change(f, "damage", "Ana", 5);
    await rest(f, "Ana");
    await f.run(f.actor("Ana").update({ "system.hp.max": 30 }));
    await f.undo(h);
    expect(f.hp("Ana")).toBe(12);
  });

  it("gives nothing for a maximum raised after a healing", async () => {
    const f = await openFight(13);
    const h = await change(f, "damage", "Ana", 2);
    await change(f, "heal", "Ana", 8);
    await f.run(f.actor("Ana").update({ "system.hp.max": 30 }));
    await f.undo(h);
    expect(f.hp("Ana")).toBe(12);
  });
});
