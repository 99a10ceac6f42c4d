// Declaring on the board, under each ruleset, and for fighters who are not one linked token with one turn.
import { describe, expect, it } from "vitest";
import { GENERATIONS } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const sword = (f) => f.use("Ana", "Sword", "Bandit 2");
const seat = (f, name) => f.combat.combatants.getName(name);
const playersCombat = (f) => f.player.scope.game.combats.contents[0];

describe.each(GENERATIONS)("declaring on v%i", (generation) => {
  it.each(["classic", "combined", "tactical"])("plays a whole turn under the %s rules", async (ruleset) => {
    const f = await openFightByPost(generation, (fight) => fight.set("ruleset", ruleset));
    expect((await f.press("Ana", { action: "move" })).ok).toBe(true);
    await f.declare(sword(f));
    await f.run(playersCombat(f).nextTurn());
    await f.back();
    await f.playAll();
    expect([f.states(), f.turn()]).toEqual([
      ["played", "played", "played"],
      [1, "Bia"],
    ]);
  });

  it("plays a Move on the board, and the attack that it brings into reach", async () => {
    const f = await openFightByPost(generation, async (fight) => {
      await fight.run(fight.combat.setFlag("embate", "board", true));
      for (const each of fight.combat.combatants)
        await fight.run(each.update({ system: { place: each.name.startsWith("Bandit") ? "1b" : "1a" } }));
    });
    await f.declare({ do: "move", by: f.id("Ana"), to: "1b" });
    await f.declare(sword(f));
    await f.back("d6:4");
    await f.playAll();
    expect([seat(f, "Ana").system.place, f.hp("Bandit 2")]).toEqual(["1b", 6]);
  });

  it("keeps apart a player's character and her unlinked token", async () => {
    const f = await openFightByPost(generation, (fight) =>
      fight.run(fight.game.actors.getName("Traitor Captain").update({ ownership: { [fight.player.userId]: 3 } })),
    );
    await f.declare(f.use("Bandit 1", "Ward", "Bandit 1"));
    await f.endTurn("Bandit 1");
    await f.declare(f.use("Bandit 3", "Ward", "Bandit 3"));
    await f.run(playersCombat(f).nextTurn());
    await f.endTurn("Bia", f.other);
    await f.back();
    await f.playAll();
    expect([f.states(), f.turn()]).toEqual([
      ["played", "played", "open", "played"],
      [1, "Bandit 2"],
    ]);
  });

  it("ends each of an actor's two turns from the tracker", async () => {
    const f = await openFightByPost(generation, (fight) => {
      const { tokenId, sceneId, actorId } = seat(fight, "Ana");
      const second = { tokenId, sceneId, actorId, initiative: 35 };
      return fight.run(fight.combat.createEmbeddedDocuments("Combatant", [second]));
    });
    for (let turn = 0; turn < 2; turn++) {
      await f.declare(sword(f));
      await f.run(playersCombat(f).nextTurn());
    }
    await f.endTurn("Bia", f.other);
    await f.back("d6:1", "d6:2");
    expect((await f.playAll()).waiting).toBe(0);
    expect([f.hp("Bandit 2"), f.turn()]).toEqual([7, [1, "Bandit 1"]]);
  });

  it("does not let a second owner end the turn over what the first has declared", async () => {
    const f = await openFightByPost(generation, (fight) =>
      fight.run(fight.actor("Ana").update({ ownership: { [fight.other.userId]: 3 } })),
    );
    await f.declare(sword(f));
    await f.run(f.other.scope.game.combats.contents[0].nextTurn());
    expect(f.turn()).toEqual([1, "Ana"]);
    await f.back("d6:4");
    await f.playAll();
    expect([f.hp("Bandit 2"), f.turn()]).toEqual([6, [1, "Bia"]]);
  });

  it("does not let a macro's nextRound end the last turn over what was declared", async () => {
    const f = await openFightByPost(generation, async (fight) => {
      await fight.run(seat(fight, "Ana").update({ initiative: 1 }));
      await fight.goTo(1, "Ana");
    });
    await f.declare(sword(f));
    await f.run(playersCombat(f).nextRound());
    expect([f.states(), f.turn()]).toEqual([
      ["open", "open"],
      [1, "Ana"],
    ]);
  });

  it("is refused once its fighter has left the fight, where it would cost nothing", async () => {
    const f = await openFightByPost(generation);
    await f.declare(sword(f));
    await f.back("d6:4");
    await f.run(seat(f, "Ana").delete());
    await f.playAll();
    expect([f.states(), f.hp("Bandit 2")]).toEqual([["refused not-in-fight"], 10]);
  });

  it("counts what she takes from the fallen as part of her own turn", async () => {
    const f = await openFightByPost(generation, async (fight) => {
      await fight.send(fight.gm, { do: "damage", targets: [fight.id("Bandit 2")], amount: 99 });
      await fight.run(fight.actor("Bandit 2").setFlag("embate", "loot", fight.id("Bandit 2")));
    });
    await f.declare({ do: "give", by: f.id("Bandit 2"), targets: [f.id("Ana")], item: f.item("Bandit 2", "Bow").id });
    await f.run(playersCombat(f).nextTurn());
    expect([f.messages().map(({ speaker }) => speaker.alias), f.turn()]).toEqual([
      ["Ana", "Ana"],
      [1, "Ana"],
    ]);
    await f.back();
    await f.playAll();
    expect([f.states(), f.item("Bandit 2", "Bow"), f.turn()]).toEqual([["played", "played"], undefined, [1, "Bia"]]);
  });
});
