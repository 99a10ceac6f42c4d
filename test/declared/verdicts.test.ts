// What a narrator's Play, Overrule and Decline do, as the list of a second narrator sends them.
import { describe, expect, it } from "vitest";
import { GENERATIONS, rawSocket } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const sword = (f, target = "Bandit 2") => f.use("Ana", "Sword", target);

async function narrators(f, ...dice) {
  await f.back(...dice);
  const { emit } = rawSocket(await f.join("Assistant"));
  let count = 0;
  return async (verdict, { card }, word) => {
    emit({ kind: "verdict", id: `verdict${count++}`, declaration: card, verdict, word });
    await f.table.advance(1000);
  };
}

describe.each(GENERATIONS)("a verdict on v%i", (generation) => {
  it("declines with a word, for good, and lets the rest go on", async () => {
    const f = await openFightByPost(generation);
    const attack = await f.declare(sword(f));
    await f.endTurn("Ana");
    const give = await narrators(f, "d6:4");
    await give("decline", attack, "<b>No</b>");
    await give("play", attack);
    await f.playAll();
    expect([f.states(), f.card(attack).system.word]).toEqual([["declined", "played"], "<b>No</b>"]);
    expect([f.hp("Bandit 2"), f.turn()]).toEqual([10, [1, "Bia"]]);
  });

  it("overrules a refusal, and the world option then plays what it held back", async () => {
    const f = await openFightByPost(generation, (fight) => fight.set("playDeclared", true));
    const attack = await f.declare(sword(f, "Bandit 1"));
    await f.endTurn("Ana");
    const give = await narrators(f, "d6:4");
    expect(f.states()).toEqual(["refused out-of-range", "held"]);
    await give("overrule", attack);
    expect([f.states(), f.hp("Bandit 1"), f.turn()]).toEqual([["played", "played"], 6, [1, "Bia"]]);
  });

  it("on one that waits lets the world option play the next", async () => {
    const f = await openFightByPost(generation, async (fight) => {
      await fight.set("playDeclared", true);
      await fight.threaten();
      await fight.goTo(2, "Ana");
    });
    const attack = await f.declare(sword(f));
    await f.endTurn("Ana");
    const give = await narrators(f);
    await give("decline", attack, "");
    expect([f.states(), f.turn()]).toEqual([
      ["declined", "played"],
      [2, "Bia"],
    ]);
  });

  it("ends no turn whose withdrawal the server took first", async () => {
    const f = await openFightByPost(generation);
    await f.back();
    await f.table.advance(10_000);
    const { card } = await f.endTurn("Ana");
    const { user, messages } = f.player.scope.game;
    // The referee has judged it, and its first write is on its way.
    const { Hooks } = f.gm.scope;
    let withdrawal;
    for (const hook of ["preUpdateCombat", "preUpdateChatMessage"])
      Hooks.on(hook, () => {
        f.table.latency = (client) => (client === f.gm ? 200 : 1);
        withdrawal ??= user.setFlag("embate", "withdrawn", [card]).then(() => messages.get(card).delete());
      });
    const { ok } = await f.playAll();
    expect([ok, f.turn(), f.states()]).toEqual([true, [1, "Ana"], []]);
  });

  it("passes over one whose withdrawal was cut short, and its author's next visit deletes it", async () => {
    const f = await openFightByPost(generation);
    const attack = await f.declare(sword(f));
    await f.endTurn("Ana");
    await f.run(f.player.scope.game.user.setFlag("embate", "withdrawn", [attack.card]));
    await f.back("d6:4");
    await f.playAll();
    expect([f.hp("Bandit 2"), f.turn()]).toEqual([10, [1, "Bia"]]);
    await f.reload(f.player);
    expect(f.states()).toEqual(["played"]);
  });
});
