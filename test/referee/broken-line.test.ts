import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

const outcome = (f) => ({ hp: f.hp("Bandit 2"), ap: f.ap("Ana"), cards: f.cards.length });
const ONCE = { hp: 6, ap: 2, cards: 1 };
const NEVER = { hp: 10, ap: 3, cards: 0 };
const attack = (f) => {
  f.dice("d6:4", "d6:4");
  return f.api(f.player).send(f.use("Ana", "Sword", "Bandit 2"));
};
const damage = (f, name, amount, client = f.gm) => f.send(client, { do: "damage", targets: [f.id(name)], amount });
const lastNotice = ({ notifications }) => notifications.at(-1)?.message;

/** Does something to a tab as it sends its nth message from now. */
function atMessage(f, client, number, mishap) {
  let sent = 0;
  f.table.tap = (_message, sender) => {
    if (sender === client && ++sent === number) mishap();
  };
}

/** Holds up all that a tab sends, from its nth message on. */
function stall(f, client, number, milliseconds) {
  atMessage(f, client, number, () => {
    const until = f.table.clock.now + milliseconds;
    f.table.latency = (each, way) => (each === client && way === "up" ? Math.max(1, until - f.table.clock.now) : 1);
  });
}

describe.each(GENERATIONS)("a line that breaks on v%i", (generation) => {
  it.each([1, 2, 3, 4, 5])("leaves an attack as its sender is told, at the referee's message %i", async (number) => {
    for (const loseSent of [false, true]) {
      const f = await openFight(generation);
      atMessage(f, f.gm, number, () => f.gm.cut(1000, { loseSent }));
      const result = await f.table.run(attack(f));
      const isLost = number === 1 && loseSent;
      expect([result.reason, f.actor("Bandit 2", f.player).system.hp.value]).toEqual(
        isLost ? ["no-narrator", 10] : [undefined, 6],
      );
      await f.table.advance(5000);
      expect(outcome(f)).toEqual(isLost ? NEVER : ONCE);
      expect((await damage(f, "Bia", 1)).ok).toBe(true);
    }
  });

  it("referees from what happened during the break", async () => {
    const f = await openFight(generation);
    f.gm.cut(2000);
    await f.run(f.actor("Ana", f.player).update({ "system.hp.value": 5 }));
    await f.run(f.player.scope.game.combats.contents[0].nextTurn());
    expect((await damage(f, "Ana", 3)).reason).toBe("offline");
    await f.table.advance(3000);
    await damage(f, "Ana", 3);
    expect([f.hp("Ana"), (await f.send(f.other, { do: "hide", by: f.id("Bia") })).ok]).toEqual([2, true]);
  });

  it("does not send an End turn from during the break", async () => {
    const f = await openFight(generation);
    f.player.cut(2000);
    await f.run(f.player.scope.game.combats.contents[0].nextTurn());
    await f.goTo(1, "Bandit 2");
    await f.table.advance(3000);
    expect([f.combat.combatant.name, lastNotice(f.player)]).toEqual(["Bandit 2", expect.stringContaining("is down")]);
  });

  it("counts what an assistant refereed meanwhile, and sends no buffered write over it", async () => {
    const f = await openFight(generation);
    const assistant = await f.join("Assistant");
    atMessage(f, f.gm, 2, () => f.gm.cut(4000));
    f.dice("d6:4");
    await f.send(f.player, f.use("Ana", "Sword", "Bandit 2"));
    await f.send(f.player, f.use("Ana", "Ward"));
    await damage(f, "Bandit 2", 2, assistant);
    await f.table.advance(6000);
    await damage(f, "Bandit 2", 1);
    expect(outcome(f)).toEqual({ hp: 3, ap: 1, cards: 4 });
  });

  it.each([
    [false, ONCE, "did happen"],
    [true, NEVER, "nothing was done or spent"],
  ])("tells a player whose own line breaks the outcome later (request lost: %s)", async (loseSent, end, notice) => {
    const f = await openFight(generation);
    atMessage(f, f.player, 1, () => f.player.cut(3000, { loseSent }));
    expect(await f.run(attack(f))).toEqual({ ok: false, reason: "pending" });
    await f.table.advance(10_000);
    expect([outcome(f), lastNotice(f.player)]).toEqual([end, expect.stringContaining(notice)]);
  });

  it("tells her once, when the answer comes between the line's return and the reload", async () => {
    const f = await openFight(generation);
    atMessage(f, f.player, 1, () => f.player.cut(2));
    await f.run(attack(f));
    await f.table.advance(10_000);
    expect(f.player.notifications.filter(({ message }) => message.includes("did happen"))).toHaveLength(1);
  });

  it("tells the referee the outcome of her own command after the reload", async () => {
    const f = await openFight(generation);
    atMessage(f, f.gm, 2, () => f.gm.cut(1000));
    expect((await damage(f, "Ana", 3)).reason).toBe("pending");
    await f.table.advance(5000);
    expect([f.hp("Ana"), lastNotice(f.gm)]).toEqual([9, expect.stringContaining("did happen")]);
  });

  it("tells the outcome of a roll made with no narrator", async () => {
    const f = await openFight(generation);
    await f.run(f.gm.drop());
    atMessage(f, f.player, 1, () => f.player.cut(1000));
    expect((await f.send(f.player, { do: "test", by: f.id("Ana"), test: "h" })).reason).toBe("pending");
    await f.table.advance(5000);
    expect([f.cards.length, lastNotice(f.player)]).toEqual([1, expect.stringContaining("did happen")]);
  });

  it("does not say ok of an attack that has only its card, and tells when it is finished", async () => {
    const f = await openFight(generation);
    f.table.tap = (_message, client) => (client === f.gm ? "drop-after" : undefined);
    expect((await f.run(attack(f))).reason).toBe("pending");
    f.table.tap = undefined;
    await f.reload(f.gm);
    expect([outcome(f), lastNotice(f.player)]).toEqual([ONCE, expect.stringContaining("did happen")]);
  });

  it("charges a token move that the referee missed", async () => {
    const f = await openFight(generation);
    await f.join("Assistant");
    await f.goTo(1, "Bia");
    atMessage(f, f.other, 1, () => f.gm.cut(500));
    await f.run(f.walk(f.other, "Bia", 4, 9));
    await f.table.advance(10_000);
    expect([f.cell("Bia"), f.ap("Bia"), f.cards.length]).toEqual([[4, 9], 2, 1]);
  });
});

