import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ENCOUNTERS } from "../../src/packs/encounters.ts";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import * as today from "../../src/rules/index.ts";
import { DIFFICULTIES } from "../../src/rules/forecast/balance.ts";
import { balanceFoes } from "../encounters/search.ts";
import { RULESETS } from "../forecast/fighters.ts";
import { lineUpOf, packEncounter, packRules } from "../packs/fighters.ts";
import { RELEASE, releasedRules } from "./release.ts";
import { atMost, median } from "./row.ts";

const { attackOdds, BoardFight, rulesOf } = today;

function weapon(die, rest = {}) {
  return {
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
    ...rest,
  };
}

function fighter(id, side, die, rest = {}, { createFighter } = today) {
  const attributes = { h: 2, f: 3, v: 2, i: 1, m: 1 };
  return createFighter({ id, side, hp: 12, reaction: "always", attributes, items: [weapon(die)], ...rest });
}

/** A d12, Hidden and Prone, in Combined, on a target that Defends: the weapon attack with the most outcomes. */
function oddsRow(name, limit, weaponFields = {}, targetFields = {}) {
  const fight = new BoardFight(rulesOf("combined"), [
    fighter("a", "party", 12, { statuses: { hidden: true, prone: true }, items: [weapon(12, weaponFields)] }),
    fighter("b", "enemy", 6, targetFields),
  ]);
  const times = Array.from({ length: 101 }, () => {
    const start = performance.now();
    const odds = attackOdds(fight, { do: "use", by: "a", item: "weapon", targets: ["b"], ruling: { zone: "near" } });
    if (!odds.exact) throw new Error(`No exact odds: ${JSON.stringify(odds)}`);
    return performance.now() - start;
  });
  return atMost(name, median(times), limit, `${median(times).toFixed(2)} ms`, `under ${limit} ms`);
}

export function oddsRows() {
  const { poison, critical, fireResistance } = RECIPES;
  return [
    oddsRow("exact odds of a weapon attack", 5),
    oddsRow(
      "exact odds of an attack with a save, a resistance and a critical hit",
      20,
      { damageType: "fire", rules: [...poison.rules, ...critical.rules] },
      { rules: fireResistance.rules },
    ),
  ];
}

/** Whole fights in Combined, with their initiative, moves and tactics. Each gives the number of its attacks. */
function plainFights(engine) {
  const fighters = Array.from({ length: 8 }, (_, index) =>
    fighter(`f${index}`, index < 4 ? "party" : "enemy", 8, {}, engine),
  );
  return (seed) => engine.forecast(engine.rulesOf("combined"), fighters, { seed, fights: 2000 }).attacks;
}

/** The ready characters in each of the compendium's encounters. */
function compendiumFights() {
  const rules = packRules("combined");
  const lineUps = Object.keys(ENCOUNTERS).map((key) => lineUpOf(packEncounter(key)));
  return (seed) =>
    lineUps.reduce((sum, fighters) => sum + today.forecast(rules, fighters, { seed, fights: 2000 }).attacks, 0);
}

function attacksASecond(playFights, seed) {
  const start = performance.now();
  return playFights(seed) / ((performance.now() - start) / 1000);
}

/** Plays the two in turn, so that both meet the same machine, and compares their medians. */
function rateRow(name, least, measured, baseline) {
  const samples = Array.from({ length: 5 }, (_, seed) => [
    attacksASecond(measured, seed),
    attacksASecond(baseline, seed),
  ]);
  const rates = [0, 1].map((which) => median(samples.map((pair) => pair[which])));
  const ratio = rates[0] / rates[1];
  const both = rates.map((rate) => (Math.round(rate / 1000) * 1000).toLocaleString("en")).join(" against ");
  return {
    name,
    figure: `${ratio.toFixed(2)} times: ${both}`,
    target: `at least ${least} times`,
    holds: ratio >= least,
  };
}

async function releaseRow() {
  const [name, least] = [`simulated attacks a second, plain fighters, against release ${RELEASE}`, 1.5];
  const release = await releasedRules();
  if (release) return rateRow(name, least, plainFights(today), plainFights(release));
  const figure = `not measured: commit ${RELEASE} is not in this copy of the repository`;
  return { name, figure, target: `at least ${least} times`, holds: false };
}

export async function simulationRows() {
  return [
    await releaseRow(),
    rateRow(
      "the same with the compendium's abilities, against plain fighters",
      0.5,
      compendiumFights(),
      plainFights(today),
    ),
  ];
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
  return atMost("JavaScript in `dist/`, minified and gzipped", kib, 140, `${kib.toFixed(1)} KiB`, "at most 140 KiB");
}
