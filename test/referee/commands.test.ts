import { describe, expect, it, vi } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

describe.each(GENERATIONS)("the referee's other commands and its hooks on v%i", (generation) => {
  it("collects one answer to a request from each of those asked", async () => {
    const f = await openFight(generation);
    const request = await f.send(f.gm, {
      do: "request",
      targets: [f.id("Ana"), f.id("Bandit 1")],
      test: "v",
      difficulty: 5,
    });
    const answer = async (client, name) =>
      (await f.send(client, { do: "answer", by: f.id(name), card: request.card })).reason;
    f.dice("d6:4", "d6:2");
    expect([await answer(f.player, "Ana"), await answer(f.player, "Ana"), await answer(f.other, "Bia")]).toEqual([
      undefined,
      "not-waiting",
      "not-waiting",
    ]);
    await answer(f.gm, "Bandit 1");
    expect(f.events(request, "outcome").map(({ total, needs }) => [total, needs])).toEqual([
      [5, 5],
      [3, 5],
    ]);
  });

  it("keeps damage and healing between 0 and the maximum, with Down to match", async () => {
    const f = await openFight(generation);
    const targets = [f.id("Ana"), f.token("Ana").uuid, f.id("Bandit 1")];
    const state = () => ["Ana", "Bandit 1"].map((name) => [f.hp(name), f.actor(name).effects.size]);
    await f.send(f.gm, { do: "damage", targets, amount: 11 });
    expect(state()).toEqual([
      [1, 0],
      [0, 1],
    ]);
    await f.send(f.gm, { do: "heal", targets, amount: 9999 });
    expect(state()).toEqual([
      [12, 0],
      [10, 0],
    ]);
    await f.run(f.actor("Ana", f.player).update({ "system.hp.value": -5 }));
    expect(state()[0]).toEqual([0, 1]);
  });

  it("counts uses and consumables down, and a rest brings back only the uses", async () => {
    const f = await openFight(generation, { start: false });
    const left = () => [f.item("Ana", "Blast").system.uses.value, f.item("Ana", "Potion").system.quantity];
    for (const command of [f.use("Ana", "Blast", "Bia"), f.use("Ana", "Potion", "Ana")]) {
      await f.run(f.actor("Bia").update({ "system.reaction": "never" }));
      const ends = [];
      for (let time = 0; time < 3; time++) {
        f.dice("d6:1");
        ends.push((await f.send(f.player, command)).reason);
      }
      expect(ends).toEqual([undefined, undefined, "used-up"]);
    }
    const rest = await f.send(f.gm, { do: "rest", targets: [f.id("Ana"), f.id("Bia")] });
    expect([left(), f.hp("Bia")]).toEqual([[2, 0], 12]);
    await f.undo(rest);
    await f.undo({ card: f.cards.at(-2).id });
    expect([left(), f.hp("Bia")]).toEqual([[0, 1], 10]);
  });

  it("names the item whose formula is wrong, and spends nothing", async () => {
    const f = await openFight(generation);
    await f.run(f.item("Ana", "Blast").update({ "system.formula": "(2d6+1" }));
    expect(await f.send(f.player, f.use("Ana", "Blast", "Bandit 1"))).toMatchObject({
      reason: "bad-formula",
      name: "Blast",
    });
    expect([f.ap("Ana"), f.item("Ana", "Blast").system.uses.value]).toEqual([3, 2]);
  });

  it.each(["player", "gm"])(
    "lets embate.preAction on the %s's client cancel a command but not change it",
    async (where) => {
      const f = await openFight(generation);
      const asked = [];
      f[where].scope.Hooks.on("embate.preAction", (command, user) => {
        asked.push([command.do, user.name]);
        command.modifier = 5;
        return asked.length > 1;
      });
      expect([(await f.hit()).reason, f.cards.length, f.ap("Ana")]).toEqual(["cancelled", 0, 3]);
      await f.hit();
      expect([f.hp("Bandit 2"), asked]).toEqual([
        6,
        [
          ["use", "Player"],
          ["use", "Player"],
        ],
      ]);
    },
  );

  it("fires embate.action once on every client, after the writes, and not again for a new referee", async () => {
    const f = await openFight(generation);
    const reports = [];
    for (const client of [await f.join("Assistant"), f.gm, f.other]) {
      client.scope.Hooks.on("embate.action", ({ card, user, events }) =>
        reports.push([card, user, events[0].deed, f.actor("Bandit 2", client).system.hp.value]),
      );
    }
    const { card } = await f.hit();
    await f.reload(f.gm);
    expect(reports).toEqual([1, 2, 3].map(() => [card, f.player.userId, "attack", 6]));
  });

  it.each([1, 10])("settles a player's attack on %i targets in four round trips", async (count) => {
    const f = await openFight(generation);
    const data = Array.from({ length: count }, (_, row) => ({
      actorId: f.token("Bandit 1").actorId,
      x: 1200,
      y: row * 100,
      delta: { system: { hp: { value: 3 } } },
    }));
    const tokens = await f.run(f.scene.createEmbeddedDocuments("Token", data));
    f.dice("d6:4");
    f.table.resetTraffic();
    await f.send(f.player, { ...f.use("Ana", "Blast"), targets: tokens.map(({ uuid }) => uuid) });
    expect(tokens.filter(({ actor }) => actor.statuses.has("down"))).toHaveLength(count);
    expect(f.table.traffic.roundTrips).toBeLessThanOrEqual(4);
  });

  it("writes nothing of its own for a new round", async () => {
    const f = await openFight(generation);
    await f.hit();
    await f.send(f.player, f.use("Ana", "Ward"));
    f.table.resetTraffic();
    await f.run(f.combat.nextRound());
    await f.table.advance(10_000);
    expect([f.table.traffic.messages, f.ap("Ana")]).toEqual([1, 3]);
  });

  it("the referee's dice are never offered for typing in", async () => {
    const f = await openFight(generation);
    const evaluate = vi.spyOn(f.gm.scope.Roll.prototype, "evaluate");
    await f.hit();
    expect(evaluate.mock.calls.map(([options]) => options?.allowInteractive)).toEqual([false]);
  });
});
