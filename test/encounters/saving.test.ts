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

test("a saved fight keeps its grouping and its areas' names, and one who fled starts on the board", async () => {
  const { api, run, wolf, heroes } = await openCampaign();
  const combat = await run(api.startFight({ actors: [heroes[0], { actor: wolf, count: 2 }], grouped: true }));
  await run(combat.update({ "flags.embate.areaNames": { 1: "", 3: "Bridge" } }));
  await run(combat.startCombat());
  const flight = await run(api.flee({ by: combat.combatants.getName("Wolf 1").uuid, ruling: { overrule: true } }));
  expect(flight.ok).toBe(true);
  const saved = await run(api.saveEncounter({ combat }));
  expect(saved).toMatchObject({ name: "Wolf ×2", system: { npcs: [{ count: 2, place: "1b" }] } });
  const again = await run(api.startEncounter(saved, { party: [heroes[1]] }));
  expect(again.flags.embate).toMatchObject({ grouped: true, areaNames: { 3: "Bridge" }, areas: 3 });
});
