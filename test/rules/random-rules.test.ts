// Whatever rules a table writes: every action ends, Undo restores everything, and exact odds are right.
import { expect, test } from "vitest";
import { problemOfRules } from "../../src/rules/abilities/rule.ts";
import { RULESET_NAMES } from "../../src/rules/content/rulesets.ts";
import { copyFighters } from "../../src/rules/core/copy.ts";
import { attackOdds, BoardFight, budgetOf, play, runWith, seededDice } from "../../src/rules/index.ts";
import { pickWith, randomRules } from "../../tools/soak/random-rules.ts";
import { seededRandom } from "../../tools/table/node/dice.ts";
import { libraryFight, NAMES, randomCommand, randomSetup } from "../engine/random-fight.ts";

/** No action of four fighters with a dozen rules each needs nearly so many. */
const MOST_DICE = 2000;

const ADJUSTMENTS = [{ modifier: -4 }, { modifier: 4 }, { amount: 0 }, { amount: 3 }, { amount: 20 }];

function begin(seed, mostRules) {
  const random = seededRandom(seed);
  const setup = randomSetup(random, RULESET_NAMES[seed % 3], mostRules);
  const [fight, dice] = [libraryFight(setup), seededDice(seed)];
  const order = (command) => {
    let thrown = 0;
    return runWith(
      (faces) => (++thrown < MOST_DICE ? dice(faces) : expect.fail("It does not end.")),
      play(fight, command),
    );
  };
  return { random, setup, fight, order };
}

function stateOf(fight) {
  const fighters = fight.fighters.map((fighter) => ({
    numbers: [fighter.hp, fighter.shield ?? 0, fighter.resources.mana.value, fighter.seat.place],
    statuses: Object.keys(fighter.statuses)
      .filter((key) => fighter.statuses[key])
      .sort(),
    timed: fighter.timed.map(({ id, status, ended }) => `${id} ${status} ${Boolean(ended)}`).sort(),
    bonuses: fighter.bonuses.map(({ name, value }) => `${name} ${value}`).sort(),
    weapons: fighter.items.map(({ equipped, loaded }) => [equipped, loaded]),
    budget: [budgetOf(fighter, fight), fighter.seat.spent.deeds.toSorted()],
  }));
  return { fighters, waiting: fight.waiting.length };
}

test("the random rules are valid ones", () => {
  expect(
    Array.from({ length: 200 }, (_, seed) => problemOfRules(randomRules(seededRandom(seed), 20))).filter(Boolean),
  ).toEqual([]);
});

test("every action ends, and Undo restores everything", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const { random, fight, order } = begin(seed, 5);
    order({ do: "initiative", targets: NAMES });
    order({ do: "nextTurn" });
    for (let step = 0; step < 40; step++) {
      const command = randomCommand(random, fight.fighters.find(({ seat }) => seat.hasTurn).id, []);
      while (fight.waiting.length) order({ do: "react", by: fight.waiting[0].who, with: "nothing" });
      const before = stateOf(fight);
      if (order(command) || random() < 0.5) {
        if (random() < 0.5) order({ do: "nextTurn" });
        continue;
      }
      const { card } = fight;
      if (fight.waiting.length && random() < 0.5) order({ do: "react", by: fight.waiting[0].who, with: "parry" });
      while (random() < 0.5) order({ do: "adjust", card, ...pickWith(random)(ADJUSTMENTS) });
      for (const { rule, deed } of fight.history(card)) kinds.add(rule?.do ?? deed);
      expect(order({ do: "undo", card })).toBeNull();
      expect(stateOf(fight), `seed ${seed}, step ${step}`).toEqual(before);
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(["damage", "heal", "shield", "resource", "apply", "remove", "strike"]),
  );
});

