import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

const POISON = { on: "hit", do: "apply", who: "other", condition: "poisoned", rounds: 3 };

describe.each(GENERATIONS)("on v%i", (generation) => {
  const readBy = (fight, client) => fight.api(client).log({ combat: fight.combat.id, full: true });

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
    expect(player).toContain("Bandit 2 fails the save against being Poisoned · Sword");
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
      const { rolls } = fight.card(await fight.send(fight.player, fight.use("Ana", "Blast", "Bandit 2")));
      return rolls.flatMap(({ dice }) => dice.flatMap(({ results }) => results)).length;
    };
    expect([await diceWith(false), await diceWith(true)]).toEqual([3, 2]);
  });

  it("says what each save is against, but of a secret rule only the attribute", async () => {
    const fight = await openFight(generation);
    const save = { test: "v", difficulty: 0 };
    const rules = [
      { ...POISON, save },
      { on: "hit", do: "damage", who: "other", formula: "1", type: "fire", save },
    ];
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    await fight.run(
      fight.actor("Bandit 2").update({ system: { rules: [{ ...POISON, on: "hurt", condition: "held", save }] } }),
    );
    await fight.hit(1);
    const saves = (client) => readBy(fight, client).match(/\w[\w ]+ passes the save.*/g);
    const own = [
      "Bandit 2 passes the save against being Poisoned · Sword",
      "Bandit 2 passes the save against fire damage · Sword",
    ];
    expect(saves(fight.player)).toEqual([...own, "Ana passes the save: Vigor (V)"]);
    expect(saves(fight.gm)).toEqual([...own, "Ana passes the save against being Held · Bandit 2's rule"]);
  });

  it("gives a strike's sentence, unless it is an NPC's", async () => {
    const fight = await openFight(generation);
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules: [{ on: "use", do: "strike" }] } }));
    await fight.run(fight.actor("Ana").update({ system: { reaction: "never" } }));
    await fight.run(fight.actor("Bandit 2").update({ system: { rules: [{ on: "hurt", do: "strike" }] } }));
    await fight.hit(1);
    expect(readBy(fight, fight.player)).toContain(
      "Sword: When this is used, the user attacks the same target once more.",
    );
    expect(readBy(fight, fight.player)).not.toContain("strikes back");
    expect(readBy(fight, fight.gm)).toContain("this character strikes back for free");
  });

  it("tells those concerned once when conditions run out, with no card", async () => {
    const fight = await openFight(generation);
    const rules = [
      ["held", 1],
      ["silenced", 1],
      ["slowed", 1],
      ["slowed", 2],
    ].map(([condition, rounds]) => ({ ...POISON, condition, rounds }));
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    await fight.hit(1);
    await fight.goTo(2, "Ana");
    await fight.table.advance(1000);
    const told = (client) => client.notifications.map(({ message }) => message);
    const notice = "Ran out: Held (Bandit 2); Silenced (Bandit 2).";
    expect([fight.gm, fight.player, fight.other].map(told)).toEqual([[notice], [notice], []]);
    expect(fight.cards).toHaveLength(1);
  });

  it("tallies strikes as attacks, and thorns, poison and a shield only as damage", async () => {
    const fight = await openFight(generation);
    const rules = [POISON, { on: "use", do: "strike" }, { on: "use", do: "heal", who: "self", formula: "1" }];
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    const thorns = { on: "hurt", do: "damage", who: "other", formula: "2" };
    await fight.run(fight.actor("Bandit 2").update({ system: { hp: { shield: 3 }, rules: [thorns] } }));
    fight.dice("d6:2", "d6:5");
    await fight.send(fight.player, fight.use("Ana", "Sword", "Bandit 2"));
    await fight.goTo(1, "Bandit 2");
    await fight.goTo(1, "Bandit 3");
    expect([fight.hp("Ana"), fight.hp("Bandit 2")]).toEqual([9, 5]);
    for (const client of [fight.gm, fight.player])
      expect(readBy(fight, client).match(/attacks \d.*/g)).toEqual([
        "attacks 2, of which harmed 1; damage dealt 4, taken 4; attacks avoided 0; healing received 1",
        "attacks 0, of which harmed 0; damage dealt 4, taken 5; attacks avoided 0; healing received 0",
      ]);
  });

  it("counts equal saves, and starts a second blow where the adjusted first one ends", async () => {
    const fight = await openFight(generation);
    const rules = [
      { ...POISON, save: { test: "v", difficulty: 0 } },
      { on: "use", do: "strike" },
    ];
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    fight.dice("d6:1", "d6:1", "d6:2", "d6:1");
    const { card } = await fight.send(fight.player, fight.use("Ana", "Sword", "Bandit 2"));
    await fight.send(fight.gm, { do: "adjust", card, amount: 5 });
    expect(fight.hp("Bandit 2")).toBe(3);
    expect(readBy(fight, fight.gm).match(/Bandit 2 (loses|passes).*/g)).toEqual([
      "Bandit 2 loses 5: 10 → 5",
      "Bandit 2 loses 2: 5 → 3 · Sword",
      "Bandit 2 passes the save against being Poisoned · Sword (×2)",
    ]);
  });

  it("says that a condition did not take, and names an NPC's immunity only to the narrator", async () => {
    const fight = await openFight(generation);
    const rules = [{ ...POISON, save: { test: "v", difficulty: 30 } }];
    await fight.run(fight.item("Ana", "Sword").update({ system: { rules } }));
    await fight.run(fight.actor("Bandit 2").update({ system: { rules: [{ do: "immune", condition: "poisoned" }] } }));
    const result = await fight.hit(1);
    expect(fight.events(result, "check")).toEqual([]);
    expect(readBy(fight, fight.gm)).toContain("Bandit 2 is immune to being Poisoned · Bandit 2's rule");
    expect(readBy(fight, fight.player)).toContain("Bandit 2 is not Poisoned: it has no effect");
    expect(readBy(fight, fight.player) + fight.card(result).content).not.toMatch(/immune|Bandit 2's rule/);
  });

  it("says the same of a power's timed effect", async () => {
    const fight = await openFight(generation);
    await fight.run(fight.item("Ana", "Ward").update({ system: { grant: { status: "held" } } }));
    await fight.run(fight.actor("Ana").update({ system: { rules: [{ do: "immune", condition: "held" }] } }));
    await fight.send(fight.player, fight.use("Ana", "Ward"));
    expect(readBy(fight, fight.player)).toContain("Ana is immune to being Held · Ana's rule");
  });

  it("shows players no turn card, and no roll, for an NPC's rule that changes nothing they can see", async () => {
    const fight = await openFight(generation);
    const mana = { on: "turnStart", do: "resource", who: "self", key: "mana", formula: "1d4" };
    const harm = { on: "turnEnd", do: "damage", who: "self", formula: "1" };
    const system = { rules: [mana, { ...mana, on: "turnEnd" }, harm], resources: { mana: { value: 0, max: 9 } } };
    await fight.run(fight.actor("Bandit 2").update({ system }));
    await fight.goTo(1, "Bandit 2");
    await fight.goTo(1, "Bandit 3");
    const seen = (client) => fight.cards.map(({ id }) => client.scope.game.messages.get(id).visible);
    expect([seen(fight.gm), seen(fight.player)]).toEqual([
      [true, true],
      [false, true],
    ]);
    expect(fight.cards[0].content).not.toContain("Bandit");
    const rolls = (client) => fight.api(client).log({ combat: fight.combat.id, rolls: true, full: true });
    expect(rolls(fight.gm)).toContain("d4");
    expect(rolls(fight.player)).not.toContain("d4");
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
