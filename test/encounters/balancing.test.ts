import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../src/rules/forecast/balance.ts";
import { forecast } from "../../src/rules/index.ts";
import { packRules } from "../packs/fighters.ts";
import { balanceFoes } from "./search.ts";

const rules = packRules("classic");

test.each([
  ["easy", { ogre: 4, bandit: 8 }],
  ["even", { thug: 1, bandit: 2, goblin: 1 }],
  ["hard", { captain: 1, bandit: 2 }],
])(
  "a forecast with other dice agrees with numbers found for %s, and no kind is lost",
  (difficulty, foes) => {
    const { fits, counts, fighters } = balanceFoes(rules, difficulty, foes);
    expect(fits).toBe(true);
    expect(counts).not.toEqual(Object.values(foes));
    expect(counts).not.toContain(0);
    const { win } = forecast(rules, fighters, { seed: 9, fights: 120 });
    expect(win.high).toBeGreaterThanOrEqual(DIFFICULTIES[difficulty].least);
    expect(win.low).toBeLessThanOrEqual(DIFFICULTIES[difficulty].most);
  },
  120_000,
);

test("numbers that fit already stay", () => {
  expect(balanceFoes(rules, "easy", { rat: 2, goblin: 1 })).toMatchObject({ fits: true, counts: [2, 1] });
});

test("when nothing fits it says so, and gives what came closest within the limits", () => {
  const tooWeak = balanceFoes(rules, "hard", { ogre: 1 }, { ogre: { most: 2 } });
  expect(tooWeak).toMatchObject({ fits: false, counts: [2], fights: 150 });
  const tooStrong = balanceFoes(rules, "easy", { "ash-king": 4, rat: 1 }, { "ash-king": { least: 4, most: 4 } });
  expect([tooStrong.fits, tooStrong.counts[0]]).toEqual([false, 4]);
}, 120_000);
