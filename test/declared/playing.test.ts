// Actions that are declared while no narrator is online, and played when one returns.
import { describe, expect, it } from "vitest";
import { GENERATIONS } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const sword = (f) => f.use("Ana", "Sword", "Bandit 2");
const potion = (f, name) => f.use(name, "Potion", name);

describe.each(GENERATIONS)("declared actions on v%i", (generation) => {
  it("roll and spend nothing until they are played, and then happen once", async () => {
    const f = await openFightByPost(generation);
    const declared = await f.declare(sword(f));
    await f.endTurn("Ana");
    expect([declared.ok, f.card(declared).type]).toEqual([true, "declaration"]);
    expect([f.hp("Bandit 2"), f.ap("Ana"), f.cards.length, f.turn()]).toEqual([10, 3, 0, [1, "Ana"]]);
    await f.back("d6:4");
    expect(f.hp("Bandit 2")).toBe(10);

    const play = await f.playAll();
    expect(play).toEqual({ ok: true, cards: [f.cards[0].id], refused: 0, waiting: 0 });
    expect([f.hp("Bandit 2"), f.ap("Ana"), f.turn()]).toEqual([6, 2, [1, "Bia"]]);
    expect(f.cards[0].system.steps[0].sender).toBe(f.player.userId);
    await f.goTo(2, "Ana");
    expect([(await f.playAll()).cards, f.turn()]).toEqual([[], [2, "Ana"]]);
  });

  it("leave every other call refused", async () => {
    const f = await openFightByPost(generation);
    const click = { by: f.id("Ana"), action: "hide" };
    await f.declare(sword(f));
    expect((await f.send(f.player, sword(f))).reason).toBe("no-narrator");
    expect((await f.run(f.api(f.other).click({ ...click, by: f.id("Bia"), action: "move" }))).ok).toBe(false);
    expect((await f.playAll(f.player)).reason).toBe("narrator-only");
    expect(f.states()).toEqual(["open"]);
  });

  it("wait for their fighter's turn, whoever declared first", async () => {
    const f = await openFightByPost(generation);
    await f.declare(f.use("Bia", "Blast", "Bandit 3"), f.other);
    await f.endTurn("Bia", f.other);
    await f.declare(sword(f));
    await f.endTurn("Ana");
    await f.declare(sword(f));
    await f.back("d6:4", "d6:2");
    expect((await f.playAll()).waiting).toBe(1);
    expect([f.hp("Bandit 2"), f.hp("Bandit 3"), f.turn()]).toEqual([6, 8, [1, "Bandit 1"]]);
    await f.goTo(2, "Ana");
    f.dice("d6:1");
    await f.playAll();
    expect(f.hp("Bandit 2")).toBe(5);
  });

  it("say why one can no longer be done, and hold back the rest of that turn only", async () => {
    const f = await openFightByPost(generation);
    await f.declare(sword(f));
    await f.declare(potion(f, "Ana"));
    await f.endTurn("Ana");
    await f.declare(potion(f, "Bia"), f.other);
    await f.back();
    await f.send(f.gm, { do: "damage", targets: [f.id("Bandit 2")], amount: 99 });
    expect((await f.playAll()).refused).toBe(1);
    await f.playAll();
    expect(f.states()).toEqual(["refused target-down", "held", "held", "open"]);
    expect([f.ap("Ana"), f.turn()]).toEqual([3, [1, "Ana"]]);
  });

  it("do not outlive their fight", async () => {
    const f = await openFightByPost(generation);
    await f.declare(sword(f));
    await f.back("d6:4");
    await f.run(f.combat.delete());
    await f.playAll();
    expect([f.states(), f.hp("Bandit 2")]).toEqual([["refused not-in-fight"], 10]);
  });

  it("go with the chat, and then keep no turn from ending", async () => {
    const f = await openFightByPost(generation);
    await f.declare(sword(f));
    await f.back("d6:4");
    await f.run(f.gm.scope.ChatMessage.implementation.deleteDocuments(f.game.messages.map(({ id }) => id)));
    expect(await f.playAll()).toEqual({ ok: true, cards: [], refused: 0, waiting: 0 });
    expect([await f.run(f.api(f.player).endTurn(f.id("Ana"))), f.turn()]).toEqual([true, [1, "Bia"]]);
  });

  it("are not lost when a turn is ended", async () => {
    const f = await openFightByPost(generation);
    const combat = f.player.scope.game.combats.contents[0];
    void f.api(f.player).declare(sword(f));
    await f.run(combat.nextTurn());
    await f.run(combat.nextTurn());
    expect([f.messages().map(({ system }) => system.command.do), f.turn()]).toEqual([
      ["use", "endTurn"],
      [1, "Ana"],
    ]);
    await f.back("d6:4");
    await f.run(f.combat.nextTurn());
    await f.playAll();
    expect([f.states(), f.turn()]).toEqual([
      ["open", "open"],
      [1, "Bia"],
    ]);
    await f.goTo(2, "Ana");
    await f.playAll();
    expect([f.hp("Bandit 2"), f.turn()]).toEqual([6, [2, "Bia"]]);
  });

  it("count an End turn as played when the narrator ends that turn by hand", async () => {
    const f = await openFightByPost(generation);
    await f.endTurn("Ana");
    await f.back();
    await f.run(f.combat.nextTurn());
    await f.goTo(2, "Ana");
    await f.playAll();
    expect([f.states(), f.turn()]).toEqual([["played"], [2, "Ana"]]);
  });

  it("include a Defend, which comes before a turn that was declared earlier", async () => {
    const f = await openFightByPost(generation, async (fight) => {
      await fight.threaten();
      await fight.goTo(1, "Ana");
    });
    await f.declare(sword(f));
    expect((await f.press("Ana", { action: "react", with: "parry" })).ok).toBe(true);
    expect(await f.press("Ana", { action: "react", with: "evasion" })).toBeNull();
    await f.back("d6:6", "d6:3");
    await f.playAll();
    expect([f.states(), f.hp("Ana"), f.hp("Bandit 2"), f.ap("Ana")]).toEqual([["played", "played"], 12, 7, 1]);
  });

  it("are played by themselves under the world option", async () => {
    const f = await openFightByPost(generation, (fight) => fight.set("playDeclared", true));
    await f.declare({ do: "spend", by: f.id("Ana"), action: "task" });
    await f.endTurn("Ana");
    await f.declare(sword(f));
    await f.back("d6:4");
    expect([f.states(), f.turn()]).toEqual([
      ["played", "played", "open"],
      [1, "Bia"],
    ]);
    await f.goTo(2, "Ana");
    await f.table.advance(100);
    expect(f.hp("Bandit 2")).toBe(6);
  });

  it("refuse bad input, and more than the limit", async () => {
    const f = await openFightByPost(generation);
    const reasons = [];
    for (const command of [null, { do: "fly" }, f.use("Bia", "Sword", "Ana"), { ...sword(f), ruling: { cost: 0 } }])
      reasons.push((await f.declare(command)).reason);
    reasons.push((await f.declare(sword(f), f.player, { line: "x".repeat(2001) })).name);
    expect(reasons).toEqual(["malformed", "malformed", "not-owner", "narrator-only", "line"]);
    for (let count = 0; count < 30; count++) await f.declare(sword(f));
    expect([(await f.declare(sword(f))).reason, f.messages().length]).toEqual(["too-many-declared", 30]);
  });
});
