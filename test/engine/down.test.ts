import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

const seatOf = (f, name) => f.combat.turns.find((each) => each.name === name);
const isDown = (f, name) => [seatOf(f, name).isDefeated, f.actor(name).statuses.has("down")];
const turn = (f) => [f.combat.round, f.combat.combatant.name];
const change = (f, name, who, amount) => f.send(f.gm, { do: name, targets: [f.id(who)], amount });

/** As Foundry's tracker does it. */
async function clickSkull(f, name) {
  const defeated = !seatOf(f, name).isDefeated;
  await f.run(seatOf(f, name).update({ defeated }));
  await f.run(f.actor(name).toggleStatusEffect("down", { active: defeated, overlay: true }));
}

describe.each(BOTH_GENERATIONS)("Down on v%i", (generation) => {
  it("holds for every rule once the skull is clicked, until it is cleared either way", async () => {
    const f = await openFight(generation);
    await clickSkull(f, "Bandit 2");
    expect((await f.hit()).reason).toBe("target-down");
    await f.run(f.walk(f.player, "Ana", 3, 5));
    expect([f.api().waiting().length, f.hp("Ana"), f.actor("Bandit 2").effects.size]).toEqual([0, 12, 1]);
    await f.run(f.actor("Bandit 2").toggleStatusEffect("down"));
    expect(isDown(f, "Bandit 2")).toEqual([false, false]);
    await f.run(seatOf(f, "Bandit 2").update({ defeated: true }));
    expect(isDown(f, "Bandit 2")).toEqual([true, true]);
    await f.run(seatOf(f, "Bandit 2").update({ defeated: false }));
    expect(isDown(f, "Bandit 2")).toEqual([false, false]);
  });

  it("ends with healing, by command or by hand, and comes back if the healing is undone", async () => {
    const f = await openFight(generation);
    await clickSkull(f, "Bia");
    await change(f, "damage", "Bia", 12);
    await f.undo(await change(f, "heal", "Bia", 5));
    expect([seatOf(f, "Bia").defeated, f.hp("Bia")]).toEqual([true, 0]);
    await f.run(f.actor("Bia", f.other).update({ "system.hp.value": 5 }));
    await f.run(f.combat.nextTurn());
    expect([...isDown(f, "Bia"), ...turn(f)]).toEqual([false, false, 1, "Bia"]);
  });

  it("cannot be cleared at 0 hit points", async () => {
    const f = await openFight(generation);
    await change(f, "damage", "Bia", 12);
    await clickSkull(f, "Bia");
    expect(isDown(f, "Bia")).toEqual([true, true]);
  });

  it("does not pass from the sidebar's NPC to a token that has its own hit points", async () => {
    const f = await openFight(generation);
    await f.hit(4);
    await f.run(f.game.actors.getName("Traitor Captain").update({ "system.hp.value": 0 }));
    expect([f.hp("Bandit 2"), ...isDown(f, "Bandit 2"), ...isDown(f, "Bandit 1")]).toEqual([
      6,
      false,
      false,
      true,
      true,
    ]);
  });

  it("stays marked through a reload, and when an earlier hit is undone", async () => {
    const f = await openFight(generation);
    const hit = await f.hit(4);
    await clickSkull(f, "Bandit 2");
    await f.reload(f.gm);
    await f.undo(hit);
    expect([f.hp("Bandit 2"), ...isDown(f, "Bandit 2")]).toEqual([10, true, true]);
  });

  it("is skipped when the tracker goes back, and when whoever has the turn is removed", async () => {
    const f = await openFight(generation);
    for (const name of ["Bia", "Bandit 3"]) await change(f, "damage", name, 99);
    await f.goTo(2, "Bandit 1");
    await f.run(f.combat.previousTurn());
    expect(turn(f)).toEqual([2, "Ana"]);
    await f.run(f.combat.previousRound());
    expect(turn(f)).toEqual([1, "Bandit 2"]);
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Bandit 1"]);
  });

  it("is skipped going back within a round, through Foundry's own method and its hook", async () => {
    const f = await openFight(generation);
    for (const name of ["Bia", "Bandit 1"]) await change(f, "damage", name, 99);
    await f.goTo(1, "Bandit 2");
    const heard = [];
    f.gm.scope.Hooks.on("combatTurn", (_combat, _changes, { direction }) => heard.push(direction));
    await f.run(f.combat.previousTurn());
    expect([turn(f), heard]).toEqual([[1, "Ana"], [-1]]);
  });

  it("is skipped going back into the round before", async () => {
    const f = await openFight(generation);
    for (const name of ["Ana", "Bandit 3"]) await change(f, "damage", name, 99);
    await f.goTo(2, "Bia");
    await f.run(f.combat.previousTurn());
    expect(turn(f)).toEqual([1, "Bandit 2"]);
  });

  it("begins the next round when the last in the order is removed on its turn", async () => {
    const f = await openFight(generation);
    await f.goTo(1, "Bandit 3");
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
  });
});
