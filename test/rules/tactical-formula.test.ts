import { expect, test } from "vitest";
import { attackOdds, BoardFight, parseFormula, play, rulesOf, runWith } from "../../src/rules/index.ts";
import { fighter, power } from "../forecast/fighters.ts";

const USE = { do: "use", by: "a", item: "it", targets: ["b"] };

function fightWith(ruleset, effect, tactical) {
  const item = power("it", "9", { effect, dodgeable: false, tacticalFormula: tactical && parseFormula(tactical) });
  const target = fighter("b", "enemy", { hp: 20, maxHp: 40, reaction: "never" });
  return new BoardFight(rulesOf(ruleset), [fighter("a", "party", { items: [item] }), target]);
}

test.each([
  ["tactical", "4", 4],
  ["tactical", undefined, 9],
  ["combined", "4", 9],
  ["classic", "4", 9],
])("in %s, with the Tactical formula %s, the total is %d", (ruleset, tactical, total) => {
  for (const effect of ["attack", "heal", "utility"]) {
    const fight = fightWith(ruleset, effect, tactical);
    expect(runWith(() => 1, play(fight, USE))).toBeNull();
    expect(fight.events.find(({ type }) => type === "roll").roll.total).toBe(total);
  }
});

test("a wrong Tactical formula is refused in Tactical alone", () => {
  expect(attackOdds(fightWith("tactical", "attack", "2d+"), USE).reason).toBe("bad-formula");
  expect(attackOdds(fightWith("combined", "attack", "2d+"), USE).exact).toBe(true);
});
