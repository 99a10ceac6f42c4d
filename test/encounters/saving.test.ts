import { expect, test } from "vitest";
import { openCampaign } from "./support.ts";

const numbers = ({ system }) => system.npcs.map(({ name, count }) => `${name} ${count}`);

test.each(["board", "map"])("on the v14 %s, a creature with two turns is saved as one", async (on) => {
  const { api, run, prepare, wolf, openScene } = await openCampaign();
  await openScene();
  const combat = await run(api.startEncounter(await prepare([{ uuid: wolf.uuid, count: 2 }]), { on }));
  await run(combat.createEmbeddedDocuments("Combatant", [combat.combatants.getName("Wolf 1").toObject()]));
  expect(combat.combatants.size).toBe(7);
  expect(numbers(await run(api.saveEncounter({ combat })))).toEqual(["Wolf 2"]);
});

test("on v14, a linked NPC is saved as the one that will start", async () => {
  const { api, run, wolf } = await openCampaign();
  const actors = [wolf, wolf, wolf];
  expect(numbers(await run(api.saveEncounter({ actors })))).toEqual(["Wolf 3"]);
  await run(wolf.update({ "prototypeToken.actorLink": true }));
  expect(numbers(await run(api.saveEncounter({ actors })))).toEqual(["Wolf 1"]);
});
