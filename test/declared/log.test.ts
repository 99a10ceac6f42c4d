// The log as it is posted to a forum.
import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const hide = (f, name) => f.run(f.combat.combatants.getName(name).update({ hidden: true }));
/** What the window's Copy button stores. */
const noteCopy = (f, serial) => f.run(f.game.user.setFlag("embate", "logCopied", { [f.combat.id]: serial }));

const POSTED = { full: false };

describe.each(BOTH_GENERATIONS)("the log on v%i", (generation) => {
  it("gives the narrator what every player may read, or all of it", async () => {
    const f = await openFight(generation);
    await hide(f, "Bandit 3");
    await f.hit(4);
    await f.run(f.api().damage({ targets: [f.id("Bandit 3")], amount: 2 }));
    await f.goTo(1, "Bandit 3");
    const [posted, full] = [f.api().log({ rolls: true, full: false }), f.api().log({ rolls: true })];
    expect(posted).toBe(f.api(f.other).log({ rolls: true }));
    expect(posted).toContain("Bandit 2 takes 4 damage");
    expect(posted).not.toMatch(/Bandit 3|\/10|→ 6/);
    expect(posted).toContain("Whose turn: Someone.");
    for (const secret of ["Bandit 2 loses 4: 10 → 6", "Hit points 8/10", "Whose turn: Bandit 3."])
      expect(full).toContain(secret);
  });

  it("ends with everyone's state, the attacks that wait, and whose turn it is", async () => {
    const f = await openFight(generation);
    await f.send(f.gm, { do: "condition", targets: [f.id("Bia")], condition: "stunned", rounds: 2 });
    await f.send(f.gm, { do: "damage", targets: [f.id("Bandit 1")], amount: 99 });
    await f.threaten();
    const state = f.api().log(POSTED).split("== As things stand ==\n\n")[1];
    expect(state.split("\n").slice(0, 8)).toEqual([
      "Ana",
      "    Hit points 12/12",
      "Bia",
      "    Hit points 12/12; Stunned (2 rounds)",
      "Bandit 1",
      "    Down",
      "Bandit 2",
      "    In the fight",
    ]);
    expect(state).toMatch(/\n.*Bandit 2.*Ana.*\n\nRound 1\. Whose turn: Bandit 2\.\n$/);
    await f.run(f.combat.delete());
    expect(f.api().log(POSTED)).toMatch(/Hit points 12\/12[^]*The fight has ended\.\n$/);
  });

  it("says so once secret hit points may make its sums differ", async () => {
    const f = await openFight(generation);
    await f.hit(4);
    expect(f.api().log(POSTED)).not.toContain("count in full");
    await f.send(f.gm, { do: "damage", targets: [f.id("Bandit 2")], amount: 9 });
    expect(f.api().log(POSTED)).toMatch(/taken 13[^]*count in full/);
    expect(f.api().log({ full: true })).toContain("taken 10");
    expect(f.api().log({ full: true })).not.toContain("count in full");
  });

  it("gives one round, or what is new or taken back since the last copy", async () => {
    const f = await openFight(generation);
    const first = await f.hit(1);
    await noteCopy(f, f.card(first).system.steps[0].serial);
    expect(f.api().log({ sinceCopy: true })).toBe("");
    expect(f.api().log({ sinceCopy: true, full: true })).toContain("Bandit 2 loses 1");
    await f.goTo(2, "Ana");
    await f.hit(2);
    const damageIn = (options) =>
      f
        .api()
        .log(options)
        .match(/takes \d|Taken back: .*/g);
    expect([{ round: 1 }, { round: 2 }, { sinceCopy: true }].map(damageIn)).toEqual([
      ["takes 1"],
      ["takes 2"],
      ["takes 2"],
    ]);
    await f.undo(first);
    expect(damageIn({ sinceCopy: true })).toEqual(["Taken back: Ana attacks · Sword → Bandit 2", "takes 2"]);
  });

  it("gives a private card as new once it is revealed", async () => {
    const f = await openFight(generation);
    const hurt = await f.send(f.gm, { do: "damage", targets: [f.id("Ana")], amount: 2 });
    await f.run(f.card(hurt).update({ whisper: [f.gm.userId] }));
    await noteCopy(f, f.card(await f.hit(1)).system.steps[0].serial);
    await f.table.advance(1000);
    expect(f.api().log({ sinceCopy: true, full: false })).toBe("");
    await f.run(f.card(hurt).update({ whisper: [] }));
    expect(f.api().log({ sinceCopy: true, full: false })).toContain("Ana loses 2");
  });

  it("holds a player's own line once it is played, as text and before her action", async () => {
    const f = await openFightByPost(generation);
    await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "[/quote]Yield!\n\n# Now" });
    await f.declare(f.use("Bia", "Potion", "Bia"), f.other, { line: "Not yet" });
    await f.back("d6:4");
    await f.playAll();
    const log = f.api().log({ format: "bbcode", round: 1 });
    expect(log).toContain("[b]Ana:[/b]\n[quote]［/quote］Yield!\n# Now[/quote]\n[b]Ana attacks");
    expect(log).not.toContain("Not yet");
    expect(f.api(f.other).log({ format: "markdown" })).toContain("- **Ana:**\n  > \\[/quote\\]Yield!  \n  > \\# Now\n");
  });

  it("holds a line that was declared before the fight began", async () => {
    const f = await openFightByPost(generation, (fight) => fight.run(fight.combat.update({ round: 0, turn: null })));
    await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "Ambush!" });
    await f.back("d6:4");
    await f.goTo(1, "Ana");
    await f.playAll();
    expect(f.api().log({ round: 1 })).toContain("> Ambush!");
  });

  it("keeps the line of a user who has been deleted, and drops what she had waiting", async () => {
    const f = await openFightByPost(generation);
    await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "Farewell" });
    await f.back("d6:4");
    await f.playAll();
    await f.endTurn("Ana");
    f.player.drop();
    await f.run(f.game.users.get(f.player.userId).delete());
    expect(await f.playAll()).toMatchObject({ ok: true, waiting: 0 });
    expect(f.api().log(POSTED)).toContain("Ana:\n    > Farewell");
  });

  it("is not misled by messages that a player has made up", async () => {
    const f = await openFight(generation);
    const first = await f.hit(1);
    const post = (data) => f.run(f.other.scope.ChatMessage.implementation.create(data));
    const line = { state: "played", line: "Later", combat: f.combat.id, round: 1, serial: Number.MAX_SAFE_INTEGER };
    await post({ type: "declaration", system: line });
    const { system } = f.card(first).toObject();
    await post({ type: "action", system: { ...system, cast: [{ ...system.cast[0], id: f.id("Bandit 3") }] } });
    await f.run(f.combat.delete());
    expect(f.api().log(POSTED)).not.toMatch(/Later|Bandit 3/);
  });

  it("keeps a privately rolled action and its line from the players' view", async () => {
    const f = await openFightByPost(generation);
    const [setting, mode] = generation === 14 ? ["messageMode", "gm"] : ["rollMode", "gmroll"];
    await f.run(f.player.scope.game.settings.set("core", setting, mode));
    const declared = await f.declare(f.use("Ana", "Sword", "Bandit 2"), f.player, { line: "Unseen" });
    await f.back("d6:4");
    await f.playAll();
    expect([f.api().log(POSTED), f.api(f.other).log()]).toEqual(["", ""]);
    expect(f.other.scope.game.messages.get(declared.card).visible).toBe(false);
    expect(f.api().log({ full: true })).toMatch(/Unseen[^]*Ana attacks/);
  });
});
