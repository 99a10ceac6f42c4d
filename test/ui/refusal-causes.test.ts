import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

describe.each(GENERATIONS)("on v%i", (generation) => {
  const noticeOf = (client) => client.notifications.at(-1)?.message;

  it("names the condition or the item that prevents an action, and keeps the bare reason for macros", async () => {
    const fight = await openFight(generation);
    const give = (condition) => fight.send(fight.gm, { do: "condition", targets: [fight.id("Ana")], condition });
    const blast = fight.use("Ana", "Blast", "Bandit 2");
    await give("held");
    await give("silenced");
    expect(await fight.send(fight.player, blast)).toEqual({ ok: false, reason: "prevented" });
    expect(Object.keys(fight.api(fight.player).check(blast))).toEqual(["reason"]);
    expect(noticeOf(fight.player)).toBe("Silenced: this character cannot cast spells.");
    await fight.run(fight.walk(fight.player, "Ana", 4, 5));
    expect(noticeOf(fight.player)).toBe("Held: this character cannot move.");
    const vow = { name: "Vow", type: "class", system: { rules: [{ do: "forbid", what: "attack" }] } };
    await fight.run(fight.actor("Ana").createEmbeddedDocuments("Item", [vow]));
    await fight.hit();
    expect(noticeOf(fight.player)).toBe("Vow: this character cannot attack.");
    await give("stunned");
    await fight.hit();
    expect(noticeOf(fight.player)).toBe("Stunned: this character cannot act.");
  });

  it("names what is lacking: a resource, ammunition or time", async () => {
    const fight = await openFight(generation);
    const blast = fight.use("Ana", "Blast", "Bandit 2");
    await fight.run(fight.actor("Ana").update({ system: { resources: { mana: { value: 4, max: 5 } } } }));
    await fight.run(fight.item("Ana", "Blast").update({ system: { spends: { mana: 3 }, cooldown: 1 } }));
    await fight.run(fight.item("Ana", "Sword").update({ system: { ammo: "Oil" } }));
    await fight.hit();
    expect(noticeOf(fight.player)).toBe("Out of ammunition: Oil.");
    await fight.send(fight.player, blast);
    await fight.goTo(2, "Ana");
    await fight.send(fight.player, blast);
    expect(noticeOf(fight.player)).toBe("It is cooling down for 1 round, counting this one.");
    await fight.goTo(3, "Ana");
    expect(await fight.send(fight.player, blast)).toEqual({ ok: false, reason: "no-resource" });
    expect(noticeOf(fight.player)).toBe("Not enough Mana: it takes 3, with 1 left.");
  });

  it("a name in a notice stays text", async () => {
    const f = await openFight(generation);
    await f.run(f.item("Ana", "Blast").update({ name: "<b>Blast</b>", system: { formula: "1d6 +" } }));
    await f.send(f.player, f.use("Ana", "<b>Blast</b>", "Bandit 2"));
    expect(f.player.notifications.at(-1).message).toContain("&lt;b&gt;Blast&lt;/b&gt;");
  });
});
