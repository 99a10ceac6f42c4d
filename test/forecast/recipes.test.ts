import { expect, test } from "vitest";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { BoardFight, forecast, parseFormula, play, rulesOf, runWith, seededDice } from "../../src/rules/index.ts";
import { findWayOnBoard } from "../../src/rules/tactics/board-way.ts";
import { nextStep } from "../../src/rules/tactics/next-step.ts";
import { Repertoires } from "../../src/rules/tactics/repertoire.ts";
import { fighter, power, sword } from "./fighters.ts";

const rules = rulesOf("combined", {}, { conditions: RECIPES.curse.conditions });
/** These only cost, so each is tried on an attack that is worth its price. */
const COSTS = ["mana", "cooldown", "ammunition"];
/** These work by themselves while they are held: there is nothing to choose. */
const HELD = ["counterAttack", "fireResistance", "fireVulnerability", "thorns", "strength", "attacksTwice"];
const CHOSEN = Object.keys(RECIPES).filter((key) => !HELD.includes(key));
const ARROWS = { id: "arrows", type: "passive", bonuses: [], equipped: true, uses: { left: 3, max: null } };

function itemFrom(key) {
  const { rules: held, fields = {}, fits } = RECIPES[key];
  if (key === "ammunition") return sword({ id: "it", die: 12, ammo: ARROWS.id });
  if (COSTS.includes(key)) return power("it", "H+F+2d8", fields);
  if (fits.includes("weapon")) return sword({ ...fields, id: "it", rules: held });
  return power("it", "", { ...fields, rules: held, formula: fields.formula === "" ? null : parseFormula("H+F+1d8") });
}

/** Two wounded friends against two of the undead, in one melee unless the recipe is for a distance. */
function lineUp(key, items) {
  const statuses = { hidden: false, prone: false, cursed: key === "cure" };
  // Giving up the dodge pays for those who dodge badly.
  const attributes = key === "reckless" ? { h: 0, f: 4 } : {};
  const resources = { mana: { value: 4, max: 4 } };
  const place = key === "areaBlast" ? "1b" : "1a";
  return [
    ...["a", "b"].map((id) =>
      fighter(id, "enemy", {
        hp: 12,
        maxHp: 24,
        attributes,
        items: [...items, ARROWS],
        resources,
        statuses: { ...statuses },
      }),
    ),
    ...["x", "y"].map((id) => fighter(id, "party", { tags: ["undead"] })),
  ].map((each) => ({ ...each, seat: { ...each.seat, place: each.side === "party" ? place : "1a" } }));
}

function isChosen(fighters) {
  const fight = new BoardFight(rules, structuredClone(fighters));
  const [dice, repertoires] = [seededDice(1), new Repertoires()];
  for (let turns = 0; turns < 12; turns++) {
    runWith(dice, play(fight, { do: "nextTurn" }));
    const turn = {
      fight,
      repertoires,
      actor: fight.fighters.find(({ seat }) => seat.hasTurn),
      findWay: findWayOnBoard,
    };
    for (let step; (step = nextStep(turn)); runWith(dice, play(fight, step.command)))
      if (step.command.item === "it") return true;
  }
  return false;
}

const wins = (fighters) => forecast(rules, fighters, { seed: 1, fights: 150 }).lost;

test.each(HELD)("an NPC that holds %s wins more often, unless it is a weakness", (key) => {
  const winsHolding = (held) => {
    const fighters = lineUp(key, [sword()]);
    for (const each of fighters)
      Object.assign(each, each.side === "enemy" ? { rules: held } : { items: [sword({ damageType: "fire" })] });
    return wins(fighters);
  };
  expect(Math.sign(winsHolding(RECIPES[key].rules) - winsHolding([]))).toBe(key === "fireVulnerability" ? -1 : 1);
});

test.each(CHOSEN)("an NPC chooses %s, and its side wins more often", (key) => {
  // A reckless blow is about as good as a plain one, so it takes the place of the sword.
  const armed = lineUp(key, key === "reckless" ? [itemFrom(key)] : [sword(), itemFrom(key)]);
  expect(isChosen(armed)).toBe(true);
  expect(wins(armed)).toBeGreaterThan(wins(lineUp(key, [sword()])));
});

test.each([
  { do: "forbid", what: "act" },
  { do: "resist", type: "any", by: "all" },
])("a forecast ends under the house rule %j", (rule) => {
  const stuck = rulesOf("combined", {}, { houseRules: [rule] });
  expect(forecast(stuck, lineUp("", [sword()]), { fights: 3 }).unfinished).toBe(3);
});
