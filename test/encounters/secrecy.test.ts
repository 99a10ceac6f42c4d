import { expect, test } from "vitest";
import { openCampaign } from "./support.ts";

test("on the v14 board, a player learns of an encounter's NPCs from their roll, and not from her own", async () => {
  const { api, run, prepare, wolf, heroes, joinAsPlayer, table } = await openCampaign();
  const { game } = await joinAsPlayer();
  const combat = await run(api.startEncounter(await prepare([{ uuid: wolf.uuid }])));
  const [hero, foe] = [heroes[0].name, "Wolf"].map((name) => combat.combatants.getName(name));
  const known = async () => {
    await table.settle();
    return {
      isInLog: game.system.api.log({ combat: combat.id, full: true }).includes("Wolf"),
      isTarget: Boolean(game.system.api.zone(hero.uuid, foe.uuid)?.zone),
    };
  };
  expect(await known()).toEqual({ isInLog: false, isTarget: false });
  await run(game.combats.get(combat.id).rollInitiative([hero.id]));
  expect(hero.initiative).not.toBeNull();
  expect(await known()).toEqual({ isInLog: false, isTarget: false });
  await run(combat.rollInitiative([foe.id]));
  expect(await known()).toEqual({ isInLog: true, isTarget: true });
});
