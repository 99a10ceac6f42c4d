import { expect, test } from "vitest";
import { openCampaign } from "./support.ts";

const STARTS = {
  "an encounter": async ({ api, run, prepare, wolf }) => run(api.startEncounter(await prepare([{ uuid: wolf.uuid }]))),
  "a plain fight": ({ api, run, heroes, wolf }) => run(api.startFight({ actors: [...heroes, wolf] })),
};

test.each(Object.keys(STARTS))("on the board, a player learns of the NPCs of %s only from their roll", async (kind) => {
  const campaign = await openCampaign();
  const { run, wolf, heroes, joinAsPlayer, table } = campaign;
  await run(wolf.update({ ownership: { default: 2 } }));
  const { game } = await joinAsPlayer();
  const combat = await STARTS[kind](campaign);
  const [hero, foe] = [heroes[0].name, "Wolf"].map((name) => combat.combatants.getName(name));
  const known = async () => {
    await table.settle();
    return {
      isInLog: game.system.api.log({ combat: combat.id, full: true }).includes("Wolf"),
      isPosted: campaign.api.log({ combat: combat.id, full: false }).includes("Wolf"),
      isTarget: Boolean(game.system.api.zone(hero.uuid, foe.uuid)?.zone),
    };
  };
  expect(await known()).toEqual({ isInLog: false, isPosted: false, isTarget: false });
  expect(game.actors.filter(({ type, visible }) => type === "npc" && visible).map(({ id }) => id)).toEqual([wolf.id]);
  await run(game.combats.get(combat.id).rollInitiative([hero.id]));
  expect(hero.initiative).not.toBeNull();
  expect(await known()).toEqual({ isInLog: false, isPosted: false, isTarget: false });
  await run(combat.rollInitiative([foe.id]));
  expect(await known()).toEqual({ isInLog: true, isPosted: true, isTarget: true });
});

test("a linked NPC on the map can still be targeted while a fight with it is prepared on the board", async () => {
  const { api, run, wolf, heroes, openScene, joinAsPlayer } = await openCampaign();
  await run(wolf.update({ "prototypeToken.actorLink": true }));
  const scene = await openScene({ active: true });
  const [token] = await run(scene.createEmbeddedDocuments("Token", [(await run(wolf.getTokenDocument())).toObject()]));
  await run(api.startFight({ actors: [heroes[0], wolf] }));
  const { game } = await joinAsPlayer();
  expect(game.system.api.zone(heroes[0].uuid, token.uuid)?.zone).toBeDefined();
});
