import { describe, expect, it } from "vitest";
import { give, holdings, openPeace } from "./giving-support.ts";
import { GENERATIONS, openFight } from "./support.ts";

const RING = {
  name: "Ring",
  type: "gear",
  system: { description: "<p>Warm.</p>", price: 7, quantity: 3, rules: [{ do: "bonus", to: "melee", value: 2 }] },
  effects: [{ name: "Glow" }],
  flags: { world: { maker: "Ivo" } },
};
const add = (f, name, ...items) => f.run(f.actor(name).createEmbeddedDocuments("Item", items));
const open = (f, name) => f.run(f.api().openLoot(f.actor(name)));
const fell = (f, name) => f.send(f.gm, { do: "damage", targets: [f.id(name)], amount: 99 });

describe.each(GENERATIONS)("giving on v%i", (generation) => {
  it("moves an item with all that it holds, and Undo brings back the same one", async () => {
    const f = await openPeace(generation);
    const [{ id }] = await add(f, "Ana", RING);
    const before = f.item("Ana", "Ring").toObject();
    const result = await f.send(f.player, give(f, "Ana", "Bia", "Ring"));
    const { system, effects, flags } = f.item("Bia", "Ring").toObject();
    expect([system, effects.map(({ name }) => name), flags.world]).toEqual([
      { ...before.system, equipped: false },
      ["Glow"],
      { maker: "Ivo" },
    ]);
    expect([holdings(f, "Ring"), f.cards.length]).toEqual([{ Bia: [3] }, 1]);
    expect(f.api(f.other).log()).toContain("Ring ×3: Ana → Bia");
    await f.undo(result);
    expect([holdings(f, "Ring"), f.actor("Ana").items.get(id).toObject().system]).toEqual([
      { Ana: [3] },
      before.system,
    ]);
  });

  it("splits a stack, and merges it only with the very same", async () => {
    const f = await openPeace(generation);
    await add(f, "Ana", { ...RING, system: { ...RING.system, quantity: 9 } });
    const giveOne = () => f.send(f.player, give(f, "Ana", "Bia", "Ring", 1));
    await giveOne();
    await giveOne();
    expect(holdings(f, "Ring")).toEqual({ Ana: [7], Bia: [2] });
    await f.run(f.item("Ana", "Ring").update({ "flags.world.maker": "Eva" }));
    await giveOne();
    await f.run(f.item("Ana", "Ring").effects.contents[0].update({ name: "Curse" }));
    await giveOne();
    await f.run(f.item("Ana", "Ring").update({ "system.bonuses.dodge": 1 }));
    await giveOne();
    expect(holdings(f, "Ring")).toEqual({ Ana: [4], Bia: [2, 1, 1, 1] });
  });

  it("starts a new stack beside a full one", async () => {
    const f = await openPeace(generation);
    await f.run(f.item("Bia", "Potion").update({ "system.quantity": 9998 }));
    await f.send(f.player, give(f, "Ana", "Bia", "Potion"));
    expect(holdings(f, "Potion").Bia).toEqual([9998, 2]);
  });

  it("takes back only what is left, as it now is", async () => {
    const f = await openPeace(generation);
    await add(f, "Ana", RING);
    const first = await f.send(f.player, give(f, "Ana", "Bia", "Ring", 2));
    await f.send(f.other, give(f, "Bia", "Bandit 1", "Ring", 1));
    await f.run(f.item("Bia", "Ring").update({ "system.price": 99 }));
    await f.undo(first);
    expect(holdings(f, "Ring")).toEqual({ Ana: [1, 1], "Bandit 1": [1] });
    expect(f.events(first, "undone")).toEqual([{ type: "undone", missing: true }]);
  });

  it("does not bring back a potion that has been drunk, or money that has been spent", async () => {
    const f = await openPeace(generation);
    await f.run(f.item("Bia", "Potion").delete());
    const potion = await f.send(f.player, give(f, "Ana", "Bia", "Potion", 1));
    const money = await f.send(f.player, give(f, "Ana", "Bia", 30));
    await f.send(f.other, f.use("Bia", "Potion", "Bia"));
    await f.send(f.other, give(f, "Bia", "Bandit 1", 20));
    await f.undo(potion);
    await f.undo(money);
    expect([holdings(f, "Potion").Ana, holdings(f, "Potion").Bia]).toEqual([[1], [0]]);
    expect(holdings(f)).toEqual({ Ana: [30], "Bandit 1": [20] });
  });

  it("refuses what cannot be given, and names the cause", async () => {
    const f = await openPeace(generation);
    await add(f, "Ana", { name: "Claws", type: "weapon", system: { natural: true } });
    await f.run(f.actor("Bia").update({ "system.purse": 999_999_990 }));
    const potion = (amount) => give(f, "Ana", "Bia", "Potion", amount);
    const attempts = [
      [potion(3), "Left: 2"],
      ...[0, -1, 1.5, "2", NaN].map((amount) => [potion(amount), "whole number"]),
      [give(f, "Ana", "Bia", -5), "whole number"],
      [give(f, "Ana", "Bia", 51), "In the purse: 50"],
      [give(f, "Ana", "Bia", 10), "cannot hold"],
      [{ ...potion(1), purse: 1 }, "either"],
      [{ ...potion(), item: undefined }, "either"],
      [give(f, "Ana", "Bia", "Ward"), "Only weapons and gear"],
      [give(f, "Ana", "Bia", "Claws"), "natural"],
      [give(f, "Ana", "Ana", "Potion"), "other than the giver"],
      [{ ...potion(1), targets: [f.id("Bia"), f.id("Bandit 1")] }, "one receiver"],
      [{ ...potion(1), targets: [f.game.actors.getName("Traitor Captain").uuid] }, "model"],
      [give(f, "Bia", "Ana", "Potion"), "that you own"],
    ];
    for (const [command, cause] of attempts) {
      await f.table.advance(1000);
      expect((await f.send(f.player, command)).ok).toBe(false);
      expect(f.player.notifications.at(-1).message).toContain(cause);
    }
    expect(f.cards).toEqual([]);
  });

  it("costs a point and needs reach while enemies stand, and the weapon arrives put away", async () => {
    const f = await openFight(generation);
    await add(f, "Ana", { name: "Axe", type: "weapon" });
    await f.send(f.gm, { do: "equip", by: f.id("Ana"), item: f.item("Ana", "Axe").id, ruling: { cost: 0 } });
    const axe = give(f, "Ana", "Bia", "Axe");
    expect((await f.send(f.player, axe)).reason).toBe("out-of-reach");
    await f.place("Bia", 5, 6);
    expect((await f.send(f.other, give(f, "Bia", "Ana", "Potion"))).reason).toBe("not-your-turn");
    const result = await f.send(f.player, axe);
    expect([f.ap("Ana"), f.item("Bia", "Axe").system.equipped]).toEqual([2, false]);
    await f.undo(result);
    expect([f.ap("Ana"), f.item("Ana", "Axe").system.equipped]).toEqual([3, true]);
    for (const name of ["Bandit 1", "Bandit 2", "Bandit 3"]) await fell(f, name);
    await f.place("Bia", 15, 15);
    expect([(await f.send(f.other, give(f, "Bia", "Ana", "Potion"))).ok, f.ap("Bia")]).toEqual([true, 3]);
  });

  it("can be declared", async () => {
    const f = await openPeace(generation);
    await f.run(f.api(f.player).declare(give(f, "Ana", "Bia", "Potion", 1)));
    await f.run(f.api().playDeclared());
    expect(holdings(f, "Potion")).toMatchObject({ Ana: [1], Bia: [3] });
  });

  it("charges the one who loots in a fight, on her turn, also when she has declared it", async () => {
    const f = await openFight(generation);
    await fell(f, "Bandit 2");
    await open(f, "Bandit 2");
    await f.place("Bia", 6, 6);
    const command = give(f, "Bandit 2", "Bia", "Bow");
    expect((await f.send(f.other, command)).reason).toBe("not-your-turn");
    await f.run(f.api(f.other).declare(command));
    await f.goTo(1, "Bia");
    await f.run(f.api().playDeclared());
    expect([holdings(f, "Bow").Bia, f.ap("Bia")]).toEqual([[1, 1], 2]);
  });

  it("lets players take from one fallen token, for themselves, while it is open", async () => {
    const f = await openPeace(generation);
    const take = (client, hero, from = "Bandit 2") => f.api(client).send(give(f, from, hero, "Potion", 1));
    for (const name of ["Bandit 1", "Bandit 2"]) await fell(f, name);
    expect((await f.run(take(f.player, "Ana"))).reason).toBe("not-owner");
    expect([await f.run(f.api(f.player).openLoot(f.id("Bandit 2"))), await open(f, "Bandit 3")]).toEqual([
      false,
      false,
    ]);
    await open(f, "Bandit 2");
    expect((await f.run(take(f.player, "Ana", "Bandit 1"))).reason).toBe("not-owner");
    expect((await f.run(take(f.player, "Bia"))).reason).toBe("not-owner");
    expect((await f.send(f.player, f.use("Bandit 2", "Potion", "Ana"))).reason).toBe("not-owner");
    expect((await f.run(take(f.player, "Ana"))).ok).toBe(true);
    await f.run(f.api().closeLoot(f.id("Bandit 2")));
    expect((await f.run(take(f.player, "Ana"))).reason).toBe("not-owner");
    expect(holdings(f, "Potion")).toEqual({ Ana: [3], Bia: [2], "Bandit 1": [2], "Bandit 2": [1], "Bandit 3": [2] });
  });

  it("gives the loot to only one of two who take it at once, and Undo returns it to the token", async () => {
    const f = await openPeace(generation);
    await fell(f, "Bandit 2");
    await open(f, "Bandit 2");
    const results = await f.run(
      Promise.all([
        f.api(f.player).send(give(f, "Bandit 2", "Ana", "Bow")),
        f.api(f.other).send(give(f, "Bandit 2", "Bia", "Bow")),
      ]),
    );
    expect(results.map(({ reason }) => reason)).toEqual([undefined, "missing"]);
    expect(holdings(f, "Bow")).toEqual({ Ana: [1, 1], Bia: [1], "Bandit 1": [1], "Bandit 3": [1] });
    await f.undo(results[0]);
    expect(Object.values(holdings(f, "Bow"))).toEqual([[1], [1], [1], [1], [1]]);
  });

  it("wears one piece in a slot, by every route", async () => {
    const f = await openPeace(generation);
    const armour = (name) => ({ name, type: "gear", system: { slot: "body", bonuses: { defense: 1 } } });
    const worn = () => f.actor("Ana").items.filter(({ system }) => system.slot === "body" && system.equipped);
    const names = () => worn().map(({ name }) => name);
    const equip = (name, equipped) =>
      f.send(f.player, { do: "equip", by: f.id("Ana"), item: f.item("Ana", name).id, equipped });
    await add(f, "Ana", armour("Mail"), armour("Jerkin"));
    await add(f, "Ana", armour("Plate"));
    expect(names()).toEqual(["Mail"]);
    const swap = await equip("Plate", true);
    expect(names()).toEqual(["Plate"]);
    await f.undo(swap);
    expect(names()).toEqual(["Mail"]);
    const off = await equip("Mail", false);
    expect(names()).toEqual([]);
    await equip("Plate", true);
    await f.undo(off);
    expect(names()).toEqual(["Plate"]);
    await f.run(f.item("Ana", "Jerkin").update({ "system.equipped": true }));
    expect([names(), f.item("Ana", "Plate")._source.system.equipped]).toEqual([["Jerkin"], false]);
    await f.run(f.item("Ana", "Potion").update({ "system.slot": "body" }));
    expect(names()).toEqual(["Potion"]);
    const imported = { name: "Imported", type: "character", items: [armour("Mail"), armour("Plate")] };
    const { items } = await f.run(f.gm.scope.Actor.implementation.create(imported));
    expect(items.map(({ _source }) => _source.system.equipped)).toEqual([true, false]);
  });
});
