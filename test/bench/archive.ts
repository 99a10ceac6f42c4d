import { openTable } from "../../tools/table/node/table.ts";
import { atMost } from "./row.ts";

const bytesOf = (documents) => documents.reduce((sum, each) => sum + Buffer.byteLength(JSON.stringify(each)), 0);

/** Four heroes against four unlinked bandits on a map, in Combined, with seeded dice, until one side is Down. */
async function finishedFight({ hp = 20, language = "en" } = {}) {
  const table = await openTable({ generation: 14, users: [{ name: "Narrator", role: 4 }] });
  const { game, Actor, Scene, Combat } = (await table.join("Narrator", { language })).scope;
  const run = (work) => table.run(work).finally(() => table.settle());
  await table.advance(6000);
  await run(game.settings.set("embate", "ruleset", "combined"));
  const system = { hp: { value: hp, max: hp }, attributes: { h: 3, f: 3, v: 2, i: 2, m: 1 }, reaction: "never" };
  const items = [{ name: "Longbow", type: "weapon", system: { reach: "ranged" } }];
  const create = (name, type, own) => run(Actor.implementation.create({ name, type, system, items: own }));
  const bandit = await create("Bandit", "npc", [{ name: "Short sword", type: "weapon" }]);
  const tokens = [];
  for (const [index, name] of ["Ana", "Bruno", "Carla", "Dmitri"].entries()) {
    const [{ id }, y] = [await create(name, "character", items), 200 * index];
    tokens.push({ name, actorId: id, actorLink: true, disposition: 1, x: 100, y });
    tokens.push({ name: `Bandit ${index + 1}`, actorId: bandit.id, disposition: -1, x: 600, y });
  }
  const scene = await run(Scene.create({ name: "Road", grid: { size: 100, distance: 1.5, units: "m" }, tokens }));
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  const combat = await run(Combat.implementation.create({ active: true, scene: scene.id, combatants }));
  await run(combat.startCombat());
  const { api } = game.system;
  const standing = (type) => combat.turns.find(({ actor, isDefeated }) => actor.type === type && !isDefeated);
  const shoot = ({ uuid, items: own }) =>
    run(api.use({ by: uuid, item: own.contents[0].id, targets: [standing("npc").uuid] }));
  while (standing("npc") && standing("character")) {
    const { actor } = combat.combatant;
    if (actor.type === "npc") await run(api.playNpcTurn(combat));
    else while (standing("npc") && (await shoot(actor)).ok);
    if (combat.combatant.actor === actor) await run(combat.nextTurn());
  }
  await run(combat.delete());
  return { game, run };
}

export async function archiveRow(options) {
  const { game, run } = await finishedFight(options);
  const cards = () => game.messages.filter(({ type }) => type === "action");
  const [count, before] = [cards().length, bytesOf(cards())];
  const [{ ok }] = await run(game.system.api.archiveFights());
  if (!ok) throw new Error("The fight was not archived.");
  const after = bytesOf([...game.journal, ...cards()]);
  const share = (100 * after) / before;
  const figure = `${share.toFixed(1)}%: ${after.toLocaleString("en")} bytes for ${count} cards`;
  return atMost("a finished fight, once archived, against its cards", share, 15, figure, "at most 15%");
}
