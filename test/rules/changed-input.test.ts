// What the rules remember between questions must never outlive a caller's change to its own data.
import { expect, test } from "vitest";
import { attackOdds, BoardFight, budgetOf, createFighter, forecast, rulesOf } from "../../src/rules/index.ts";

const PUNCH = { do: "use", by: "ana", targets: ["rat"], ruling: { zone: "near" } };
const STRONG = { do: "bonus", to: "melee", value: 3 };

function setUp() {
  const rules = rulesOf("combined", {}, { conditions: { angry: { rules: [] }, mighty: { rules: [STRONG] } } });
  const attributes = { h: 2, f: 2, v: 2, i: 1, m: 1 };
  const ring = { id: "ring", type: "passive", name: "Ring", img: "", equipped: true, bonuses: [], rules: [] };
  const statuses = { hidden: false, prone: false, angry: true };
  const ana = createFighter({ id: "ana", side: "party", hp: 12, attributes, statuses, rules: [], items: [ring] });
  return { rules, ana, fighters: [ana, createFighter({ id: "rat", side: "enemy", hp: 12, attributes })] };
}

test.each([
  ["a fighter's rules", ({ ana }) => ana.rules.push(STRONG)],
  ["an item's rules", ({ ana }) => ana.items[0].rules.push(STRONG)],
  ["a fighter's statuses", ({ ana }) => (ana.statuses.mighty = true)],
  ["a condition's rules", ({ rules }) => rules.conditions.angry.rules.push(STRONG)],
])("odds and forecasts follow a change to %s", (_, change) => {
  const ask = ({ rules, fighters }, fight = new BoardFight(rules, fighters)) => ({
    odds: attackOdds(fight, PUNCH),
    forecast: forecast(rules, fighters, { fights: 10 }),
  });
  const [used, fresh] = [setUp(), setUp()];
  const fight = new BoardFight(used.rules, used.fighters);
  const before = ask(used, fight);
  change(used);
  change(fresh);
  const after = ask(used, fight);
  expect(after).toEqual(ask(fresh));
  expect(after.odds.mean).toBeGreaterThan(before.odds.mean);
});

test("a budget follows a change to a condition's rules", () => {
  const { rules, ana, fighters } = setUp();
  const fight = new BoardFight(rules, fighters);
  expect(budgetOf(ana, fight).points).toBe(3);
  rules.conditions.angry.rules.push({ do: "points", value: 1 });
  expect(budgetOf(ana, fight).points).toBe(4);
});
