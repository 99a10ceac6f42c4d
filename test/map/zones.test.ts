import { beforeAll, describe, expect, it } from "vitest";
import { openTable } from "../../tools/table/node/table.ts";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

const at = (column, row, more = {}) => ({ x: column * 100, y: row * 100, ...more });
/** Stands between columns 1 and 2, from north to south. */
const wall = (more = {}, x = 200) => ({ c: [x, 0, x, 900], ...more });

describe.each(BOTH_GENERATIONS)("zones from the map on v%i", (generation) => {
  let table, gm, actorId;

  beforeAll(async () => {
    table = await openTable({ generation, users: [{ name: "Narrator", role: 4 }] });
    gm = (await table.join("Narrator")).scope;
    actorId = (await table.run(gm.Actor.implementation.create({ name: "Bandit", type: "npc" }))).id;
  });

  /** On a scene that nobody is viewing, of 1.5 m squares unless `grid` says otherwise. */
  async function range(from, to, { grid, walls = [] } = {}) {
    const tokens = [from, to].map((place) => ({ actorId, ...place }));
    const data = { name: "Map", active: false, grid: { size: 100, distance: 1.5, units: "m", ...grid }, tokens, walls };
    return gm.game.system.api.zone(...(await table.run(gm.Scene.create(data))).tokens);
  }
  const zone = async (...args) => (await range(...args)).zone;

  it("counts touching squares as Near, and a distance on a limit as the nearer zone", async () => {
    const zones = [];
    for (const to of [at(1, 0), at(1, 1), at(2, 0), at(12, 0), at(13, 0)]) zones.push(await zone(at(0, 0), to));
    expect(zones).toEqual(["near", "near", "close", "close", "far"]);
    expect(await zone(at(0, 0), at(1, 1), { grid: { distance: 3, diagonals: 6 } })).toBe("near");
    expect((await range(at(0, 0), at(4, 4), { grid: { diagonals: 3 } })).distance).toBe(12);
  });

  it.each([2, 3, 4, 5])("measures hexagons of type %i", async (type) => {
    const { grid } = new gm.Scene({ name: "Hex", grid: { type, size: 100 } });
    const corner = (offset) => {
      const { x, y } = grid.getTopLeftPoint(offset);
      return { x: Math.round(x), y: Math.round(y) };
    };
    const along = (cells) => (grid.columns ? { i: 3 + cells, j: 3 } : { i: 3, j: 3 + cells });
    const zones = [];
    for (const cell of [...grid.getAdjacentOffsets(along(0)), along(2), along(12), along(13)])
      zones.push(await zone(corner(along(0)), corner(cell), { grid: { type } }));
    expect(zones).toEqual([...Array(6).fill("near"), "close", "close", "far"]);
  });

  it("measures from edge to edge with no grid", async () => {
    const zones = [];
    for (const x of [200, 201, 1300, 1301]) zones.push(await zone(at(0, 0), { x, y: 0 }, { grid: { type: 0 } }));
    expect(zones).toEqual(["near", "close", "close", "far"]);
  });

  it.each([
    [1.5, ["m", "м", " Metros ", "meters", "метров"]],
    [5, ["ft", "ft.", "Feet", "pés", "фт", "футов", "'"]],
    [5 / 3, ["yd", "jardas", "ярдов"]],
    [0.0015, ["km", "км", "quilômetros"]],
    [5 / 5280, ["mi", "milhas", "миль"]],
  ])("finds the same limit on squares of %d %j", async (distance, spellings) => {
    for (const units of spellings) {
      const scene = { grid: { distance, units } };
      expect(await range(at(0, 0), at(12, 0), scene), units).toMatchObject({ zone: "close", unknownUnits: false });
      expect(await zone(at(0, 0), at(13, 0), scene), units).toBe("far");
    }
  });

  it("flags units that it does not know", async () => {
    const found = await range(at(0, 0), at(4, 0), { grid: { units: "cubits" } });
    expect(found).toEqual({ zone: "close", distance: 6, units: "cubits", unknownUnits: true });
  });

  it("is Near a 3×3 token on every side and corner, both ways", async () => {
    const giant = at(3, 3, { width: 3, height: 3 });
    for (const [column, row] of [
      [2, 2],
      [4, 2],
      [6, 2],
      [6, 4],
      [6, 6],
      [4, 6],
      [2, 6],
      [2, 4],
    ])
      expect([await zone(giant, at(column, row)), await zone(at(column, row), giant)]).toEqual(["near", "near"]);
    expect(await range(giant, at(7, 4))).toMatchObject({ zone: "close", distance: 3 });
  });

  it("counts a flyer's height, less a giant's own", async () => {
    const zones = [];
    for (const elevation of [1.5, 3, 18, 19.5]) zones.push(await zone(at(0, 0), at(1, 0, { elevation })));
    expect(zones).toEqual(["near", "close", "close", "far"]);
    expect(await zone(at(1, 0, { width: 3, height: 3 }), at(0, 0, { elevation: 4.5 }))).toBe("near");
  });

  it.each([
    ["a wall", [wall()], "out"],
    ["a closed door", [wall({ door: 1 })], "out"],
    ["a locked door", [wall({ door: 1, ds: 2 })], "out"],
    ["an open door", [wall({ door: 1, ds: 1 })], "close"],
    ["an invisible wall", [wall({ sight: 0 })], "close"],
    ["one limited wall", [wall({ sight: 10 })], "close"],
    ["two limited walls", [wall({ sight: 10 }), wall({ sight: 10 }, 300)], "out"],
    ["the joint of one limited wall", [0, 900].map((y) => ({ c: [200, y, 200, 150], sight: 10 })), "close"],
    ["a window from nearby", [wall({ sight: 30, threshold: { sight: 3 } })], "close"],
    ["a window from afar", [wall({ sight: 30, threshold: { sight: 1 } })], "out"],
  ])("looks through %s", async (_name, walls, expected) => {
    expect(await zone(at(0, 1), at(4, 1), { walls })).toBe(expected);
  });

  it("follows a wall as it is drawn, moved and deleted", async () => {
    const tokens = [at(0, 1), at(4, 1)].map((place) => ({ actorId, ...place }));
    const scene = await table.run(gm.Scene.create({ name: "Map", grid: { distance: 1.5, units: "m" }, tokens }));
    const zoneAfter = async (change) => {
      await table.run(change);
      return gm.game.system.api.zone(...scene.tokens).zone;
    };
    expect(await zoneAfter(Promise.resolve())).toBe("close");
    expect(await zoneAfter(scene.createEmbeddedDocuments("Wall", [wall()]))).toBe("out");
    const [drawn] = scene.walls;
    expect(await zoneAfter(drawn.update(wall({}, 800)))).toBe("close");
    expect(await zoneAfter(drawn.update(wall()))).toBe("out");
    expect(await zoneAfter(drawn.delete())).toBe("close");
  });

  it("sees through a one-way wall from one side, and from the other when it is turned", async () => {
    const both = async (dir) => [
      await zone(at(1, 1), at(2, 1), { walls: [wall({ dir })] }),
      await zone(at(2, 1), at(1, 1), { walls: [wall({ dir })] }),
    ];
    const left = await both(1);
    expect([new Set(left), await both(2)]).toEqual([new Set(["near", "out"]), left.toReversed()]);
  });

  it.runIf(generation === 14)("minds only the walls and the neighbours of a token's own level", async () => {
    const [level, upstairs] = ["groundFloor00000", "upperFloor000000"];
    const across = (levels) => zone(at(0, 1, { level }), at(4, 1, { level }), { walls: [wall({ levels })] });
    expect([await across([upstairs]), await across([level]), await across([])]).toEqual(["close", "out", "out"]);
    const above = at(1, 0, { level: upstairs, elevation: 3 });
    expect(await zone(at(0, 0, { level }), above, { grid: { distance: 3 } })).toBe("close");
  });

  it("uses the fight's scene while the narrator prepares another", async () => {
    const f = await openFight(generation);
    const elsewhere = await f.run(f.gm.scope.Scene.create({ name: "Cellar", grid: { distance: 100, units: "km" } }));
    await f.run(elsewhere.view());
    await f.run(f.actor("Bandit 1").update({ "system.reaction": "always" }));
    f.dice("d6:4", "d6:1");
    const shot = await f.send(f.player, f.use("Ana", "Bow", "Bandit 1"));
    expect(f.events(shot, "range")[0].range).toMatchObject({ zone: "close", distance: 6, units: "m" });
    expect([f.hp("Bandit 1"), f.ap("Bandit 1")]).toEqual([6, 2]);
    await f.undo(shot);
    expect([f.hp("Bandit 1"), f.ap("Bandit 1")]).toEqual([10, 3]);
  });
});
