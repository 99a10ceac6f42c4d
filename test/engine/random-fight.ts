// A random cast in the scenario format, the same cast for the library, and random commands for either.
import { BoardFight, createFighter, parseFormula, rulesOf } from "../../src/rules/index.ts";
import { pickWith, randomRules } from "../../tools/soak/random-rules.ts";

export const NAMES = ["ana", "bia", "caio", "duda"];

export function randomSetup(random, ruleset, mostRules = 2) {
  const pick = pickWith(random);
  const rules = () => randomRules(random, mostRules);
  const power = { type: "spell", reach: "any", cost: 1, dodgeable: true, targets: 2 };
  const member = (side) => ({
    side,
    ...Object.fromEntries(["h", "f", "v", "i", "m"].map((letter) => [letter, pick([0, 1, 2, 3])])),
    hp: pick([6, 12, 20]),
    maxHp: 20,
    reaction: pick(["ask", "always", "never"]),
    at: pick(["1a", "1a", "1a", "1b"]),
    tags: pick([[], ["Undead"]]),
    resources: { mana: 4 },
    rules: rules(),
    items: {
      sword: { type: "weapon", reach: "melee", die: 8, rules: rules() },
      bow: { type: "weapon", reach: "ranged", die: 6, reload: 1 },
      blast: {
        ...power,
        effect: "attack",
        formula: "2d4",
        damageType: "fire",
        area: random() < 0.5,
        spends: { mana: 1 },
        rules: rules(),
      },
      mend: { ...power, effect: "heal", formula: "1d6", cooldown: 1 },
      ward: {
        ...power,
        type: "skill",
        effect: "utility",
        formula: "",
        grant: { rounds: 2, bonuses: { defense: 2 }, status: "" },
        rules: rules(),
      },
      hex: {
        ...power,
        effect: "attack",
        formula: "1d4",
        grant: { rounds: 1, bonuses: { dodge: -1 }, status: "prone" },
      },
    },
  });
  const cast = Object.fromEntries(NAMES.map((name, index) => [name, member(index % 2 ? "enemy" : "party")]));
  return { ruleset, houseRules: randomRules(random, Math.min(1, mostRules)), cast };
}

function libraryItem([id, { formula, grant, ...item }]) {
  const base = { id, name: id, img: "", bonuses: [], equipped: true };
  if (item.type === "weapon") return { reload: 0, loaded: true, ...base, ...item };
  const timed = grant ? { ...grant, status: grant.status || null } : null;
  return { ...base, ...item, formula: formula ? parseFormula(formula) : null, uses: null, grant: timed, text: "" };
}

export function libraryFight({ ruleset, houseRules, cast }) {
  const fighters = Object.entries(cast).map(([id, { h, f, v, i, m, at, items, resources, ...rest }]) => {
    const fighter = createFighter({
      ...rest,
      id,
      attributes: { h, f, v, i, m },
      resources: { mana: { value: resources.mana, max: resources.mana } },
      items: Object.entries(items).map(libraryItem),
    });
    fighter.seat.place = at;
    return fighter;
  });
  return new BoardFight(rulesOf(ruleset, {}, { houseRules }), fighters);
}

/** By names. Most are open to whoever has the turn, or must answer; some are refused. */
export function randomCommand(random, by, waiting) {
  const pick = pickWith(random);
  const others = NAMES.filter((name) => name !== by);
  const [target, anyone] = [pick(others), pick(NAMES)];
  if (waiting.length && random() < 0.4)
    return { do: "react", by: pick(waiting), with: pick(["parry", "evasion", "nothing"]) };
  return pick([
    { do: "use", by, item: "sword", targets: [target] },
    { do: "use", by, item: "sword", targets: [target], modifier: 2 },
    { do: "use", by, item: "bow", targets: [target] },
    { do: "use", by, item: "blast", targets: [target] },
    { do: "use", by, item: "hex", targets: others.slice(0, 2) },
    { do: "use", by, item: pick(["mend", "ward"]), targets: [anyone] },
    { do: "use", by, item: "ward", targets: [anyone] },
    { do: "feint", by, with: pick(["trip", "disarm"]), targets: [target] },
    { do: "move", by, to: pick(["1a", "1b"]) },
    pick([
      { do: "stand", by },
      { do: "hide", by },
      { do: "reload", by, item: "bow" },
      { do: "equip", by, item: "sword" },
    ]),
    pick([
      { do: "heal", targets: [anyone], amount: 6 },
      { do: "condition", targets: [anyone], condition: pick(["bleeding", "stunned", "hasted"]), rounds: 1 },
      { do: "rest", targets: [anyone] },
    ]),
  ]);
}

/** A command by names, as the table's API takes it. */
export function onTable(stage, command) {
  const { by, item, targets } = command;
  return {
    ...command,
    ...(by && { by: stage.actor(by).uuid }),
    ...(item && { item: stage.actor(by).items.getName(item).id }),
    ...(targets && { targets: targets.map((name) => stage.actor(name).uuid) }),
  };
}
