// What a bot could do with the first release of `embate/rules`.
import { expect, test } from "vitest";
import {
  attackOdds,
  BoardFight,
  budgetOf,
  createFighter,
  nothingSpent,
  play,
  rulesOf,
  runWith,
  seededDice,
} from "../../src/rules/index.ts";

const SWORD = {
  id: "sword",
  name: "Sword",
  img: "",
  bonuses: [],
  equipped: true,
  type: "weapon",
  reach: "melee",
  die: 8,
  reload: 0,
  loaded: true,
};
const attributes = { h: 1, f: 3, v: 1, i: 2, m: 2 };
const ATTACK = { do: "use", by: "a", item: "sword", targets: ["b"] };

function duel() {
  const fighters = ["a", "b"].map((id) =>
    createFighter({ id, side: id === "a" ? "party" : "enemy", hp: 20, attributes, items: [{ ...SWORD }] }),
  );
  for (const { id, seat } of fighters) Object.assign(seat, { round: 1, hasTurn: id === "a", place: "1a" });
  return fighters;
}

const order = (fight, command) => runWith(seededDice(3), play(fight, command));

test("another budget brings its Boost along", () => {
  const fight = new BoardFight({ ...rulesOf("classic"), budget: "actionPoints" }, duel());
  expect([order(fight, { ...ATTACK, boost: true }), fight.fighters.map(budgetOf)[0].points]).toEqual([null, 1]);
});

test("its rules and its list of fighters stay its own", () => {
  const [rules, fighters] = [rulesOf("classic"), duel()];
  const fight = new BoardFight(rules, fighters);
  rules.disarm = true;
  expect(order(fight, { do: "feint", by: "a", with: "disarm", targets: ["b"] })).toBeNull();
  expect(fight.roster()).toBe(fighters);
});

test("it names its cards and stores them itself", () => {
  const fight = Object.assign(new BoardFight(rulesOf("tactical"), duel()), { card: "mine" });
  order(fight, ATTACK);
  fight.cards.set("mine", [...(fight.cards.get("mine") ?? []), ...fight.events]);
  expect(fight.cards.get("mine")).toEqual(fight.events);
  expect([order(fight, { do: "undo", card: "mine" }), fight.fighter("b").hp]).toEqual([null, 20]);
});

test("it brings a fight of its own making", () => {
  const fighters = duel();
  const cards = new Map();
  const fight = {
    rules: Object.freeze(rulesOf("tactical")),
    card: "first",
    events: [],
    waiting: [],
    fighter: (id) => fighters.find((each) => each.id === id),
    roster: () => fighters,
    range: () => ({ zone: "near" }),
    history: (card) => cards.get(card),
  };
  expect(attackOdds(fight, ATTACK).mean).toBeCloseTo(4.5);
  order(fight, ATTACK);
  expect(fighters[1].hp).toBeLessThan(20);
  cards.set("first", fight.events.splice(0));
  order(fight, { do: "undo", card: "first" });
  expect([fighters[1].hp, budgetOf(fighters[0]).points]).toEqual([20, 3]);
});

test("it keeps its own time, and nothing ends its effects for it", () => {
  const fight = new BoardFight(rulesOf("tactical"), duel());
  const ward = {
    ...SWORD,
    id: "ward",
    type: "skill",
    effect: "utility",
    reach: "any",
    targets: 1,
    cost: 1,
    uses: null,
  };
  const grant = { rounds: 1, status: null, bonuses: { defense: 2 } };
  const [a] = fight.fighters;
  a.items.push({ ...ward, formula: null, grant });
  expect(order(fight, { do: "use", by: "a", item: "ward", targets: ["b"] })).toBeNull();
  for (const { seat } of fight.fighters) Object.assign(seat, { round: 5, spent: nothingSpent() });
  expect(order(fight, { do: "use", by: "a", item: "ward", targets: ["a"] })).toBeNull();
  expect(fight.fighter("b").bonuses.map(({ value }) => value)).toEqual([2]);
  expect(fight.events.map(({ type }) => type)).not.toContain("timer");
});
