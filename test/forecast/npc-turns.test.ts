import { describe, expect, it } from "vitest";
import { openTable } from "../../tools/table/node/table.ts";
import { GENERATIONS } from "../extent.ts";

const SWORD = { name: "Sword", type: "weapon", system: { reach: "melee", die: 6, equipped: true } };
const BOW = { name: "Bow", type: "weapon", system: { reach: "ranged", die: 12, equipped: true } };
const GRIDS = { gridless: 0, square: 1, "hex rows": 2, "hex columns": 5 };

/** Orcs who act first, and Ana. With no `grid` they fight on the board. */
async function skirmish(
  generation,
  { grid, walls = [], orcs = [[300, 300]], ana = [1000, 300], size = 1, item = SWORD },
) {
  const table = await openTable({ generation, users: [{ name: "Narrator", role: 4 }, { name: "Player" }] });
  const narrator = await table.join("Narrator");
  await table.settle();
  const { Actor, Combat, Scene, game } = narrator.scope;
  const populate = async () => {
    const map = { name: "Hall", width: 4000, height: 1200, padding: 0, walls };
    const scene =
      grid === undefined
        ? null
        : await Scene.create({ ...map, grid: { type: grid, size: 100, distance: 1.5, units: "m" } });
    const combat = await Combat.implementation.create({ active: true, scene: scene?.id ?? null });
    for (const [index, [left, top]] of [...orcs, ana].entries()) {
      const isOrc = index < orcs.length;
      const [name, type] = isOrc ? [`Orc ${index + 1}`, "npc"] : ["Ana", "character"];
      const system = { hp: { value: 40, max: 40 }, attributes: { h: isOrc ? 20 : 0 } };
      const actor = await Actor.implementation.create({ name, type, system, items: [isOrc ? item : SWORD] });
      const { x, y } = scene?.grid.getTopLeftPoint({ x: left + 10, y: top + 10 }) ?? {};
      const look = { name, actorId: actor.id, actorLink: !isOrc, disposition: isOrc ? -1 : 1 };
      const shape = { x: Math.round(x), y: Math.round(y), width: isOrc ? size : 1, height: isOrc ? size : 1 };
      const [token] = scene ? await scene.createEmbeddedDocuments("Token", [{ ...look, ...shape }]) : [];
      const seat = { actorId: actor.id, tokenId: token?.id, sceneId: scene?.id, initiative: 9 - index };
      await combat.createEmbeddedDocuments("Combatant", [seat]);
    }
    await combat.startCombat();
    return combat;
  };
  const run = async (work) => {
    const result = await table.run(work);
    await table.settle();
    expect(narrator.errors).toEqual([]);
    return result;
  };
  const combat = await run(populate());
  const zone = (index = 0) => game.system.api.zone(combat.turns[index], combat.turns.at(-1)).zone;
  return { ...game.system.api, table, narrator, combat, run, zone, api: game.system.api };
}

