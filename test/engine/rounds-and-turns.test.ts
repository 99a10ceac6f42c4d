// What has happened stays happened, however the tracker is wound, sorted or switched.
import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

const order = (f) => f.combat.turns.map(({ name }) => name);
const bleed = (f, name) => f.send(f.gm, { do: "condition", targets: [f.id(name)], condition: "bleeding" });

async function addHero(f, name, ...dice) {
  const actor = await f.run(f.gm.scope.Actor.implementation.create({ name, type: "character" }));
  const [{ id }] = await f.run(f.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]));
  f.dice(...dice);
  await f.run(f.combat.rollInitiative(id));
}

describe.each(GENERATIONS)("the clock on v%i", (generation) => {
  it("lets an attack wait through a rewind to a round in which its target has Defended", async () => {
    const f = await openFight(generation);
    await f.threaten();
    await f.send(f.player, { do: "react", by: f.id("Ana"), with: "parry" });
    await f.run(f.combat.nextRound());
    await f.threaten();
    const hp = f.hp("Ana");
    await f.run(f.combat.previousRound());
    await f.run(f.combat.nextRound());
    expect([f.api().waiting().length, f.hp("Ana")]).toEqual([1, hp]);
  });

  it("drops an attack whose target leaves the fight", async () => {
    const f = await openFight(generation);
    await f.threaten();
    await f.run(f.combat.turns[0].delete());
    expect([f.api().waiting().length, f.hp("Ana")]).toEqual([0, 12]);
  });

  it("carries what was spent over a change of ruleset, both ways", async () => {
    const f = await openFight(generation, { ruleset: "combined" });
    await f.send(f.player, f.use("Ana", "Sword", "Bandit 2"));
    await f.run(f.walk(f.player, "Ana", 6, 4));
    await f.set("ruleset", "classic");
    expect((await f.hit()).reason).toBe("no-budget");
    await f.goTo(2, "Ana");
    await f.send(f.player, f.use("Ana", "Sword", "Bandit 2"));
    await f.set("ruleset", "tactical");
    expect([(await f.hit()).reason, f.ap("Ana")]).toEqual(["repeated", 2]);
  });

  it("places a latecomer by its Reflexes in an order that was rolled", async () => {
    const f = await openFight(generation);
    await addHero(f, "Quick", "d6:6");
    await addHero(f, "Slow", "d6:1");
    expect(order(f)).toEqual(["Ana", "Bia", "Quick", "Bandit 1", "Bandit 2", "Bandit 3", "Slow"]);
  });

  it("places a latecomer by its Reflexes when one initiative among the bands was typed", async () => {
    const f = await openFight(generation, { start: false });
    await f.send(f.gm, { do: "initiative", targets: f.combat.turns.map(({ uuid }) => uuid), first: "party" });
    await f.run(f.combat.turns[0].update({ initiative: 40 }));
    await f.set("ruleset", "combined");
    await addHero(f, "Slow", "d6:1");
    await addHero(f, "Quick", "d6:6");
    expect(order(f)).toEqual(["Ana", "Bia", "Quick", "Bandit 1", "Bandit 2", "Bandit 3", "Slow"]);
  });

  it("lets a typed initiative win over bands and over the side that starts", async () => {
    for (const ruleset of ["tactical", "combined"]) {
      const f = await openFight(generation, { ruleset, start: false });
      await f.send(f.gm, { do: "initiative", targets: f.combat.turns.map(({ uuid }) => uuid), first: "party" });
      const last = f.combat.turns.at(-1);
      await f.run(last.update({ initiative: 40 }));
      expect([f.combat.turns[0].id, last.system.rank.band]).toEqual([last.id, null]);
    }
  });

  it("gives fresh budgets to a fight that begins again, which an old card's Undo does not add to", async () => {
    const f = await openFight(generation);
    const old = await f.hit(1);
    await f.run(f.combat.previousRound());
    await f.run(f.combat.startCombat());
    expect(f.ap("Ana")).toBe(3);
    await f.hit(1);
    await f.undo(old);
    expect([f.ap("Ana"), f.hp("Bandit 2")]).toEqual([2, 9]);
  });

  it("starts a new count for an effect that is switched back on", async () => {
    const f = await openFight(generation);
    const defense = () => f.actor("Ana").system.bonuses.defense;
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(3, "Ana");
    await f.run(f.actor("Ana").effects.contents[0].update({ disabled: false }));
    await f.goTo(4, "Ana");
    expect(defense()).toBe(2);
    await f.goTo(5, "Ana");
    expect(defense()).toBe(0);
  });

  it("counts only what was walked of a Move with a teleport in it", async () => {
    const f = await openFight(generation);
    await f.goTo(1, "Bia");
    await f.run(f.walk(f.other, "Bia", 5, 10));
    await f.place("Bia", 5, 30);
    await f.run(f.walk(f.other, "Bia", 5, 31));
    expect([f.cell("Bia"), f.ap("Bia")]).toEqual([[5, 31], 2]);
  });

  it("runs a turn's rules once, whichever way the tracker is wound and even if their card is undone", async () => {
    const f = await openFight(generation);
    await bleed(f, "Ana");
    await f.run(f.combat.nextTurn());
    expect(f.hp("Ana")).toBe(11);
    await f.undo({ card: f.cards.at(-1).id });
    await f.run(f.combat.previousTurn());
    await f.reload(f.gm);
    await f.run(f.combat.nextTurn());
    expect(f.hp("Ana")).toBe(12);
  });

  it("plays every turn of several quick ones, and one that ended with no narrator online", async () => {
    const f = await openFight(generation);
    for (const name of ["Ana", "Bia", "Bandit 1"]) await bleed(f, name);
    await f.run(f.combat.update({ turn: 1 }).then(() => f.combat.update({ turn: 2 })));
    await f.goTo(2, "Ana");
    f.gm.drop();
    await f.table.advance(6000);
    await f.run(f.combat.nextTurn());
    f.gm = await f.join("Narrator");
    expect(["Ana", "Bia", "Bandit 1"].map(f.hp)).toEqual([10, 11, 9]);
  });

  it("passes a turn whose card a module vetoes", async () => {
    const f = await openFight(generation);
    await bleed(f, "Ana");
    f.gm.scope.Hooks.on("preCreateChatMessage", () => false);
    await f.run(f.combat.nextTurn());
    expect([f.hp("Ana"), f.combat.flags.embate.clock.seat]).toEqual([12, f.combat.turns[1].uuid]);
  });

  it("plays the end of a turn with no narrator online, for a condition that was set during it", async () => {
    const f = await openFight(generation);
    await f.run(f.actor("Ana").toggleStatusEffect("bleeding"));
    f.gm.drop();
    await f.table.advance(6000);
    await f.run(f.combat.nextTurn());
    await f.join("Narrator");
    expect(f.hp("Ana")).toBe(11);
  });

  it("leaves the turn with someone who went Down in it, through a reload", async () => {
    const f = await openFight(generation);
    await f.send(f.gm, { do: "damage", targets: [f.id("Ana")], amount: 99 });
    await f.reload(f.gm);
    expect(f.combat.combatant.name).toBe("Ana");
  });

  it("goes through the turn of a combatant that has no actor", async () => {
    const f = await openFight(generation);
    await bleed(f, "Ana");
    await f.run(f.combat.createEmbeddedDocuments("Combatant", [{ name: "Rockfall", initiative: 45 }]));
    await f.run(f.combat.nextTurn());
    expect([f.combat.combatant.name, f.hp("Ana")]).toEqual(["Rockfall", 11]);
    await f.run(f.combat.nextTurn());
    expect(f.combat.combatant.name).toBe("Bia");
  });
});
