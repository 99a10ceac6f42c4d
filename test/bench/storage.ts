// What play stores and sends, in bytes of JSON. Nothing here is timed, so each figure is the same on every machine.
import { openTable } from "../../tools/table/node/table.ts";
import { atMost } from "./row.ts";

const STATS = { hp: { value: 9999, max: 9999 }, reaction: "never" };
const SWORD = { name: "Sword", type: "weapon" };
const WARD = {
  name: "Ward",
  type: "skill",
  system: { effect: "utility", formula: "", reach: "any", grant: { rounds: 2, bonuses: { defense: 2 } } },
};
const BLEEDS = { on: "hit", do: "apply", who: "other", condition: "bleeding", rounds: 2 };

const bytesOf = (data) => Buffer.byteLength(JSON.stringify(data));
const timesRow = (name, ratio) => atMost(name, ratio, 1.2, `${ratio.toFixed(2)} times`, "at most 1.2 times");

/** Round 1 of a Combined fight on a map: a player's hero, and next to her an NPC's unlinked token. */
async function duel(items) {
  const table = await openTable({ generation: 14, users: [{ name: "Narrator", role: 4 }, { name: "Player" }] });
  const [narrator, player] = [await table.join("Narrator"), await table.join("Player")];
  const run = async (work) => {
    const result = await table.run(work);
    // Long enough for the rate limit, and for whatever the referee does unasked.
    await table.advance(200);
    if (result?.ok === false) throw new Error(`Refused: ${result.reason}`);
    return result;
  };
  await table.advance(6000);
  const { game, Actor, Combat, Scene } = narrator.scope;
  await run(game.settings.set("embate", "ruleset", "combined"));
  const create = (name, type, ownership) =>
    run(Actor.implementation.create({ name, type, ownership, system: STATS, items }));
  const actors = [await create("Ana", "character", { [player.userId]: 3 }), await create("Bandit", "npc", {})];
  const tokens = actors.map(({ id, name }, index) => ({
    name,
    actorId: id,
    actorLink: !index,
    disposition: index ? -1 : 1,
    x: 500 + 100 * index,
    y: 500,
  }));
  const scene = await run(Scene.create({ name: "Yard", grid: { size: 100, distance: 1.5, units: "m" }, tokens }));
  const combatants = scene.tokens.map(({ id, actorId }, index) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    initiative: 20 - index,
  }));
  const combat = await run(Combat.implementation.create({ active: true, scene: scene.id, combatants }));
  await run(combat.startCombat());

  const [ana, bandit] = scene.tokens.map(({ actor }) => actor);
  const use = (by, item, target) => {
    const { api } = (by === ana ? player : narrator).scope.game.system;
    return run(api.use({ by: by.uuid, item: by.items.getName(item).id, targets: [target.uuid] }));
  };
  /** All that the tabs send to the server during some work. */
  const bytesSent = async (work) => {
    let bytes = 0;
    table.tap = (message) => void (bytes += bytesOf(message));
    await work();
    table.tap = undefined;
    return bytes;
  };
  return { table, game, narrator, player, scene, combat, ana, bandit, run, use, bytesSent };
}

/** The largest card of 20 attacks, so that it is a hit with all of its rolls. */
export async function cardRow() {
  const { table, combat, ana, bandit, run, use } = await duel([SWORD]);
  for (let round = 0; round < 20; round++) {
    await use(ana, "Sword", bandit);
    await run(combat.nextRound());
  }
  const cards = table.snapshot().documents.ChatMessage.filter(({ type }) => type === "action");
  const bytes = Math.max(...cards.map(bytesOf));
  const name = "bytes stored for a weapon attack's card in Combined, on an unlinked token";
  return atMost(name, bytes, 2400, bytes.toLocaleString("en"), "at most 2,400");
}

/** Both fighters ward themselves for 2 rounds, and in the next round hit with a sword that makes the other bleed for 2. */
export async function longFightRow() {
  const { narrator, combat, ana, bandit, run, use, bytesSent } = await duel([
    { ...SWORD, system: { rules: [BLEEDS] } },
    WARD,
  ]);
  // The same dice each time, so that luck does not tell early rounds from late ones.
  const hit = (actor, other) => {
    narrator.dice.push("d6:6", "d6:1", "d6:6", "d6:1");
    return use(actor, "Sword", other);
  };
  const playRounds = async (count) => {
    for (let turn = 0; turn < 2 * count; turn++) {
      const [actor, other] = turn % 2 ? [bandit, ana] : [ana, bandit];
      await (turn % 4 < 2 ? use(actor, "Ward", actor) : hit(actor, other));
      await run(combat.nextTurn());
    }
  };
  const early = await bytesSent(() => playRounds(20));
  await playRounds(80);
  const late = await bytesSent(() => playRounds(20));
  if (bandit.effects.size !== 120) throw new Error("The timed effects were not all given.");
  return timesRow("bytes sent in rounds 101 to 120 of a fight, against rounds 1 to 20", late / early);
}

/** The hero steps to and fro with the keyboard, and stays next to her foe. */
export async function longMoveRow() {
  const { game, player, scene, run, bytesSent } = await duel([]);
  const token = player.scope.game.scenes.get(scene.id).tokens.getName("Ana");
  const sent = [];
  for (let step = 1; step <= 100; step++)
    sent[step] = await bytesSent(() => run(token.move({ x: 500, y: step % 2 ? 600 : 500 }, { method: "keyboard" })));
  const cards = game.messages.filter(({ type }) => type === "action");
  if (cards.length !== 1 || cards[0].system.steps.length !== 100) throw new Error("The steps were not one Move.");
  return timesRow("bytes sent for the 100th step of one Move, against the 10th", sent[100] / sent[10]);
}
