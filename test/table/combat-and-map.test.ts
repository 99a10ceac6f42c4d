import { describe, expect, it } from "vitest";
import { BOTH_GENERATIONS } from "../extent.ts";
import { record, tinyTable } from "./tiny-table.ts";

describe.each(BOTH_GENERATIONS)("the practice table's combat and map on v%i", (generation) => {
  it("keeps the current combatant when the order changes, and announces each turn once", async () => {
    const { gm, other, run, tabs } = await tinyTable(generation);
    const combatants = ["a", "b", "c"].map((name, index) => ({ name, initiative: 9 - index }));
    const combat = await run(gm.Combat.create({ active: true, combatants }));
    const changes = record(other, "combatTurnChange");
    await run(combat.startCombat());
    await run(combat.nextTurn());
    await run(combat.combatants.getName("c").update({ initiative: 20 }));
    expect([other.game.combat.turn, other.game.combat.combatant.name, changes.length]).toEqual([2, "b", 2]);
    const ended = [];
    combat._onEndTurn = async ({ name }, { skipped }) => ended.push([name, skipped]);
    await run(combat.nextTurn());
    await run(combat.nextRound());
    await run(combat.previousRound());
    expect(ended).toEqual([
      ["b", false],
      ["c", false],
      ["a", true],
      ["b", true],
    ]);
    expect(tabs.flatMap((tab) => tab.errors)).toEqual([]);
  });

  it("splits a drag at checkpoints, stops it at a wall and lets the mover veto it", async () => {
    const { hero, gm, owner, other, run } = await tinyTable(generation);
    const scene = await run(
      gm.Scene.create({ name: "Hall", tokens: [{ actorId: hero.id }], walls: [{ c: [500, 0, 500, 900] }] }),
    );
    const [token] = owner.game.scenes.get(scene.id).tokens;
    const [moves, asked] = [record(other, "moveToken"), record(other, "preMoveToken")];
    await run(token.move([{ x: 100, checkpoint: true }, { x: 800 }], { method: "dragging" }));
    const [first, second] = moves.map(([, movement]) => movement);
    expect([first.destination.x, first.pending.waypoints.length, first.constrained]).toEqual([100, 1, false]);
    expect([second.destination.x, second.chain, second.constrained, asked.length]).toEqual([400, [first.id], true, 0]);
    await run(token.move({ x: 800, action: "displace" }));
    owner.Hooks.on("preMoveToken", () => false);
    await run(token.update({ y: 300 }));
    expect([token.x, token.y]).toEqual([800, 0]);
    await expect(run(other.fromUuidSync(token.uuid).update({ y: 300 }))).rejects.toThrow(/lacks permission/);
  });

  it("deletes a token's combatant with it", async () => {
    const { hero, gm, run } = await tinyTable(generation);
    const scene = await run(gm.Scene.create({ name: "Hall", tokens: [{ actorId: hero.id }] }));
    const [token] = scene.tokens;
    const combat = await run(
      gm.Combat.create({ active: true, combatants: [{ tokenId: token.id, sceneId: scene.id }] }),
    );
    expect(token.combatant.actor).toBe(token.actor);
    await run(token.delete());
    expect(combat.turns).toEqual([]);
  });

  it("measures each kind of grid", async () => {
    const { gm } = await tinyTable(generation);
    const sceneWith = (grid) =>
      new gm.Scene({ name: "Grid", grid: { distance: 1, ...grid }, tokens: [{ width: 2, height: 2 }] });
    const across = (grid) =>
      sceneWith(grid).grid.measurePath([
        { x: 50, y: 50 },
        { x: 450, y: 350 },
      ]).distance;
    expect([0, 2, 3, 4, 5].map((diagonals) => across({ diagonals }))).toEqual([4, 5.5, 7, 5, 6]);
    expect(across({ type: 0 })).toBe(5);
    for (const type of [2, 3, 4, 5]) {
      const { grid } = sceneWith({ type });
      const around = grid.getAdjacentOffsets({ i: 3, j: 4 });
      expect(around).toHaveLength(6);
      expect(around.map((offset) => grid.getOffset(grid.getCenterPoint(offset)))).toEqual(around);
    }
    const cells = sceneWith({}).tokens.contents[0].getOccupiedGridSpaceOffsets();
    expect([cells.length, "k" in cells[0]]).toEqual([4, generation === 14]);
    expect(sceneWith({ type: 0 }).tokens.contents[0].getOccupiedGridSpaceOffsets()).toEqual([]);
  });
});
