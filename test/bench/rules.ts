import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { attackOdds, BoardFight, createFighter, forecast, rulesOf } from "../../src/rules/index.ts";
import { DIFFICULTIES } from "../../src/rules/forecast/balance.ts";
import { balanceFoes } from "../encounters/search.ts";
import { RULESETS } from "../forecast/fighters.ts";
import { packRules } from "../packs/fighters.ts";
import { atMost, median } from "./row.ts";

function fighter(id, side, die, rest) {
  const weapon = {
    id: "weapon",
    name: "",
    img: "",
    type: "weapon",
    reach: "melee",
    die,
    reload: 0,
    loaded: true,
    equipped: true,
    bonuses: [],
  };
  return createFighter({
    id,
    side,
    hp: 12,
    reaction: "always",
    attributes: { h: 2, f: 3, v: 2, i: 1, m: 1 },
    items: [weapon],
    ...rest,
  });
}

/** The weapon attack with the most outcomes: a d12, Hidden and Prone, in Combined, on a target that Defends. */
export function oddsRow() {
  const fight = new BoardFight(rulesOf("combined"), [
    fighter("a", "party", 12, { statuses: { hidden: true, prone: true } }),
    fighter("b", "enemy", 6),
  ]);
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    const odds = attackOdds(fight, { do: "use", by: "a", item: "weapon", targets: ["b"], ruling: { zone: "near" } });
    if (!odds.exact) throw new Error(`No exact odds: ${JSON.stringify(odds)}`);
    return performance.now() - start;
  });
  return atMost("exact odds of a weapon attack", median(times), 5, `${median(times).toFixed(2)} ms`, "under 5 ms");
}

/** Whole fights of four against four in Combined, with their initiative, moves and tactics. */
export function simulationRow() {
  const fighters = Array.from({ length: 8 }, (_, index) => fighter(`f${index}`, index < 4 ? "party" : "enemy", 8));
  const rates = Array.from({ length: 5 }, (_, seed) => {
    const start = performance.now();
    const { attacks } = forecast(rulesOf("combined"), fighters, { seed, fights: 2000 });
    return attacks / ((performance.now() - start) / 1000);
  });
  const rate = Math.round(median(rates) / 1000) * 1000;
  return {
    name: "simulated attacks a second, on one core",
    figure: rate.toLocaleString("en"),
    target: "at least 100,000",
    holds: rate >= 100_000,
  };
}

/** The slowest of the three difficulties in the three rulesets, for the ready characters against eight of three kinds. */
export function balanceRow() {
  const times = RULESETS.flatMap((ruleset) =>
    Object.keys(DIFFICULTIES).map((difficulty) => {
      const start = performance.now();
      balanceFoes(packRules(ruleset), difficulty, { captain: 1, bandit: 4, goblin: 3 });
      return (performance.now() - start) / 1000;
    }),
  );
  const slowest = Math.max(...times);
  return atMost("balancing four against eight", slowest, 10, `${slowest.toFixed(1)} s`, "under 10 s");
}

export function sizeRow() {
  const scripts = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((name) => /\.m?js$/.test(name));
  const kib =
    scripts.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0) / 1024;
  return atMost("JavaScript in `dist/`, minified and gzipped", kib, 50, `${kib.toFixed(1)} KiB`, "at most 50 KiB");
}
