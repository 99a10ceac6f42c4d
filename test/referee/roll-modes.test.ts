import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight, rawSocket } from "./support.ts";

describe.each(BOTH_GENERATIONS)("who gets a card on v%i", (generation) => {
  const choose = (f, { scope }, mode) =>
    f.run(
      scope.game.settings.set("core", ...(generation === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode])),
    );
  const readers = (f, { card }) =>
    f.table.clients.filter(({ scope }) => scope.game.messages.get(card).isContentVisible).map(({ name }) => name);

  it.each([
    ["public", ["Narrator", "Player", "Other", "Assistant"]],
    ["gm", ["Narrator", "Player", "Assistant"]],
    ["self", ["Narrator", "Player", "Assistant"]],
    ["blind", ["Narrator", "Assistant"]],
  ])("follows the sender's mode %s, not the referee's", async (mode, expected) => {
    const f = await openFight(generation);
    await f.join("Assistant");
    await choose(f, f.gm, mode === "public" ? "blind" : "public");
    await choose(f, f.player, mode);
    await f.run(f.item("Ana", "Sword").update({ "system.bonuses.melee": 3 }));
    const attack = await f.hit();
    const { speaker, blind, rolls, author } = f.card(attack);
    expect(readers(f, attack)).toEqual(expected);
    expect([speaker.alias, speaker.token, blind, author.isGM]).toEqual([
      "Ana",
      f.token("Ana").id,
      mode === "blind",
      true,
    ]);
    expect([rolls.map(({ formula, total }) => [formula, total]), f.hp("Bandit 2")]).toEqual([[["1d6", 4]], 3]);
  });

  it.each(["gm", "self", "blind"])(
    "keeps an NPC's roll in mode %s from players, under its token's name",
    async (mode) => {
      const f = await openFight(generation);
      await choose(f, f.gm, mode);
      const result = await f.send(f.gm, f.use("Bandit 1", "Blast"));
      expect([readers(f, result), f.card(result).speaker.alias]).toEqual([["Narrator"], "Bandit 1"]);
      expect(JSON.stringify(f.card(result))).not.toContain("Traitor");
    },
  );

  it("takes a mode that it cannot read as private", async () => {
    const f = await openFight(generation);
    const test = { do: "test", by: f.id("Ana"), test: "h" };
    await choose(f, f.player, "whispered");
    const { request, answers } = rawSocket(f.player);
    const id = await f.run(request(1, test, { mode: 7 }));
    for (const result of [answers[id], await f.send(f.player, test)])
      expect(readers(f, result)).toEqual(["Narrator", "Player"]);
  });

  it("prompts the target of a blind attack, and keeps a private Defend's dice off a public card", async () => {
    const f = await openFight(generation);
    const react = { do: "react", by: f.id("Ana"), with: "parry" };
    await choose(f, f.gm, "blind");
    const blind = await f.threaten();
    expect([f.player.scope.game.messages.get(blind.card).visible, readers(f, blind)]).toEqual([true, ["Narrator"]]);
    await f.send(f.player, react);
    expect(readers(f, blind)).toEqual(["Narrator"]);
    await f.undo(blind);
    await choose(f, f.gm, "public");
    await choose(f, f.player, "gm");
    const open = await f.threaten();
    await f.send(f.player, react);
    const { rolls, system } = f.card(open);
    expect([rolls.length, system.steps.map(({ audience }) => audience)]).toEqual([1, [null, [f.player.userId]]]);
  });

  it("gives a hidden combatant away neither by a card nor by a refusal", async () => {
    const f = await openFight(generation);
    await f.run(f.token("Bandit 2").update({ hidden: true }));
    expect(await f.hit()).toEqual({ ok: false, reason: "missing" });
    const test = await f.send(f.gm, { do: "test", by: f.id("Bandit 2"), test: "h" });
    expect([readers(f, test), f.card(test).speaker.token]).toEqual([["Narrator"], null]);
  });
});
