import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

const POISON = { on: "hit", do: "apply", who: "other", condition: "poisoned", rounds: 3 };

describe.each(GENERATIONS)("on v%i", (generation) => {
  const readBy = (fight, client) => fight.api(client).log({ combat: fight.combat.id });

  it("names the rule behind each line, and keeps an NPC's rules from players", async () => {
    const fight = await openFight(generation);
    const rules = [{ ...POISON, save: { test: "v", difficulty: 30 } }];
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    const thorns = { on: "hurt", do: "damage", who: "other", formula: "2", type: "fire" };
    const system = { rules: [{ do: "resist", type: "any", by: "half" }, thorns] };
    await fight.run(
      fight.actor("Bandit 2").createEmbeddedDocuments("Item", [{ name: "Brambles", type: "class", system }]),
    );
    const result = await fight.hit(4);

    const narrator = readBy(fight, fight.gm);
    expect(narrator).toContain("Bandit 2 takes half: 4 → 2 · Brambles");
    expect(narrator).toMatch(/Ana loses 2: 12 → 10 \(fire\) · Brambles/i);
    const player = readBy(fight, fight.player);
    expect(player).toContain("Bandit 2 fails the save · Sword");
    expect(player).toContain("Bandit 2: Poisoned, 3 rounds · Sword");
    expect(player).toContain("Sword: When this hits");
    expect(player + fight.card(result).content).not.toMatch(/Brambles|half/);
  });

  it("does not show a strike on a hidden combatant whom an area caught", async () => {
    const fight = await openFight(generation);
    await fight.place("Bandit 1", 7, 5);
    await fight.run(fight.token("Bandit 1").update({ hidden: true }));
    const system = { area: true, reach: "any", rules: [{ on: "use", do: "strike", who: "other" }] };
    await fight.run(fight.item("Ana", "Blast").update({ system }));
    fight.dice("d6:1", "d6:1", "d6:1");
    await fight.send(fight.player, fight.use("Ana", "Blast", "Bandit 2"));
    const count = (client, words) => readBy(fight, client).split(words).length - 1;
    expect(count(fight.gm, "Ana strikes")).toBe(2 * count(fight.player, "Ana strikes"));
    expect(count(fight.player, "Ana strikes")).toBeGreaterThan(0);
    expect(readBy(fight, fight.player)).not.toMatch(/Bandit 1|Someone/);
    expect(readBy(fight, fight.player)).toMatch(/Ana strikes · Blast → Bandit 2$/m);
  });

  it.each([
    ["a rule", { on: "use", do: "damage", who: "other", formula: "1d4" }],
    ["a strike", { on: "use", do: "strike", who: "other" }],
  ])("gives Dice So Nice no dice of %s on a hidden combatant", async (_name, rule) => {
    const diceWith = async (hidden) => {
      const fight = await openFight(generation);
      await fight.place("Bandit 1", 7, 5);
      await fight.run(fight.token("Bandit 1").update({ hidden }));
      const system = { area: true, reach: "any", formula: "1d2 - 2", dodgeable: false, rules: [rule] };
      await fight.run(fight.item("Ana", "Blast").update({ system }));
      return fight.card(await fight.send(fight.player, fight.use("Ana", "Blast", "Bandit 2"))).rolls.length;
    };
    expect([await diceWith(false), await diceWith(true)]).toEqual([3, 2]);
  });

  it("tells once a condition that two rules give", async () => {
    const fight = await openFight(generation);
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules: [POISON, POISON] } }));
    await fight.hit(1);
    expect(readBy(fight, fight.player).match(/Bandit 2: Poisoned/g)).toHaveLength(1);
  });

  it("tells a condition set again by hand in one line", async () => {
    const fight = await openFight(generation);
    const command = { do: "condition", targets: [fight.id("Ana")], condition: "held" };
    await fight.send(fight.gm, command);
    const again = fight.card(await fight.send(fight.gm, { ...command, rounds: 2 }));
    expect(again.content).toContain("Ana: Held, 2 rounds");
    expect(again.content).not.toContain("ends");
  });
});