describe.each(GENERATIONS)("NPCs' turns on v%i", (generation) => {
  it("plays up to the player's turn, past her waiting Defend, once for two clicks, with an Undo for each step", async () => {
    const { combat, run, playNpcTurns, api, zone } = await skirmish(generation, { orcs: [[], []] });
    const [play, again] = await run(Promise.all([playNpcTurns(combat), playNpcTurns(combat)]));
    expect([play.ok, play.turns, play.cards.length, again.reason]).toEqual([true, 2, 4, "busy"]);
    expect([combat.combatant.name, api.waiting().length, zone(1)]).toEqual(["Ana", 2, "near"]);
    for (const card of play.cards.toReversed()) await run(api.undo({ card }));
    expect([api.waiting().length, zone(0), zone(1)]).toEqual([0, "close", "close"]);
    expect((await run(playNpcTurns(combat))).reason).toBe("not-an-npc");
  });

  it("serves only the narrator, and forecasts with other numbers", async () => {
    const { table, combat, run, forecast } = await skirmish(generation, { grid: 1 });
    const { game } = (await table.join("Player")).scope;
    expect((await run(game.system.api.playNpcTurn(game.combats.contents[0]))).reason).toBe("narrator-only");
    expect((await run(game.system.api.forecast({ combat: game.combats.contents[0] }))).reason).toBe("narrator-only");
    const orc = combat.turns[0].actor.uuid;
    const counted = (count) => run(forecast({ combat }, { fights: 10, counts: { [orc]: count } }));
    expect(await counted(3)).toMatchObject({ lost: 10, down: { length: 4 } });
    expect([(await counted(0)).reason, (await counted(-1)).reason]).toEqual(["no-enemy", "bad-number"]);
    expect((await run(forecast({ actors: [orc] }))).reason).toBe("no-party");
    expect((await run(forecast({}))).reason).toBe("no-source");
  });

  describe.each(Object.entries(GRIDS))("on a %s scene", (_name, grid) => {
    it.each([1, 2])("walks tokens of size %i round a wall, each to a place of its own", async (size) => {
      const setup = {
        grid,
        size,
        walls: [{ c: [730, 0, 730, 560] }],
        orcs: [
          [400, 400],
          [400, 700],
        ],
      };
      const { combat, run, playNpcTurns, zone, api } = await skirmish(generation, setup);
      expect(await run(playNpcTurns(combat))).toMatchObject({ ok: true, turns: 2 });
      expect([zone(0), zone(1)]).toEqual(["near", "near"]);
      const [a, b] = combat.turns.map(({ token }) => token._source);
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(size * 80);
      expect(api.waiting()).toHaveLength(2);
    });

    it("stops at a closed door and leaves the turn, then goes through once it is open", async () => {
      const walls = [{ c: [730, -200, 730, 200] }, { c: [730, 200, 730, 500], door: 1 }, { c: [730, 500, 730, 1400] }];
      const { combat, run, playNpcTurn, zone, narrator } = await skirmish(generation, { grid, walls });
      expect(await run(playNpcTurn(combat))).toMatchObject({ reason: "no-way", cards: { length: 0 } });
      expect(JSON.stringify(narrator.notifications)).toContain("Orc 1 has no free way");
      expect(combat.combatant.name).toBe("Orc 1");
      await run(combat.scene.walls.find(({ door }) => door).update({ ds: 1 }));
      await run(playNpcTurn(combat));
      expect([zone(), combat.combatant.name]).toEqual(["near", "Ana"]);
    });
  });

  describe("when the map changes while a way is sought", () => {
    /** Measuring the orc takes time, so the search pauses, and `change` arrives in one of its pauses. */
    async function playMeanwhile(change) {
      const fight = await skirmish(generation, { grid: 1 });
      const { table, combat, run, playNpcTurn } = fight;
      const { token } = combat.combatant;
      const size = token.getSize();
      token.getSize = () => (table.clock.now++, size);
      const [play] = await run(Promise.all([playNpcTurn(combat), change(combat)]));
      return { ...fight, play, cell: [token.x / 100, token.y / 100] };
    }

    it("goes through no new wall", async () => {
      const wall = { c: [530, -200, 530, 1400] };
      const { play, cell } = await playMeanwhile(({ scene }) => scene.createEmbeddedDocuments("Wall", [wall]));
      expect([play.reason, cell]).toEqual(["no-way", [3, 3]]);
    });

    it("follows an enemy who has moved, and does not land on her", async () => {
      const move = ({ turns }) => turns[1].token.move({ x: 900, y: 300, action: "displace" });
      const { cell, zone } = await playMeanwhile(move);
      expect([cell, zone()]).toEqual([[8, 3], "near"]);
    });
  });

  it("brings a Far enemy Close and no nearer", async () => {
    const { combat, run, playNpcTurn, zone } = await skirmish(generation, { grid: 1, ana: [3700, 300] });
    expect((await run(playNpcTurn(combat))).cards).toHaveLength(1);
    expect(zone()).toBe("close");
  });

  it("steps an archer out from behind a wall to shoot", async () => {
    const setup = { grid: 1, item: BOW, walls: [{ c: [500, 0, 500, 500] }] };
    const { combat, run, playNpcTurn, zone, api } = await skirmish(generation, setup);
    expect(zone()).toBe("out");
    await run(playNpcTurn(combat));
    expect([zone(), api.waiting().length]).toEqual(["close", 1]);
  });
});
