import { beforeEach, expect, test } from "vitest";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { openFight } from "./support.ts";

const FOE = "Bandit 2";
let fight;
beforeEach(async () => {
  fight = await openFight(14);
});

const update = (name, changes) => fight.run(fight.actor(name).update(changes));
const has = (condition, name = FOE) => fight.actor(name).statuses.has(condition);
const lost = (name = FOE) => fight.actor(name).system.hp.max - fight.hp(name);
const hold = (name, key) => update(name, { "system.rules": RECIPES[key].rules });

/** Puts the recipe on Ana's sword, or on her spell if it is not for weapons, and uses that with these dice. */
async function play(key, dice, target = FOE, more = {}) {
  const { fits, rules, fields, conditions = {} } = RECIPES[key];
  for (const [name, system] of Object.entries(conditions))
    await fight.run(
      fight.gm.scope.Item.implementation.create({ type: "condition", name, system: { key: name, ...system } }),
    );
  const item = fits.includes("weapon") ? "Sword" : "Blast";
  await fight.run(fight.item("Ana", item).update({ system: { ...fields, rules, ...more } }));
  fight.dice(...dice);
  return fight.send(fight.player, fight.use("Ana", item, target));
}

async function isAttacked(dice) {
  await fight.run(fight.actor("Ana").update({ "system.reaction": "never" }));
  await fight.goTo(1, FOE);
  fight.dice(...dice);
  await fight.send(fight.gm, fight.use(FOE, "Sword", "Ana"));
}

test.each([
  ["poison", ["d6:3", "d6:1"], "poisoned", FOE],
  ["bleeding", ["d6:3"], "bleeding", FOE],
  ["regeneration", [], "regenerating", FOE],
  ["stun", ["d6:3", "d6:1"], "stunned", FOE],
  ["taunt", [], "taunted", FOE],
  ["reckless", ["d6:3"], "held", "Ana"],
  ["curse", ["d6:1"], "cursed", FOE],
])("%s leaves its condition", async (key, dice, condition, bearer) => {
  await play(key, dice);
  expect(has(condition, bearer)).toBe(true);
});

test.each([
  ["twoBlows", ["d6:3", "d6:2"], 5, async () => {}],
  ["critical", ["d6:6", "d6:2"], 8, async () => {}],
  ["resistanceTest", ["d6:1", "d6:4"], 6, () => update("Ana", { "system.attributes.i": 2 })],
  ["piercing", ["d6:5"], 4, () => update(FOE, { "system.bonuses.defense": 3 })],
  ["undead", ["d6:3"], 5, () => update(FOE, { "system.tags": ["Undead"] })],
  ["wounded", ["d6:3"], 5, () => update("Ana", { "system.hp.value": 6 })],
  ["flanking", ["d6:3"], 5, () => fight.place("Bia", 7, 5)],
])("%s deals its damage", async (key, dice, damage, prepare) => {
  await prepare();
  await play(key, dice);
  expect(lost()).toBe(damage);
});

test.each([
  ["fireResistance", 2],
  ["fireVulnerability", 8],
])("%s changes what a blast deals, and the blast takes a neighbour", async (key, damage) => {
  await hold(FOE, key);
  await fight.place(FOE, 8, 5);
  await play("areaBlast", ["d6:4"]);
  expect([lost(), lost("Bandit 1")]).toEqual([damage, 4]);
});

test("life drain heals half of the damage", async () => {
  await update("Ana", { "system.hp.value": 5 });
  await play("lifeDrain", ["d6:4"]);
  expect(fight.hp("Ana")).toBe(7);
});

test("thorns hurt the attacker", async () => {
  await hold("Ana", "thorns");
  await isAttacked(["d6:2", "d4:3"]);
  expect(lost()).toBe(3);
});

test("a counter-attack follows a Defend", async () => {
  await hold(FOE, "counterAttack");
  await update("Ana", { "system.reaction": "never" });
  await update(FOE, { "system.reaction": "always", "system.bonuses.check": 20 });
  await fight.send(fight.player, fight.use("Ana", "Sword", FOE));
  expect([lost(), lost("Ana") > 0]).toEqual([0, true]);
});

test("a shield absorbs a blow", async () => {
  await play("shield", ["d6:6"], "Ana");
  await isAttacked(["d6:5"]);
  expect(lost("Ana")).toBe(0);
});

test("mana is spent", async () => {
  await update("Ana", { "system.resources.mana": { value: 5, max: 5 } });
  await play("mana", ["d6:1"]);
  expect(fight.actor("Ana").system.resources.mana.value).toBe(3);
});

test("ammunition is spent", async () => {
  await play("ammunition", ["d6:1"], FOE, { ammo: "Potion" });
  expect(fight.item("Ana", "Potion").system.quantity).toBe(1);
});

test("a cooldown lasts into the next round", async () => {
  await play("cooldown", ["d6:1"]);
  await fight.goTo(2, "Ana");
  expect(await fight.send(fight.player, fight.use("Ana", "Blast", FOE))).toMatchObject({ reason: "cooling-down" });
});

test("a boss attacks twice", async () => {
  await play("attacksTwice", ["d6:1"]);
  await fight.hit(2);
  expect(lost()).toBe(3);
});

test("+2 Strength counts in a formula", async () => {
  await hold("Ana", "strength");
  await update("Ana", { "system.attributes.f": 1 });
  await play("cooldown", [], FOE, { formula: "F" });
  expect(lost()).toBe(3);
});

test("the cure lifts the curse", async () => {
  await play("curse", ["d6:1"]);
  await fight.goTo(2, "Ana");
  expect(has("cursed")).toBe(true);
  await play("cure", []);
  expect(has("cursed")).toBe(false);
});
