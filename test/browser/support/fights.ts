import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";

/** Ana and Bia belong to the two players. Nobody has a token, and the order is as listed, unless `rolled` is false. */
export async function boardFight(narrator: Page, { rolled = true } = {}): Promise<void> {
  await narrator.evaluate(async (isRolled) => {
    const hero = (name, player) => ({
      name,
      type: "character",
      ownership: { [game.users.getName(player).id]: 3 },
      system: { attributes: { h: 3 } },
    });
    const actors = await Actor.createDocuments([
      hero("Ana", "Ana's player"),
      hero("Bia", "Second player"),
      { name: "Traitor", type: "npc", prototypeToken: { name: "<b>Hood</b>" }, system: { attributes: { h: 2 } } },
      { name: "Ambusher", type: "npc" },
    ]);
    const combat = await Combat.create({ scene: null, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      actors.map(({ id, name }, index) => ({
        actorId: id,
        hidden: name === "Ambusher",
        initiative: isRolled ? 19 - index : null,
      })),
    );
    if (isRolled) await combat.startCombat();
  }, rolled);
}

/** No accessibility fault, and no text wider than its box. */
export async function expectLegible(page: Page, selector: string): Promise<void> {
  await expectAccessible(page, selector);
  const overflowing = await page
    .locator(`${selector}, ${selector} :is(button, .row, .window-content)`)
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.outerHTML));
  expect(overflowing).toEqual([]);
}