test("an adjusted hit comes to the same as one that was rolled with that modifier, and Undo restores everything", () => {
  const pick = pickWith(seededRandom(1));
  const on = () => ({ on: pick(["hit", "hurt"]), if: [{ attack: "damaging", not: pick([false, false, true]) }] });
  const numbersOf = (fight) => stateOf(fight).fighters.map(({ numbers, statuses }) => ({ numbers, statuses }));
  for (let seed = 0; seed < 150; seed++) {
    const { setup } = begin(seed, 0);
    const rules = () => [
      { ...on(), who: pick(["self", "other"]), do: "resource", key: "mana", formula: pick(["DMG - 2", "0 - DMG"]) },
      { ...on(), who: "self", do: "shield", formula: pick(["DMG", "2"]) },
      { ...on(), who: pick(["self", "other"]), do: "apply", condition: "held", rounds: pick([2, undefined]) },
      { ...on(), who: pick(["self", "other"]), do: "remove", condition: "silenced" },
      { on: "hit", if: [{ of: "other", is: pick(["down", "wounded"]) }], who: "self", do: "heal", formula: "DMG" },
    ];
    Object.assign(setup.cast.ana, { at: "1a", rules: rules() });
    Object.assign(setup.cast.bia, { at: "1a", reaction: "never", rules: rules().slice(0, 4) });
    const shield = pick([0, 2]);
    const attackWith = (modifier) => {
      const fight = libraryFight(setup);
      const order = (command) => runWith(seededDice(seed), play(fight, command));
      fight.fighter("bia").shield = shield;
      order({ do: "condition", targets: ["ana", "bia"], condition: "silenced" });
      const before = stateOf(fight);
      order({ do: "use", by: "ana", item: "sword", targets: ["bia"], modifier, ruling: { overrule: true } });
      return { fight, order, before, card: fight.card };
    };
    const { fight, order, before, card } = attackWith(pick([-20, 0, 20]));
    for (const modifier of [pick([-20, 0, 20]), pick([-20, 2, 20]), pick([-20, -1, 5])]) {
      order({ do: "adjust", card, modifier });
      expect(numbersOf(fight), `seed ${seed}`).toEqual(numbersOf(attackWith(modifier).fight));
    }
    order({ do: "undo", card });
    expect(stateOf(fight), `seed ${seed}`).toEqual(before);
  }
});

test("exact odds agree with simulation", () => {
  const TRIALS = 600;
  let compared = 0;
  for (let seed = 0; seed < 45; seed++) {
    const { setup, fight } = begin(seed, 3);
    for (const member of Object.values(setup.cast)) member.reaction = "always";
    const attack = {
      do: "use",
      by: "ana",
      item: seed % 2 ? "sword" : "blast",
      targets: ["bia"],
      ruling: { overrule: true },
    };
    const start = libraryFight(setup);
    const odds = attackOdds(start, attack);
    if (!odds.exact) continue;
    const dice = seededDice(seed);
    const losses = Array.from({ length: TRIALS }, () => {
      const trial = new BoardFight(start.rules, copyFighters(start.fighters));
      runWith(dice, play(trial, attack));
      return Math.max(0, fight.fighters[1].hp - trial.fighters[1].hp);
    });
    const mean = losses.reduce((sum, loss) => sum + loss, 0) / TRIALS;
    const spread = Math.sqrt(losses.reduce((sum, loss) => sum + (loss - mean) ** 2, 0) / TRIALS);
    expect(Math.abs(odds.mean - mean), `seed ${seed}`).toBeLessThan((4 * spread) / Math.sqrt(TRIALS) + 0.02);
    expect(Math.abs(odds.damage - losses.filter(Boolean).length / TRIALS), `seed ${seed}`).toBeLessThan(
      2 / Math.sqrt(TRIALS),
    );
    compared++;
  }
  expect(compared).toBeGreaterThan(40);
});

test("a critical hit's odds are exact, with a Complication too", () => {
  const { setup } = begin(1, 0);
  setup.cast.ana.rules = [{ on: "hit", if: [{ attack: "critical" }], do: "damage", who: "other", formula: "8" }];
  Object.assign(setup.cast.bia, { hp: 20, reaction: "never", at: setup.cast.ana.at });
  const mean = (complication) =>
    attackOdds(libraryFight(setup), { do: "use", by: "ana", item: "sword", targets: ["bia"], complication });
  expect([mean(false), mean(true)]).toMatchObject([
    { exact: true, mean: expect.closeTo(4.5 + 8 / 8, 9) },
    { exact: true, mean: expect.closeTo(204 / 64 + 8 / 64, 9) },
  ]);
});

test("the library counts two timed effects on one target, and keeps a Trip when a timed Prone ends", () => {
  const { fight, order } = begin(0, 0);
  const free = { ruling: { overrule: true } };
  const bia = fight.fighter("bia");
  order({ do: "nextTurn" });
  for (const by of ["ana", "caio"]) order({ do: "use", by, item: "ward", targets: ["bia"], ...free });
  order({ do: "feint", by: "ana", with: "trip", targets: ["bia"], modifier: 99, ...free });
  order({ do: "use", by: "ana", item: "hex", targets: ["bia"], ...free });
  expect(bia.bonuses.filter(({ name }) => name === "defense")).toHaveLength(2);
  for (let turns = 0; turns < 12; turns++) order({ do: "nextTurn" });
  expect([bia.bonuses, bia.statuses.prone]).toEqual([[], true]);
});
