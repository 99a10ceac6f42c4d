// No skill or spell of the compendium makes a sword pointless, in any ruleset.
import { describe, expect, test } from "vitest";
import { warningsOf } from "../../src/rules/abilities/warnings.ts";
import { isPower } from "../../src/rules/core/items.ts";
import { BoardFight, runWith, play, seededDice } from "../../src/rules/index.ts";
import { fighter, RULESETS } from "../forecast/fighters.ts";
import { ITEM_SOURCES, itemFrom, packRules } from "./fighters.ts";

const ITEMS = ITEM_SOURCES.filter(({ type }) => type !== "condition").map(itemFrom);
const SWORD = ITEMS.find(({ name }) => name === "Sword");
const HARMFUL = ITEMS.filter(
  (item) => isPower(item) && (item.effect === "attack" || item.rules.some((rule) => rule.do === "damage")),
);
/** How many times a sword's damage one use may deal to one target. */
const MOST = { unlimited: 1.5, limited: 2.5 };
const TRIES = 150;

const isLimited = ({ uses, spends, cooldown }) => Boolean(uses || spends || cooldown);

/** What a hero with 3 in everything takes off an ordinary foe with one use. */
function averageDamage(rules, item) {
  const dice = seededDice(1);
  let total = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    const hero = fighter("hero", "party", {
      attributes: { h: 3, f: 3, i: 3, m: 3 },
      items: [{ ...item, uses: null }],
      resources: { mana: { value: 9, max: 9 } },
      seat: { round: 1, hasTurn: true },
    });
    const place = item.reach === "ranged" ? "1b" : "1a";
    const foe = fighter("foe", "enemy", { hp: 99, attributes: { v: 1 }, seat: { round: 1, place } });
    const fight = new BoardFight(rules, [hero, foe]);
    runWith(dice, play(fight, { do: "use", by: "hero", item: item.id, targets: ["foe"] }));
    total += 99 - fight.fighter("foe").hp;
  }
  return total / TRIES;
}

describe.each(RULESETS)("in %s", (ruleset) => {
  const rules = packRules(ruleset);

  test("an attack deals little more than a sword, unless it is limited", () => {
    const sword = averageDamage(rules, SWORD);
    for (const item of HARMFUL) {
      const times = averageDamage(rules, item) / sword;
      expect.soft(times, item.name).toBeLessThanOrEqual(isLimited(item) ? MOST.limited : MOST.unlimited);
      expect.soft(times, item.name).toBeGreaterThan(1 / 3);
    }
  });

  test("no item's sheet warns of its rules, but for flanking where there are no zones", () => {
    const warned = ITEMS.filter((item) => {
      const isUsed = isPower(item) || item.type === "weapon";
      const place = {
        rules,
        isUsed,
        attacks: isUsed && (item.effect ?? "attack") === "attack",
        isLimited: isLimited(item),
      };
      return item.rules.some((rule) => warningsOf(rule, place).length);
    });
    expect(warned.map(({ name }) => name)).toEqual(rules.zones ? [] : ["Rogue"]);
  });
});
