import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "./support.ts";

const order = ({ scope }) => scope.game.combats.contents[0].turns.map(({ id }) => id);

describe.each(BOTH_GENERATIONS)("a world that changes under a fight on v%i", (generation) => {
  const takeIt = (f) => f.send(f.player, { do: "react", by: f.id("Ana"), with: "nothing" });

  it("resolves a waiting attack by its saved numbers after its weapon and attacker are gone and all reload", async () => {
    const f = await openFight(generation);
    const attack = await f.threaten();
    await f.run(f.item("Bandit 2", "Sword").delete());
    await f.run(f.token("Bandit 2").delete());
    await f.run(f.actor("Ana").update({ name: "Anabela" }));
    for (const client of [f.gm, f.player]) await f.reload(client);
    await takeIt(f);
    expect([f.hp("Ana"), f.events(attack, "deed")[0].item.name]).toEqual([7, "Sword"]);
  });

  it("undoes what it can when the target is gone, says so, and changes nobody else", async () => {
    const f = await openFight(generation);
    const attack = await f.hit();
    await f.send(f.gm, { do: "damage", targets: [f.id("Bandit 1")], amount: 5 });
    await f.run(f.token("Bandit 2").delete());
    await f.reload(f.gm);
    await f.undo(attack);
    expect([f.events(attack, "undone")[0].missing, f.ap("Ana"), f.hp("Bandit 1"), f.hp("Bandit 3")]).toEqual([
      true,
      3,
      5,
      10,
    ]);
  });

  it.each([
    ["its target is deleted", (f) => f.actor("Ana").delete(), "dropped"],
    ["its target goes Down", (f) => f.actor("Ana").update({ "system.hp.value": 0 }), "dropped"],
    ["its target has no points any more", (f) => f.actor("Ana").update({ "system.ap.max": 0 }), "hit"],
    ["the ruleset loses Defend", (f) => f.game.settings.set("embate", "ruleset", "classic"), "hit"],
  ])("finishes a waiting attack by itself when %s", async (_name, change, result) => {
    const f = await openFight(generation);
    await f.join("Assistant");
    const attack = await f.threaten();
    await f.run(change(f));
    expect([f.events(attack, "outcome").map((each) => each.result), f.api().waiting()]).toEqual([[result], []]);
  });

  it("forgets a waiting attack with its card, and plays on after the chat is cleared", async () => {
    const f = await openFight(generation);
    const attack = await f.threaten();
    await f.run(f.gm.scope.ChatMessage.deleteDocuments([], { deleteAll: true }));
    expect([(await takeIt(f)).reason, (await f.undo(attack)).reason]).toEqual(["not-waiting", "missing"]);
    await f.reload(f.gm);
    await f.goTo(2, "Ana");
    await f.hit();
    expect([f.hp("Ana"), f.hp("Bandit 2")]).toEqual([12, 6]);
  });

  it.each([
    ["is answered", takeIt],
    ["runs out", (f) => f.run(f.actor("Ana").update({ "system.ap.max": 0 }))],
  ])("lands once an attack that %s after its target gained a second turn", async (_name, finish) => {
    const f = await openFight(generation);
    await f.threaten();
    await f.run(f.combat.createEmbeddedDocuments("Combatant", [{ actorId: f.actor("Ana").id }]));
    await finish(f);
    expect([f.hp("Ana"), f.api().waiting()]).toEqual([7, []]);
  });

  it("drops a waiting attack when its fight ends, and can still undo its card", async () => {
    const f = await openFight(generation);
    const attack = await f.threaten();
    await f.run(f.combat.delete());
    expect([f.api().waiting(), f.events(attack, "outcome")[0].result]).toEqual([[], "dropped"]);
    expect((await f.undo(attack)).ok).toBe(true);
    expect(f.hp("Ana")).toBe(12);
  });

  it("keeps what was spent in each round through a rewind, a reordering and a change of ruleset", async () => {
    const f = await openFight(generation);
    await f.goTo(2, "Ana");
    await f.send(f.player, { ...f.use("Ana", "Sword", "Bandit 2"), boost: true });
    await f.run(f.combat.previousRound());
    expect(f.ap("Ana")).toBe(3);
    await f.run(f.combat.nextRound());
    await f.run(f.token("Bandit 3").combatant.update({ initiative: 99 }));
    for (const ruleset of ["classic", "tactical"]) await f.set("ruleset", ruleset);
    expect([f.combat.combatant.name, f.ap("Ana"), f.ap("Bandit 3")]).toEqual(["Ana", 1, 3]);
  });

  it("orders ties by the rule, the same for everyone, through a renaming and reloads", async () => {
    const f = await openFight(generation, { ruleset: "combined", start: false });
    f.dice(...[4, 4, 4, 2, 1, 3, 3, 6, 1, 5].map((face) => `d6:${face}`));
    const targets = f.scene.tokens.map(({ uuid }) => uuid);
    await f.send(f.gm, { do: "initiative", targets });
    expect(f.combat.turns.map(({ name }) => name)).toEqual(["Bandit 1", "Bia", "Ana", "Bandit 2", "Bandit 3"]);
    const before = order(f.gm);
    await f.run(f.token("Ana").update({ name: "Aaa" }));
    for (const client of [f.gm, f.player]) await f.reload(client);
    expect(f.table.clients.map(order)).toEqual([before, before, before]);
  });

  it("sorts latecomers in with full points, and leaves the turn and the others' points alone", async () => {
    const f = await openFight(generation, { ruleset: "combined" });
    await f.goTo(2, "Bia");
    await f.send(f.other, { do: "hide", by: f.id("Bia") });
    const { Actor } = f.gm.scope;
    const data = {
      name: "Caio",
      type: "character",
      ownership: { [f.player.userId]: 3 },
      system: { attributes: { h: 60 } },
    };
    const hero = await f.run(Actor.implementation.create(data));
    const wolf = await f.run(Actor.implementation.create({ name: "Wolf", type: "npc" }));
    const late = await f.run(
      f.combat.createEmbeddedDocuments("Combatant", [{ actorId: hero.id }, { actorId: wolf.id }]),
    );
    await f.run(f.player.scope.game.combats.contents[0].rollInitiative([late[0].id]));
    await f.run(f.combat.rollAll());
    expect([f.combat.turns[0].name, f.combat.turns.at(-1).name, f.combat.combatant.name]).toEqual([
      "Caio",
      "Wolf",
      "Bia",
    ]);
    expect([hero.system.ap.value, wolf.system.ap.value, f.ap("Bia"), late[1].initiative > 0]).toEqual([3, 3, 2, true]);
  });

  it.each([
    ["a typed value", null],
    ["a class", { name: "Knight", type: "class", system: { bonuses: { h: 1 } } }],
  ])("never bakes an effect into an attribute, beside %s", async (_name, item) => {
    const f = await openFight(generation);
    const ana = f.actor("Ana");
    const key = "system.attributes.h";
    const changes =
      generation === 13
        ? { changes: [{ key, mode: 2, value: "2" }] }
        : { system: { changes: [{ key, type: "add", value: 2 }] } };
    await f.run(ana.update({ [key]: 3 }));
    if (item) await f.run(ana.createEmbeddedDocuments("Item", [item]));
    const [effect] = await f.run(ana.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", ...changes }]));
    await f.run(ana.update({ name: "Anabela", "system.notes": "<p>Quick</p>" }));
    await f.send(f.gm, { do: "damage", targets: [ana.uuid], amount: 1 });
    const state = async () => {
      f.dice("d6:1");
      const [{ total }] = f.events(await f.send(f.player, { do: "test", by: ana.uuid, test: "h" }), "outcome");
      return [ana.system.attributes.h, ana._source.system.attributes.h, total - (item ? 1 : 0)];
    };
    expect(await state()).toEqual([5, 3, 6]);
    await f.run(effect.update({ disabled: true }));
    expect(await state()).toEqual([3, 3, 4]);
  });

  it("finds a proficiency by its key, whatever language named it and however it was renamed", async () => {
    const f = await openFight(generation);
    const climbing = {
      name: "Escalada",
      type: "proficiency",
      system: { key: "climbing", die: 10, bonuses: { check: 1 } },
    };
    await f.run(f.actor("Ana").createEmbeddedDocuments("Item", [climbing]));
    await f.run(f.item("Ana", "Escalada").update({ name: "Лазание" }));
    const { card } = await f.send(f.gm, { do: "request", targets: [f.id("Ana")], test: "climbing" });
    f.dice("d10:9");
    const answer = await f.send(await f.join("Player", { language: "ru" }), { do: "answer", by: f.id("Ana"), card });
    expect(f.events(answer, "outcome")[0].total).toBe(10);
  });
});
