// The same fights, with the same dice, on the practice table and in `embate/rules`.
import { expect, test } from "vitest";
import { budgetOf, play, runWith, seededDice } from "../../src/rules/index.ts";
import { Stage } from "../../tools/scenarios/stage.ts";
import { pickWith } from "../../tools/soak/random-rules.ts";
import { seededRandom } from "../../tools/table/node/dice.ts";
import { libraryFight, NAMES, onTable, randomCommand, randomSetup } from "./random-fight.ts";

const STEPS = 70;

const cardsIn = (fight) => [...new Set(fight.timeline().map(({ card }) => card))];

function libraryState(fight) {
  const acting = fight.fighters.find(({ seat }) => seat.hasTurn);
  const fighterState = (fighter) => ({
    hp: [fighter.hp, fighter.shield ?? 0, fighter.resources.mana.value],
    statuses: [
      ...Object.keys(fighter.statuses).filter((key) => fighter.statuses[key]),
      ...(fighter.hp ? [] : ["down"]),
    ].sort(),
    defense: fighter.bonuses.reduce((sum, { name, value }) => sum + (name === "defense" ? value : 0), 0),
    weapons: fighter.items.slice(0, 2).map(({ equipped, loaded }) => [equipped, loaded]),
    budget: budgetOf(fighter, fight),
    place: fighter.seat.place,
  });
  return {
    turn: [acting.seat.round, acting.id],
    order: fight.fightersIn().map(({ id }) => id),
    waiting: fight.waiting.map(({ by, who }) => [by, who]),
    cards: cardsIn(fight).length,
    fighters: fight.fighters.map(fighterState),
  };
}

const cardsOn = (stage) => stage.narrator.scope.game.messages.filter(({ type }) => type === "action");

function tableState(stage) {
  const combat = stage.combat();
  const nameOf = (uuid) => stage.narrator.scope.fromUuidSync(uuid).name;
  const fighterState = (name) => {
    const actor = stage.actor(name);
    const { hp, resources, bonuses } = actor.system;
    return {
      hp: [hp.value, hp.shield, resources.mana.value],
      statuses: [...actor.statuses].sort((a, b) => (a < b ? -1 : 1)),
      defense: bonuses.defense,
      weapons: ["sword", "bow"]
        .map((item) => actor.items.getName(item).system)
        .map(({ equipped, loaded }) => [equipped, loaded]),
      budget: stage.api().budget(actor),
      place: stage.combatant(name).system.currentPlace,
    };
  };
  return structuredClone({
    turn: [combat.round, combat.combatant.actor.name],
    order: combat.turns.map(({ actor }) => actor.name),
    waiting: stage
      .api()
      .waiting()
      .map(({ attacker, target }) => [nameOf(attacker), nameOf(target)]),
    cards: cardsOn(stage).length,
    fighters: NAMES.map(fighterState),
  });
}

function nextOrder(random, fight) {
  const pick = pickWith(random);
  const card = pick(cardsIn(fight).slice(1).slice(-6));
  const draw = random();
  if (draw < 0.25) return { do: "nextTurn" };
  if (draw < 0.35 && card) return { do: "undo", card };
  if (draw < 0.4 && card)
    return { do: "adjust", card, ...pick([{ modifier: pick([-3, 3]) }, { amount: pick([0, 9]) }]) };
  const by = fight.fighters.find(({ seat }) => seat.hasTurn).id;
  return randomCommand(
    random,
    by,
    fight.waiting.map(({ who }) => who),
  );
}

test.each([
  ["classic", 1, 13],
  ["tactical", 2, 14],
  ["tactical", 3, 13],
  ["combined", 4, 14],
  ["combined", 5, 13],
  ["combined", 6, 14],
])("a random fight in %s, seed %i, agrees after every step on v%i", async (ruleset, seed, generation) => {
  const random = seededRandom(seed);
  const setup = randomSetup(random, ruleset);
  const [fight, stage, dice] = [libraryFight(setup), await Stage.open(setup, generation), seededDice(seed)];
  stage.narrator.dice.strict = true;

  async function both(order, work) {
    const thrown = (faces) => {
      const result = dice(faces);
      stage.narrator.dice.push(`d${faces}:${result}`);
      return result;
    };
    const card = order.card && cardsOn(stage)[cardsIn(fight).indexOf(order.card)].id;
    const refusal = runWith(thrown, play(fight, order));
    await stage.table.advance(200);
    const result = await stage.table.run(
      work?.() ?? stage.api().send({ ...onTable(stage, order), ...(card && { card }) }),
    );
    await stage.table.settle();
    expect([result.reason, stage.narrator.dice.left, stage.narrator.errors], JSON.stringify(order)).toEqual([
      refusal?.reason,
      [],
      [],
    ]);
  }

  await both({ do: "initiative", targets: NAMES });
  await both({ do: "nextTurn" }, () => stage.combat().startCombat());
  for (let step = 0; step < STEPS; step++) {
    const order = nextOrder(random, fight);
    await both(order, order.do === "nextTurn" ? () => stage.combat().nextTurn() : undefined);
    expect(tableState(stage), `step ${step}: ${JSON.stringify(order)}`).toEqual(libraryState(fight));
  }
  expect(fight.events.map(({ type }) => type)).toEqual(expect.arrayContaining(["hp", "effect", "timer", "undone"]));
});
