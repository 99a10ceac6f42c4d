// Does at random what narrators do to a running fight, and checks after each step that the fight still makes sense.
import { expect, test } from "vitest";
import { Stage } from "../../tools/scenarios/stage.ts";
import { pickWith } from "../../tools/soak/random-rules.ts";
import { seededRandom } from "../../tools/table/node/dice.ts";
import { NAMES, onTable, randomCommand, randomSetup } from "./random-fight.ts";

const STEPS = 90;

function meddlings(stage, random) {
  const pick = pickWith(random);
  const { game, Combat } = stage.narrator.scope;
  const combat = stage.combat();
  const combatant = pick(combat.turns);
  const card = pick(game.messages.filter(({ type }) => type === "action").slice(-8));
  const join = async (into, names) => {
    const added = await into.createEmbeddedDocuments(
      "Combatant",
      names.map((name) => ({ actorId: stage.actor(name).id, system: { place: "1a" } })),
    );
    return into.started ? into.rollInitiative(added.map(({ id }) => id)) : into.startCombat();
  };
  return {
    previousTurn: () => combat.previousTurn(),
    previousRound: () => combat.previousRound(),
    nextRound: () => combat.nextRound(),
    sort: () => combatant.update({ initiative: pick([-1, 2, 5, 30]) }),
    async skull() {
      const defeated = !combatant.isDefeated;
      await combatant.update({ defeated });
      await combatant.actor.toggleStatusEffect("down", { active: defeated, overlay: true });
    },
    status: () => combatant.actor.toggleStatusEffect("down"),
    typeHp: () => combatant.actor.update({ "system.hp.value": pick([0, 5, 20]) }),
    hide: () => combatant.update({ hidden: !combatant.hidden }),
    add: () => join(combat, [pick(NAMES)]),
    remove: async () => combat.turns.length > 2 && pick([combatant, combat.combatant ?? combatant]).delete(),
    ruleset: () => game.settings.set("embate", "ruleset", pick(["classic", "tactical", "combined"])),
    async end() {
      await combat.delete();
      await stage.api().send({ do: "damage", targets: [stage.actor("ana").uuid], amount: 0 });
      expect(stage.api().waiting().length, "attacks that outlive their fight").toBe(0);
      await join(await Combat.implementation.create({ active: true, scene: null }), NAMES);
    },
    undo: () => stage.api().send({ do: "undo", card: card.id }),
    adjust: () =>
      stage.api().send({ do: "adjust", card: card.id, ...pick([{ modifier: 3 }, { amount: pick([0, 30]) }]) }),
  };
}

/** What the cards that stand say a combatant has spent in this round. */
function spentOnCards(stage, combatant) {
  const { round } = stage.combat();
  const restarts = stage.combat().flags.embate?.clock?.restarts ?? 0;
  const events = stage.narrator.scope.game.messages
    .filter(({ type }) => type === "action")
    .flatMap(({ system }) => system.events);
  const own = events.filter((event) => event.type === "spent" && event.seat === combatant.uuid);
  const counted = own.filter((event) => event.round === round && (event.restarts ?? 0) === restarts);
  return counted.reduce(
    (sum, { spent, refund }) => sum + (refund ? -1 : 1) * (spent.points + (spent.carried?.points ?? 0)),
    0,
  );
}

function expectConsistent(stage, hasTurnMoved) {
  const [combat, api] = [stage.combat(), stage.api()];
  const usesPoints = stage.narrator.scope.game.settings.get("embate", "ruleset") !== "classic";
  for (const combatant of combat.turns) {
    const { actor, isDefeated } = combatant;
    const isRefusedAsDown = api.check({ do: "spend", by: combatant.uuid, action: "other" })?.reason === "down";
    expect([actor.statuses.has("down"), isRefusedAsDown], `${actor.name}'s Down`).toEqual([isDefeated, isDefeated]);
    expect(isDefeated || actor.system.hp.value > 0).toBe(true);
    expect(actor.system._source.hp.value).toBe(actor.system.hp.value);
    const most = 3 + Number(actor.statuses.has("hasted"));
    const left = Math.max(0, most - (combat.started ? spentOnCards(stage, combatant) : 0));
    if (usesPoints) expect(api.budget(combatant).points, `${actor.name}'s points`).toBe(left);
  }
  const orderOf = (client) =>
    stage
      .combat(client)
      .turns.map(({ id }) => id)
      .join();
  expect([orderOf(stage.player), stage.combat(stage.player).combatant?.id]).toEqual([
    orderOf(stage.narrator),
    combat.combatant?.id,
  ]);
  if (combat.flags.embate?.clock?.isCurrent)
    expect({ ...combat.flags.embate.clock }).toMatchObject({ round: combat.round, seat: combat.combatant.uuid });
  if (combat.started && hasTurnMoved && combat.turns.some(({ isDefeated }) => !isDefeated))
    expect(combat.combatant.isDefeated, "the turn of someone who is Down").toBe(false);
  for (const { target, card } of api.waiting())
    expect(api.check({ do: "react", by: target, card, with: "parry" }), "an attack that cannot be answered").toBeNull();
  expect([...stage.narrator.errors, ...stage.player.errors]).toEqual([]);
}

const SEEDS = process.env.SEEDS
  ? Array.from({ length: Number(process.env.SEEDS) }, (_, index) => index + 1)
  : [1, 2, 3, 4];

test.each(SEEDS)("Down, budgets, order and waiting attacks hold through seed %i", async (seed) => {
  const random = seededRandom(seed);
  const pick = pickWith(random);
  const stage = await Stage.open(randomSetup(random, "tactical", 0), 13 + (seed % 2));
  await stage.table.run(stage.combat().startCombat());
  const done = [];
  for (let step = 0; step < STEPS; step++) {
    const combat = stage.combat();
    const before = [combat.round, combat.combatant];
    const act = () =>
      stage.api().send(onTable(stage, randomCommand(random, combat.combatant?.actor.name ?? "ana", [])));
    const usual = pick([
      ["act", act],
      ["act", act],
      ["nextTurn", () => (combat.started ? combat.nextTurn() : combat.startCombat())],
    ]);
    const [name, work] = random() < 0.55 ? usual : pick(Object.entries(meddlings(stage, random)));
    done.push(name);
    await stage.table.advance(200);
    await stage.table.run(work());
    await stage.table.settle();
    try {
      expectConsistent(stage, before[0] !== stage.combat().round || before[1] !== stage.combat().combatant);
    } catch (error) {
      throw new Error(`After ${done.join(", ")}`, { cause: error });
    }
  }
});
