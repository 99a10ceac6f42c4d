import { describe, expect, test } from "vitest";
import { DIFFICULTIES } from "../../src/rules/forecast/balance.ts";
import { forecast } from "../../src/rules/index.ts";
import { RULESETS } from "../forecast/fighters.ts";
import { lineUpOf, packEncounter, packRules } from "./fighters.ts";
import { shareOfEarlyFalls } from "./first-round.ts";

/** Shares of the fights: those that the party wins, and those in which a hero falls before acting. */
const PROMISES = [
  { name: "easy", ...DIFFICULTIES.easy, earlyFalls: 0.05, fights: 50 },
  { name: "even", ...DIFFICULTIES.even, earlyFalls: 0.15, fights: 200 },
  { name: "hard", ...DIFFICULTIES.hard, earlyFalls: 0.2, fights: 200 },
];
const FIRST_ROUNDS = 100;
/** The least share of fights that last 3 to 8 rounds. Classic runs shorter, and Tactical longer. */
const USUAL_LENGTH = { classic: 0.65, tactical: 0.65, combined: 0.8 };

describe.each(RULESETS)("in %s", (ruleset) => {
  const rules = packRules(ruleset);

  test.each(PROMISES)("the $name encounter deserves its name", ({ name, least, most, earlyFalls, fights }) => {
    const fighters = lineUpOf(packEncounter(name));
    const { won, unfinished, rounds } = forecast(rules, fighters, { seed: 1, fights });
    expect(unfinished).toBe(0);
    expect(won / fights).toBeGreaterThanOrEqual(least);
    expect(won / fights).toBeLessThanOrEqual(most);
    const inRange = rounds.counts.slice(3, 9).reduce((sum, count) => sum + count, 0);
    expect(inRange / fights, "the share of fights that last 3 to 8 rounds").toBeGreaterThanOrEqual(
      USUAL_LENGTH[ruleset],
    );
    expect(rounds.mean).toBeGreaterThanOrEqual(3);
    expect(rounds.mean).toBeLessThanOrEqual(8);
    expect(shareOfEarlyFalls(rules, fighters, FIRST_ROUNDS)).toBeLessThanOrEqual(earlyFalls);
  });
});
