import { describe, expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../extent.ts";
import { openCampaign, packed } from "./support.ts";

const npcsOf = (combat) => combat.combatants.filter(({ actor }) => actor.type === "npc");
const seats = (combat) =>
  npcsOf(combat).map(({ name, hidden, system }) => [name, system.side, system.currentPlace, hidden]);
const overlaps = (a, b) =>
  a.x < b.x + b.width * 100 && b.x < a.x + a.width * 100 && a.y < b.y + b.height * 100 && b.y < a.y + a.height * 100;

describe.each(BOTH_GENERATIONS)("on v%i", (generation) => {
  test("an encounter makes nothing until it starts, once, with its sides, places and hiding", async () => {
    const { game, api, run, prepare, wolf, notices, narrator } = await openCampaign(generation);
    const encounter = await prepare(
      [
        { uuid: wolf.uuid, count: 1, hidden: true, place: "2a" },
        { uuid: wolf.uuid, count: 2 },
        { uuid: packed("thug"), count: 1, side: "party" },
        { uuid: "Actor.gone", count: 0 },
      ],
      { partyPlace: "1c" },
    );
    expect(game.actors.size).toBe(5);
    const [combat, second] = await run(
      Promise.all([api.startEncounter(encounter), api.startEncounter(encounter.uuid)]),
    );
    expect([second, game.combats.size, game.actors.size, combat.active]).toEqual([null, 1, 9, true]);
    expect(notices).toEqual([expect.stringContaining("Ambush is already set up")]);
    expect(seats(combat)).toEqual([
      ["Wolf 1", "enemy", "1b", false],
      ["Wolf 2", "enemy", "1b", false],
      [expect.stringMatching(/thug/i), "party", "1a", false],
      ["Wolf 3", "enemy", "2a", true],
    ]);
    expect(combat.combatants.filter(({ system }) => system.place === "1c")).toHaveLength(4);

    const saved = await run(api.saveEncounter({ combat }, { name: "Again" }));
    expect(saved.system.toObject()).toMatchObject({ partyPlace: "1c" });
    expect(saved.system.toObject().npcs).toEqual(
      expect.arrayContaining([
        { uuid: wolf.uuid, name: "Wolf", count: 2, side: "enemy", place: "1b", hidden: false },
        { uuid: wolf.uuid, name: "Wolf", count: 1, side: "enemy", place: "2a", hidden: true },
        expect.objectContaining({ uuid: packed("thug"), count: 1, side: "party" }),
      ]),
    );
    expect(narrator.errors).toEqual([]);
  });

  test("on a map, tokens take their zones, and players see none until initiative", async () => {
    const { game, api, run, prepare, wolf, heroes, openScene, joinAsPlayer, table, narrator } =
      await openCampaign(generation);
    const scene = await openScene();
    const player = await joinAsPlayer();
    const encounter = await prepare([
      { uuid: wolf.uuid, count: 3 },
      { uuid: packed("ogre"), count: 2, place: "2a" },
      { uuid: packed("rat"), count: 2, place: "1a" },
      { uuid: packed("assassin"), count: 1, place: "1c", hidden: true },
    ]);
    const combat = await run(api.startEncounter(encounter, { on: "map" }));
    const tokens = scene.tokens.contents;
    expect(tokens).toHaveLength(12);
    expect(tokens.filter((a) => tokens.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    const zoneOf = ({ token }) =>
      ["near", "close", "far"].find((zone) => heroes.some((hero) => api.zone(hero, token).zone === zone));
    expect(npcsOf(combat).map(zoneOf)).toEqual(["close", "close", "close", "far", "far", "near", "near", "close"]);

    const seen = () => [
      player.game.combats.get(combat.id).combatants.filter(({ visible }) => visible).length,
      player.game.scenes.get(scene.id).tokens.filter(({ hidden }) => !hidden).length,
    ];
    expect(seen()).toEqual([4, 4]);
    const saved = await run(api.saveEncounter({ combat }));
    expect(saved.system.npcs.map(({ count, place, hidden }) => `${count} ${place} ${hidden}`).sort()).toEqual([
      "1 1b true",
      "2 1a false",
      "2 2a false",
      "3 1b false",
    ]);
    await run(combat.startCombat());
    await table.settle();
    expect(seen()).toEqual([11, 11]);

    const actors = game.actors.size;
    await run(combat.delete());
    await run(api.startEncounter(encounter, { on: "map" }));
    expect([game.actors.size, scene.tokens.size]).toEqual([actors, 20]);
    expect(narrator.errors).toEqual([]);
  });
});

test.each([0, 1, 2, 4])("on grid type %i, tokens stay in the party's room, or none is made", async (type) => {
  const { game, api, run, prepare, heroes, openScene, notices } = await openCampaign();
  const walls = [
    [0, 700, 900, 700],
    [900, 0, 900, 700],
  ].map((c) => ({ c }));
  const scene = await openScene({ grid: { type, size: 100 }, walls });
  const first = await run(heroes[0].getTokenDocument({ x: 200, y: 200 }));
  await run(scene.createEmbeddedDocuments("Token", [first.toObject()]));
  const encounter = await prepare([
    { uuid: packed("troll"), count: 2, place: "2a" },
    { uuid: packed("goblin"), count: 9 },
  ]);
  expect(await run(api.startEncounter(encounter, { on: "map", counts: [2, 90] }))).toBeNull();
  expect(notices).toEqual([expect.stringContaining("On Cave there is no room")]);
  expect([scene.tokens.size, game.actors.size, game.combats.size]).toEqual([1, 5, 0]);

  await run(api.startEncounter(encounter, { on: "map" }));
  const centres = scene.tokens.map((token) => token.getCenterPoint());
  expect(new Set(centres.map(({ x, y }) => `${x},${y}`)).size).toBe(15);
  expect(centres.filter(({ x, y }) => x <= 0 || y <= 0 || x >= 900 || y >= 700)).toEqual([]);
  expect(scene.tokens.contents[0]).toMatchObject({ x: 200, y: 200 });
});

test("typed initiatives reveal the tokens too, but for one that the narrator has hidden again", async () => {
  const { api, run, prepare, wolf, openScene } = await openCampaign();
  await openScene();
  const combat = await run(api.startEncounter(await prepare([{ uuid: wolf.uuid, count: 2 }]), { on: "map" }));
  const [shown, kept] = npcsOf(combat);
  await run(kept.update({ hidden: false }));
  await run(kept.token.update({ hidden: true }));
  for (const [initiative, combatant] of combat.combatants.contents.entries())
    await run(combatant.update({ initiative }));
  await run(combat.startCombat());
  expect([shown, kept].map(({ hidden, token }) => [hidden, token.hidden])).toEqual([
    [false, false],
    [true, true],
  ]);
});

test("a fight that ends before it began offers to delete the hidden tokens that it placed", async () => {
  const { api, run, prepare, wolf, openScene, foundry, table } = await openCampaign();
  const scene = await openScene();
  const combat = await run(api.startEncounter(await prepare([{ uuid: wolf.uuid, count: 2 }]), { on: "map" }));
  await run(scene.tokens.getName("Wolf 1").update({ hidden: false }));
  let question = "";
  foundry.applications.api.DialogV2.confirm = async ({ content }) => Boolean((question = content));
  await run(combat.delete());
  await table.settle();
  expect(question.match(/(?<=<li>)[^<]+/g)).toEqual(["Wolf 2"]);
  expect([scene.tokens.size, scene.tokens.getName("Wolf 2")]).toEqual([5, undefined]);
});

test("one from the compendium starts without being imported, beside a running fight", async () => {
  const { game, api, run, open, heroes, wolf, notices } = await openCampaign();
  const running = await run(api.startFight({ actors: [heroes[0], wolf] }));
  await run(running.startCombat());
  const encounter = await open("fights", "even");
  expect(await run(api.startEncounter(encounter))).toBeNull();
  expect(notices).toEqual([expect.stringContaining(`${heroes[0].name} is already in a fight`)]);
  const combat = await run(api.startEncounter(encounter, { party: heroes.slice(1) }));
  expect([combat.combatants.size, combat.active, running.active]).toEqual([9, false, true]);
  expect(game.items.filter(({ type }) => type === "encounter")).toEqual([]);
});

test("a missing NPC is named, and bad input makes nothing", async () => {
  const { game, api, run, prepare, wolf, notices } = await openCampaign();
  const good = await prepare([{ uuid: wolf.uuid }]);
  const broken = await prepare([
    { uuid: wolf.uuid },
    { uuid: "Actor.gone", name: "Bear" },
    { uuid: packed("nobody"), name: "Imp" },
  ]);
  const attempts = [
    [broken, {}, "Bear and Imp"],
    [await prepare([]), {}, "has no NPCs"],
    [wolf, {}, "not a saved encounter"],
    [undefined, null, "not a saved encounter"],
    [good, { on: "moon" }, "on"],
    [good, { on: "map" }, "No scene"],
    [good, { party: ["nobody"] }, "party"],
    [good, { counts: [1.5] }, "counts"],
  ];
  for (const [encounter, request, words] of attempts) {
    expect(await run(api.startEncounter(encounter, request))).toBeNull();
    expect(notices.pop()).toContain(words);
  }
  expect([game.combats.size, game.actors.size]).toEqual([0, 5]);
});

test("a player sees nothing of an encounter, whatever its ownership, and no actor can carry one", async () => {
  const { run, prepare, wolf, heroes, joinAsPlayer, notices } = await openCampaign();
  const encounter = await prepare([{ uuid: wolf.uuid }]);
  await run(encounter.update({ ownership: { default: 3 } }));
  const { game } = await joinAsPlayer();
  const hers = game.items.get(encounter.id);
  expect([hers.visible, hers.isOwner]).toEqual([false, false]);
  expect(await run(game.system.api.startEncounter(hers))).toBeNull();
  expect(await run(game.system.api.saveEncounter({ actors: [wolf.uuid] }))).toBeNull();
  expect(await run(game.system.api.balanceEncounter(hers, { difficulty: "easy" }))).toMatchObject({
    reason: "narrator-only",
  });
  expect(await run(heroes[0].createEmbeddedDocuments("Item", [encounter.toObject()]))).toHaveLength(0);
  expect(notices).toEqual([expect.stringContaining("cannot be given to an actor")]);
});

test("balancing changes only the enemies' numbers, stores nothing, and can be cancelled", async () => {
  const { api, run, prepare, heroes } = await openCampaign();
  const encounter = await prepare([
    { uuid: packed("thug"), count: 1, side: "party" },
    { uuid: packed("bandit"), count: 0 },
    { uuid: packed("goblin"), count: 12 },
  ]);
  await run(encounter.update({ "system.grouped": true }));
  const request = { difficulty: "easy", party: heroes.slice(0, 1) };
  const { fits, counts, win } = await run(api.balanceEncounter(encounter, request));
  expect([fits, counts[0], counts[1], counts[2] < 12, win.chance >= 0.9]).toEqual([true, 1, 0, true, true]);
  expect(encounter.system.npcs[2].count).toBe(12);

  const stop = new AbortController();
  const cancelled = api.balanceEncounter(encounter, { ...request, signal: stop.signal });
  stop.abort();
  expect(await run(cancelled)).toMatchObject({ reason: "cancelled" });
  expect(await run(api.balanceEncounter(encounter, { difficulty: "deadly" }))).toMatchObject({ reason: "malformed" });
  expect(await run(api.balanceEncounter(encounter, { ...request, party: [], counts: [0, 0, 1] }))).toMatchObject({
    reason: "no-party",
  });
});
