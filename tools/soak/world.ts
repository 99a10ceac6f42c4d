// Three players' heroes against three unlinked copies of one NPC, on a small map.
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { tabOf, type TabActor } from "../scenarios/tab.ts";
import type { Data } from "../table/core/protocol.ts";
import type { Client } from "../table/node/client.ts";

export const USERS = [
  { name: "Narrator", role: 4 },
  { name: "Assistant", role: 3 },
  { name: "Ana" },
  { name: "Bia" },
  { name: "Caio" },
];
export const POINTS = 3;
export const DODGES = 2;
export const CELL = 100;

const OWNER = 3;
const START_HP = 40;
/** These heroes' players type changes to their hit points. Those stay far from 0 and the maximum, so that they add up. */
const STURDY = ["Bia", "Caio"];
const STURDY_HP = { value: 5000, max: 9999 };
const RULESETS = ["combined", "tactical", "classic"];
const ITEMS = [
  { name: "Sword", type: "weapon", system: { die: 8, rules: [...RECIPES.poison.rules, ...RECIPES.lifeDrain.rules] } },
  {
    name: "Bow",
    type: "weapon",
    system: { reach: "ranged", reload: 1, rules: [...RECIPES.twoBlows.rules, ...RECIPES.stun.rules] },
  },
  {
    name: "Blast",
    type: "spell",
    system: {
      formula: "2d6 + I",
      targets: 3,
      uses: { value: 5, max: 5 },
      damageType: "fire",
      spends: { mana: 1 },
      cooldown: 1,
    },
  },
  {
    name: "Ward",
    type: "skill",
    system: {
      effect: "utility",
      formula: "",
      reach: "any",
      grant: { rounds: 2, bonuses: { defense: 1 } },
      rules: RECIPES.shield.rules,
    },
  },
  {
    name: "Potion",
    type: "gear",
    system: { consumable: true, quantity: 500, effect: "heal", formula: "1d8", reach: "any" },
  },
];

const OWN_RULES = [
  ...RECIPES.counterAttack.rules,
  ...RECIPES.thorns.rules,
  ...RECIPES.fireResistance.rules,
  { on: "turnStart", do: "resource", who: "self", key: "mana", formula: "1", if: [{ of: "self", is: "wounded" }] },
];

function actorData(name: string, type: string, ownership: Data): Data {
  const hp = { value: START_HP, max: START_HP };
  const system = {
    attributes: { h: DODGES, f: 3, v: 1, i: 2, m: 3 },
    hp,
    ap: { max: POINTS },
    resources: { mana: { value: 5, max: 5 } },
    rules: OWN_RULES,
  };
  return { name, type, ownership, system, items: ITEMS };
}

export async function populate(narrator: Client, players: Client[]): Promise<void> {
  const { Actor, Scene } = tabOf(narrator);
  const bandit = await Actor.implementation.create(actorData("Bandit", "npc", {}));
  const tokens: Data[] = [];
  for (const [index, { name, userId }] of players.entries()) {
    const hero = await Actor.implementation.create(actorData(name, "character", { [userId]: OWNER }));
    tokens.push({ name, actorId: hero.id, actorLink: true, disposition: 1, x: 0, y: index * CELL });
    tokens.push({ name: `Bandit ${index + 1}`, actorId: bandit.id, disposition: -1, x: CELL, y: index * CELL });
  }
  await Scene.implementation.create({ name: "Yard", grid: { size: CELL, distance: 1.5, units: "m" }, tokens });
}

export function isSturdy({ name }: TabActor): boolean {
  return STURDY.includes(name);
}

export function fightersOf(client: Client): TabActor[] {
  return tabOf(client).game.scenes.contents.flatMap(({ tokens }) => tokens.contents.map(({ actor }) => actor));
}

/** Fights take turns at each ruleset, and at the map and the board. */
export async function startFight(narrator: Client, number: number): Promise<void> {
  const { game, ChatMessage, Combat } = tabOf(narrator);
  await ChatMessage.deleteDocuments([], { deleteAll: true });
  await game.combats.contents[0]?.delete();
  for (const hero of fightersOf(narrator).filter(isSturdy)) await hero.update({ system: { hp: STURDY_HP } });
  await game.settings.set("embate", "ruleset", RULESETS[number % RULESETS.length]);
  await game.settings.set("embate", "playerUndo", true);
  const combatants = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.map(({ id, actor }) => ({ tokenId: id, sceneId: scene.id, actorId: actor.id })),
  );
  const flags = { embate: { board: number % 2 === 1 } };
  await (await Combat.implementation.create({ active: true, combatants, flags })).startCombat();
}
