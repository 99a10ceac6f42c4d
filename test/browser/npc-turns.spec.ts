import { expect } from "@playwright/test";
import { openSidebarTab } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

/** Ana in the yard, and two Brunos who act before her beyond its wall. */
async function ambush(page) {
  await page.evaluate(async () => {
    await game.settings.set("embate", "ruleset", "combined");
    // An attack that waited for her answer would pause the NPCs.
    await game.actors.getName("Ana").update({ "system.reaction": "never" });
    const scene = game.scenes.active;
    const bruno = scene.tokens.getName("Bruno");
    await bruno.move({ x: 1100, y: 400, action: "displace" });
    await scene.createEmbeddedDocuments("Token", [{ ...bruno.toObject(), _id: null, name: "Bruno 2", x: 600, y: 100 }]);
    const combat = await Combat.implementation.create({ active: true, scene: scene.id });
    const combatants = ["Bruno", "Bruno 2", "Ana"].map((name, index) => {
      const { id, actorId } = scene.tokens.getName(name);
      return { tokenId: id, actorId, sceneId: scene.id, initiative: 9 - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  });
}

test("the narrator plays one NPC's turn, then all up to the player's", { tag: "@compat" }, async ({ join }) => {
  const page = await join("Narrator");
  await ambush(page);
  const tracker = await openSidebarTab(page, "combat");
  const current = () => page.evaluate(() => game.combat.combatant.name);
  const zones = () =>
    page.evaluate(() =>
      game.combat.turns.slice(0, 2).map((npc) => game.system.api.zone(npc, game.combat.turns[2]).zone),
    );
  const label = (key) => page.evaluate((name) => game.i18n.localize(`EMBATE.Tracker.${name}`), key);

  await tracker.getByRole("button", { name: await label("playTurn"), exact: true }).dblclick();
  await expect.poll(current).toBe("Bruno 2");
  expect(await zones()).toEqual(["near", "close"]);

  await tracker.getByRole("button", { name: await label("playTurns"), exact: true }).click();
  await expect.poll(current).toBe("Ana");
  expect(await zones()).toEqual(["near", "near"]);
});
