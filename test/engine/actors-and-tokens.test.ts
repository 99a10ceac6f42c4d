// Everyone is exactly one fighter, and the one that was meant.
import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

async function secondToken(f, name, column, row) {
  const data = {
    name: `${name} again`,
    actorId: f.actor(name).id,
    actorLink: true,
    disposition: 1,
    x: column * 100,
    y: row * 100,
  };
  return (await f.run(f.scene.createEmbeddedDocuments("Token", [data])))[0];
}

const seatData = (f, token, initiative) => ({
  tokenId: token.id,
  sceneId: f.scene.id,
  actorId: token.actorId,
  initiative,
});

describe.each(GENERATIONS)("who is meant on v%i", (generation) => {
  it("takes two tokens of one actor once in a blast, and undoes it after one has left", async () => {
    const f = await openFight(generation);
    const twin = await secondToken(f, "Bia", 7, 9);
    const [seat] = await f.run(f.combat.createEmbeddedDocuments("Combatant", [seatData(f, twin, 1)]));
    await f.run(f.actor("Bia").update({ system: { hp: { value: 10, max: 20 }, reaction: "never" } }));
    f.dice("d6:6");
    const blast = await f.send(f.player, {
      ...f.use("Ana", "Blast"),
      targets: [twin.uuid, f.token("Bia").uuid],
      modifier: 2,
    });
    expect(f.hp("Bia")).toBe(2);
    await f.run(seat.delete());
    await f.undo(blast);
    expect(f.hp("Bia")).toBe(10);
  });

  it("measures to the token that is marked, though it is not in the tracker", async () => {
    const f = await openFight(generation);
    const twin = await secondToken(f, "Bia", 7, 5);
    await f.goTo(1, "Bandit 2");
    f.dice("d6:3");
    const attack = (token) => f.send(f.gm, { ...f.use("Bandit 2", "Sword"), targets: [token.uuid] });
    expect([(await attack(f.token("Bia"))).reason, (await attack(twin)).ok]).toEqual(["out-of-range", true]);
    await f.send(f.other, { do: "react", by: f.id("Bia"), with: "nothing" });
    expect(f.hp("Bia")).toBe(9);
  });

  it("keeps a hero in each of two running fights, whichever is active", async () => {
    const f = await openFight(generation);
    const old = f.combat;
    await f.goTo(1, "Bandit 2");
    const combatants = [seatData(f, f.token("Ana"), 9), seatData(f, f.token("Bia"), 1)];
    const fresh = await f.run(f.gm.scope.Combat.implementation.create({ active: true, scene: f.scene.id, combatants }));
    await f.run(fresh.startCombat());
    await f.run(old.update({ active: true }));
    expect((await f.send(f.player, f.use("Ana", "Ward"))).ok).toBe(true);
    await f.goTo(2, "Ana");
    await f.run(fresh.nextTurn());
    const hit = await f.hit(4);
    expect([hit.ok, f.api().budget(old.turns[0]).points]).toEqual([true, 2]);
    await f.undo(hit);
    expect(f.api().budget(old.turns[0]).points).toBe(3);
  });

  it("takes an NPC from the actors list for its one fighting token, and refuses to guess among several", async () => {
    const f = await openFight(generation);
    const attack = { ...f.use("Bandit 2", "Sword", "Ana"), by: f.game.actors.getName("Traitor Captain").uuid };
    expect((await f.send(f.gm, attack)).reason).toBe("which-token");
    for (const name of ["Bandit 1", "Bandit 3"])
      await f.run(f.combat.turns.find((each) => each.name === name).delete());
    expect((await f.send(f.gm, attack)).reason).toBe("not-your-turn");
    await f.goTo(1, "Bandit 2");
    expect([(await f.send(f.gm, attack)).ok, f.ap("Bandit 2")]).toEqual([true, 2]);
  });

  it("forecasts a friendly NPC on the party's side", async () => {
    const f = await openFight(generation);
    const data = { name: "Ally", type: "npc", prototypeToken: { disposition: 1 }, system: { hp: { max: 200 } } };
    const ally = await f.run(f.gm.scope.Actor.implementation.create(data));
    const actors = [f.actor("Ana"), ally, f.game.actors.getName("Traitor Captain")];
    const { win } = await f.run(f.api().forecast({ actors }, { fights: 20 }));
    expect(win.chance).toBe(1);
  });
});