describe.each(GENERATIONS)("a referee that is slow on v%i", (generation) => {
  const SLOWNESS = {
    sleeps: (f) => f.gm.sleep(120_000),
    "hears late": (f) => {
      const until = f.table.clock.now + 120_000;
      f.table.latency = (each, way) => (each === f.gm && way === "down" ? Math.max(1, until - f.table.clock.now) : 1);
    },
    "is heard late": (f) => stall(f, f.gm, 1, 120_000),
  };

  it.each(Object.keys(SLOWNESS))("and %s never plays what was refused", async (name) => {
    const f = await openFight(generation);
    await f.run(f.actor("Ana").update({ "system.hp.value": 1 }));
    const potion = f.use("Ana", "Potion", "Ana");
    SLOWNESS[name](f);
    for (let tries = 0; tries < 3; tries++)
      expect((await f.table.run(f.api(f.player).send(potion))).reason).toBe("no-answer");
    await f.table.advance(60_000);
    expect([f.hp("Ana"), f.item("Ana", "Potion").system.quantity, f.cards.length]).toEqual([1, 2, 0]);
    expect((await f.send(f.player, potion)).ok).toBe(true);
  });

  it("has a token move taken back by its mover", async () => {
    const f = await openFight(generation);
    await f.goTo(1, "Bia");
    f.gm.sleep(60_000);
    await f.run(f.walk(f.other, "Bia", 4, 9));
    await f.table.advance(70_000);
    expect([f.cell("Bia"), f.ap("Bia"), f.cards.length]).toEqual([[5, 9], 3, 0]);
  });

  it("is relieved by an assistant, and does nothing on waking", async () => {
    const f = await openFight(generation);
    await f.join("Assistant");
    f.gm.sleep(60_000);
    expect((await f.table.run(attack(f))).ok).toBe(true);
    await f.table.advance(70_000);
    expect(outcome(f)).toEqual(ONCE);
  });

  it("keeps the lead with two tabs at 2 s each way", async () => {
    const f = await openFight(generation);
    await f.join("Narrator");
    f.table.latency = () => 2000;
    const { claim } = f.game.user.flags.embate;
    for (let rolls = 0; rolls < 10; rolls++) await f.send(f.player, { do: "test", by: f.id("Ana"), test: "h" });
    expect([f.cards.length, f.game.user.flags.embate.claim]).toEqual([10, claim]);
  });

  it.each([1, 2, 3])("has its write %i taken back, when that stalls while another tab takes over", async (number) => {
    const f = await openFight(generation);
    const slow = await f.join("Narrator");
    stall(f, slow, number, 9000);
    expect((await f.table.run(attack(f))).ok).toBe(true);
    await f.table.run(f.api(f.player).send(f.use("Ana", "Ward")));
    await f.table.run(f.api().damage({ targets: [f.id("Bandit 2")], amount: 1 }));
    await f.table.advance(20_000);
    expect(outcome(f)).toEqual({ hp: 5, ap: 1, cards: 3 });
  });

  it("has its late Defend taken off the card", async () => {
    const f = await openFight(generation);
    const slow = await f.join("Narrator");
    const threat = await f.threaten();
    stall(f, slow, 1, 9000);
    slow.dice.push("d6:6");
    f.gm.dice.clear();
    f.gm.dice.push("d6:1");
    await f.table.run(f.api(f.player).react({ by: f.id("Ana"), with: "parry" }));
    await f.table.advance(20_000);
    expect([f.hp("Ana"), f.events(threat, "outcome").map(({ result }) => result)]).toEqual([7, ["hit"]]);
  });

  it("goes on after a write that is never confirmed", async () => {
    const f = await openFight(generation);
    const { implementation } = f.gm.scope.ChatMessage;
    implementation.create = () => {
      delete implementation.create;
      return new Promise(() => {});
    };
    const { ok } = await f.run(attack(f));
    await f.table.advance(10_000);
    expect(outcome(f)).toEqual(ok ? ONCE : NEVER);
    expect((await damage(f, "Bia", 1)).ok).toBe(true);
  });
});
