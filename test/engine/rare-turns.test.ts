// Rare turns of a fight: corrections long after, restarts, and combatants that are no fighters.
import { describe, expect, it } from "vitest";
import { openFight } from "../referee/support.ts";

const FREE = { ruling: { overrule: true } };
const seat = (f, n) => f.combat.turns.find((e) => e.name === n);
const turn = (f) => [f.combat.round, f.combat.combatant?.name];
const change = (f, d, who, amount) => f.send(f.gm, { do: d, targets: [f.id(who)], amount });
const rest = (f, who) => f.send(f.gm, { do: "rest", targets: [f.id(who)] });
const setCondition = (f, who, condition, rounds) =>
  f.send(f.gm, { do: "condition", targets: [f.id(who)], condition, ...(rounds && { rounds }) });
const defenseOfAna = (f) => f.actor("Ana").system.bonuses.defense;
const has = (f, n, s) => f.actor(n).statuses.has(s);

function trip(f) {
  f.dice("d6:6");
  return f.send(f.gm, { do: "feint", by: f.id("Ana"), with: "trip", targets: [f.id("Bandit 2")], ...FREE });
}

async function newFight(f) {
  const combatants = f.scene.tokens.map(({ id, actorId }, i) => ({
    tokenId: id,
    sceneId: f.scene.id,
    actorId,
    initiative: 50 - 10 * i,
  }));
  const c = await f.run(f.gm.scope.Combat.implementation.create({ active: true, scene: f.scene.id, combatants }));
  await f.run(c.startCombat());
  return c;
}

async function restart(f) {
  while (f.combat.round) await f.run(f.combat.previousRound());
  await f.run(f.combat.startCombat());
}

const loweringMax = (by) => ({
  name: "Curse",
  transfer: true,
  changes: [{ key: "system.hp.max", mode: 2, value: String(by) }],
});
const addRockfall = (f, initiative) =>
  f.run(f.combat.createEmbeddedDocuments("Combatant", [{ name: "Rockfall", initiative }]));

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

describe("a fight that ends or begins again", () => {
  it("drops an attack on someone outside its tracker", async () => {
    const f = await openFight(14);
    await f.run(seat(f, "Ana").delete());
    await f.threaten();
    const n = f.api().waiting().length;
    await f.run(f.combat.delete());
    await newFight(f);
    expect([n, (await f.hit()).reason]).toEqual([1, undefined]);
  });

  it("forgets the effects that were given in it", async () => {
    const f = await openFight(13);
    await f.goTo(3, "Ana");
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(6, "Ana");
    const seen = [defenseOfAna(f)];
    await restart(f);
    for (const r of [1, 2, 3, 4]) {
      await f.goTo(r, "Ana");
      seen.push(defenseOfAna(f));
    }
    expect(seen).toEqual([0, 0, 0, 0, 0]);
  });

  it("does not continue an old Move", async () => {
    const f = await openFight(14);
    await f.goTo(1, "Bia");
    await f.run(f.walk(f.other, "Bia", 5, 19));
    await restart(f);
    await f.goTo(1, "Bia");
    await f.run(f.walk(f.other, "Bia", 5, 20));
    const a = [f.cell("Bia"), f.ap("Bia")];
    await f.run(f.walk(f.other, "Bia", 5, 24));
    expect([a, f.cell("Bia")]).toEqual([
      [[5, 20], 2],
      [5, 24],
    ]);
  });
});

describe("a combatant with no actor or no initiative", () => {
  it("ends the round when it is last and is removed on its turn", async () => {
    const f = await openFight(13);
    await addRockfall(f, 1);
    await f.goTo(1, "Rockfall");
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
  });

  it("does the same with no initiative", async () => {
    const f = await openFight(14);
    await f.run(seat(f, "Bandit 3").update({ initiative: null }));
    await f.goTo(1, "Bandit 3");
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
  });

  it("times a condition that was set on its turn", async () => {
    const f = await openFight(13);
    await addRockfall(f, 25);
    await f.goTo(1, "Rockfall");
    await setCondition(f, "Ana", "stunned", 1);
    await f.goTo(2, "Ana");
    expect(has(f, "Ana", "stunned")).toBe(true);
  });

  it("brings no effect back when the tracker returns to it", async () => {
    const f = await openFight(14);
    await addRockfall(f, 25);
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(3, "Bandit 2");
    await f.run(f.combat.previousTurn());
    expect([turn(f), defenseOfAna(f)]).toEqual([[3, "Rockfall"], 0]);
  });

  it("gets the turn when those before it are removed or Down", async () => {
    const f = await openFight(13);
    await addRockfall(f, 35);
    await change(f, "damage", "Bia", 99);
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([1, "Rockfall"]);
  });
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
