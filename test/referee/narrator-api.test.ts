import { expect, test } from "vitest";
import { openTable } from "../../tools/table/node/table.ts";
import { Fight, GENERATIONS, USERS } from "./support.ts";

test.each(GENERATIONS)("macros set up a fight and end turns, with the buttons' checks, on v%i", async (generation) => {
  const f = new Fight(await openTable({ generation, users: USERS }));
  const narrator = f.api(await f.join("Narrator"));
  const [rat] = await f.run(narrator.importStatblocks(new Blob(["Rat: H0 F1 V1 I0 M0"])));
  const [ana] = await f.run(narrator.importStatblocks("Ana: H9 F1 V1 I1 M1", { type: "character" }));
  await f.run(ana.update({ ownership: { default: 3 } }));
  expect([
    await f.run(narrator.startFight()),
    await f.run(narrator.startFight({ actors: ["Actor.gone"] })),
    await f.run(narrator.startFight({ actors: [{ actor: rat, count: 1.5 }] })),
    await f.run(narrator.importStatblocks(7)),
    await f.run(narrator.openBoard("Combat.gone")),
  ]).toEqual([null, null, null, [], false]);
  const combat = await f.run(narrator.startFight({ actors: [ana.uuid, rat] }));
  await f.run(combat.startCombat());
  await f.run(narrator.startFight({ combat: combat.uuid, actors: [rat, rat.uuid] }));
  expect(combat.combatants.map(({ name }) => name)).toEqual(["Ana", "Rat", "Rat 2", "Rat 3"]);
  expect(f.game.combats.size).toBe(1);

  const { game } = (await f.join("Player")).scope;
  const player = game.system.api;
  const own = game.actors.getName("Ana");
  expect([
    await f.run(player.startFight({ actors: [own] })),
    await f.run(player.importStatblocks("Rat: H0 F1 V1 I0 M0")),
    await f.run(player.endTurn(game.actors.getName("Rat 2").uuid)),
    await f.run(player.endTurn(own)),
    await f.run(player.endTurn()),
    await f.run(player.openBoard(combat.uuid)),
  ]).toEqual([null, [], false, true, false, true]);
});
