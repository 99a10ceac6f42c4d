import fc from "fast-check";
import { expect, test } from "vitest";
import { runWith, seededDice } from "../../src/rules/chance/seeded.ts";
import { RULESET_NAMES, rulesOf } from "../../src/rules/content/rulesets.ts";
import { BoardFight, createFighter } from "../../src/rules/core/board-fight.ts";
import { play } from "../../src/rules/core/play.ts";
import { parseFormula } from "../../src/rules/formula/parse.ts";

const IDS = ["a", "b", "c", "d"];
const small = fc.integer({ min: 0, max: 5 });
const id = fc.constantFrom(...IDS);
const targets = fc.uniqueArray(id, { minLength: 1, maxLength: 2 });

const possession = (name, rest) => ({ id: name, name, img: "", equipped: true, bonuses: [], ...rest });
const power = (name, effect, formula, rest) =>
  possession(name, {
    type: "spell",
    effect,
    formula: parseFormula(formula),
    reach: "any",
    cost: 1,
    targets: 2,
    dodgeable: true,
    uses: null,
    grant: null,
    ...rest,
  });

const sheet = fc.record({
  attributes: fc.record({ h: small, f: small, v: small, i: small, m: small }),
  hp: fc.integer({ min: 1, max: 15 }),
  reaction: fc.constantFrom("ask", "always", "never"),
  statuses: fc.record({ hidden: fc.boolean(), prone: fc.boolean() }, { noNullPrototype: true }),
  armor: fc.integer({ min: -3, max: 3 }),
});

const command = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      do: fc.constant("use"),
      item: fc.constantFrom(undefined, "sword", "bow", "blast", "mend", "gamble"),
      targets,
      boost: fc.constantFrom(false, false, true),
      modifier: fc.integer({ min: -9, max: 9 }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant("react"),
      by: id,
      with: fc.constantFrom("parry", "evasion", "nothing"),
      boost: fc.boolean(),
    }),
  },
  fc.record({ do: fc.constant("move"), to: fc.constantFrom("1a", "1b", "2a", "out") }),
  fc.record({ do: fc.constant("feint"), with: fc.constantFrom("trip", "disarm"), targets }),
  fc.record({ do: fc.constantFrom("reload", "equip"), item: fc.constantFrom("sword", "bow") }),
  fc.record({ do: fc.constantFrom("stand", "hide") }),
  { weight: 3, arbitrary: fc.constant("next-turn") },
);

function fightOf(ruleset, sheets) {
  const fighters = sheets.map(({ armor, ...data }, index) =>
    createFighter({
      ...structuredClone(data),
      id: IDS[index],
      side: index % 2 ? "enemy" : "party",
      maxHp: 15,
      bonuses: [{ name: "defense", value: armor, source: "armor" }],
      items: [
        possession("sword", { type: "weapon", reach: "melee", die: 8, reload: 0, loaded: true }),
        possession("bow", { type: "weapon", reach: "ranged", die: 6, reload: 1, loaded: true }),
        power("blast", "attack", "3d6 - 4", {
          uses: { left: 2, max: 2 },
          grant: { rounds: 1, bonuses: { dodge: -1 }, status: null },
        }),
        power("mend", "heal", "1d8 - 3"),
        power("gamble", "attack", "12 / (1d2 - 1)"),
      ],
    }),
  );
  return new BoardFight(rulesOf(ruleset), fighters);
}

/** Plays random commands, and hands each one to `check` with the state that it started from. */
function forEveryCommand(check) {
  const sheets = fc.array(sheet, { minLength: 4, maxLength: 4 });
  const commands = fc.array(command, { minLength: 20, maxLength: 40 });
  const property = fc.property(
    fc.constantFrom(...RULESET_NAMES),
    sheets,
    commands,
    fc.nat(),
    (ruleset, cast, list, seed) => {
      const fight = fightOf(ruleset, cast);
      const dice = seededDice(seed);
      const passTurn = () => runWith(dice, play(fight, { do: "nextTurn" }));
      passTurn();
      list.forEach((next, index) => {
        if (next === "next-turn") return passTurn();
        const before = structuredClone({ fighters: fight.fighters, waiting: fight.waiting });
        Object.assign(fight, { card: `card${index}`, events: [] });
        const refusal = runWith(dice, play(fight, { by: fight.fighters.find(({ seat }) => seat.hasTurn).id, ...next }));
        check({ fight, before, refusal, dice });
      });
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
}

/** Returns the changes of hit points that it has checked. */
function expectSoundNumbers({ fight, before }) {
  return fight.fighters.flatMap(({ id: who, hp, maxHp, maxAp, attributes, seat: { spent } }, index) => {
    const recorded = fight.events.filter((event) => event.type === "hp" && event.who === who);
    expect(hp).toBe(recorded.reduce((sum, { by }) => sum + by, before.fighters[index].hp));
    expect(Number.isInteger(hp) && hp >= 0 && hp <= maxHp).toBe(true);
    expect(spent.points <= maxAp && spent.actions <= 1 && spent.actions + spent.moves <= 2).toBe(true);
    expect(spent.dodges).toBeLessThanOrEqual(Math.max(1, attributes.h));
    return recorded;
  });
}

function expectNoChange({ fight, before }) {
  expect({ fighters: fight.fighters, waiting: fight.waiting }, "after a refusal").toEqual(before);
  expect(fight.events).toEqual([]);
}

function expectUndoToRestore({ fight, before, dice }) {
  const copy = Object.assign(new BoardFight(fight.rules, structuredClone(fight.fighters)), {
    waiting: [...fight.waiting],
  });
  copy.cards.set(fight.card, JSON.parse(JSON.stringify(fight.events)));
  expect(runWith(dice, play(copy, { do: "undo", card: fight.card }))).toBeNull();
  expect({ fighters: copy.fighters, waiting: copy.waiting }, "after Undo").toEqual(before);
}

test("hit points follow the events, no budget is overspent, a refusal changes nothing, and Undo puts everything back", () => {
  let [changes, undone] = [0, 0];
  const reasons = new Set();
  forEveryCommand((step) => {
    changes += expectSoundNumbers(step).length;
    if (step.refusal) {
      reasons.add(step.refusal.reason);
      expectNoChange(step);
    } else if (!step.before.waiting.length) {
      expectUndoToRestore(step);
      undone++;
    }
  });
  expect(changes).toBeGreaterThan(100);
  expect([...reasons]).toEqual(
    expect.arrayContaining(["bad-formula", "no-budget", "must-answer", "too-far", "unloaded"]),
  );
  expect(undone).toBeGreaterThan(300);
});
