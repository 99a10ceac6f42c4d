// A declaration is its author's to edit, and any number of narrators may play it.
import { describe, expect, it } from "vitest";
import { GENERATIONS } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const sword = (f) => f.use("Ana", "Sword", "Bandit 2");
const own = (client, { card }) => client.scope.game.messages.get(card);
const forge = (f, client, system) =>
  f.run(client.scope.ChatMessage.implementation.create({ type: "declaration", system }));

describe.each(GENERATIONS)("a declaration on v%i", (generation) => {
  it("that is forged does nothing, and holds nobody else back", async () => {
    const f = await openFightByPost(generation);
    const bia = f.id("Bia");
    for (const system of [
      { command: sword(f) },
      { command: { do: "endTurn", by: f.id("Ana") } },
      { command: { do: "damage", targets: [f.id("Ana")], amount: 9 } },
      { command: { do: "hide", by: bia, ruling: { overrule: true } } },
      { command: { do: "move", by: f.id("Bandit 1") }, path: [{ x: 0, y: 0, elevation: 0 }] },
      { command: { do: "move", by: bia }, path: [{ x: "far" }] },
      { command: { do: { by: [] } } },
    ])
      await forge(f, f.other, system);
    await f.declare(sword(f));
    await f.back("d6:4");
    await f.playAll();
    expect(f.states()).toEqual([
      "refused not-owner",
      "held",
      "refused narrator-only",
      "refused narrator-only",
      "refused not-owner",
      "refused malformed",
      "refused malformed",
      "played",
    ]);
    expect([f.cards.length, f.hp("Ana"), f.hp("Bandit 2"), f.turn()]).toEqual([1, 12, 6, [1, "Ana"]]);
  });

  it("that is edited to name another's actor is refused", async () => {
    const f = await openFightByPost(generation);
    const declared = await f.declare(f.use("Bia", "Sword", "Bandit 2"), f.other);
    await f.run(own(f.other, declared).update({ system: { command: sword(f) } }));
    await f.back("d6:4");
    await f.playAll();
    expect([f.states(), f.hp("Bandit 2"), f.ap("Ana")]).toEqual([["refused not-owner"], 10, 3]);
  });

  it("that is marked open again after it was played is not played twice", async () => {
    const f = await openFightByPost(generation);
    const declared = await f.declare(sword(f));
    await f.back("d6:4", "d6:4");
    await f.playAll();
    await f.run(own(f.player, declared).update({ system: { state: "open" } }));
    await f.goTo(2, "Ana");
    await f.playAll();
    expect([f.hp("Bandit 2"), f.cards.length]).toEqual([6, 1]);
  });

  it.each([0, 400])("that two narrators play at once happens once, at %i ms", async (latency) => {
    const f = await openFightByPost(generation);
    await f.declare(sword(f));
    await f.endTurn("Ana");
    await f.declare(f.use("Ana", "Potion", "Ana"));
    await f.back();
    const assistant = await f.join("Assistant", { latency });
    f.dice("d6:4", "d6:4");
    await f.run(Promise.all([f.gm, assistant].map((client) => f.api(client).playDeclared())));
    expect([f.hp("Bandit 2"), f.cards.length, f.turn()]).toEqual([6, 1, [1, "Bia"]]);
    expect(f.states()).toEqual(["played", "played", "open"]);
  });

  it("happens once at whichever message the playing narrator's line breaks", async () => {
    for (let breakAt = 1; breakAt <= 10; breakAt++) {
      const f = await openFightByPost(generation);
      await f.declare(sword(f));
      await f.endTurn("Ana");
      await f.back("d6:4");
      let sent = 0;
      f.table.tap = (_message, client) => {
        if (client === f.gm && ++sent === breakAt) f.gm.cut(1000);
      };
      void f.api().playDeclared();
      await f.table.advance(20_000);
      f.dice("d6:4");
      await f.playAll();
      expect([breakAt, f.hp("Bandit 2"), f.cards.length, f.turn()]).toEqual([breakAt, 6, 1, [1, "Bia"]]);
      expect([sent >= breakAt, f.states()]).toEqual([true, ["played", "played"]]);
    }
  });
});
