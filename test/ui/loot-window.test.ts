import { describe, expect, it } from "vitest";
import { give, openPeace } from "../referee/giving-support.ts";
import { GENERATIONS, openFight } from "../referee/support.ts";
import { windowOf } from "./window-support.ts";

const lootOf = (f, client) => windowOf(f, client, (api) => api.showLoot());
const fell = (f, ...targets) => f.send(f.gm, { do: "damage", targets, amount: 99 });
const mark = (f, name, active) => f.run(f.actor(name).toggleStatusEffect("down", { active }));

async function shownToPlayer(f) {
  const { piles } = await (await lootOf(f, f.player)).view();
  return piles.map(({ name }) => name);
}

describe.each(GENERATIONS)("on v%i", (generation) => {
  it("Open all passes over one who may have fled and a player's companion, who can each be opened", async () => {
    const f = await openPeace(generation);
    const data = { name: "Mule", type: "npc", ownership: { [f.other.userId]: 3 }, system: { purse: 5 } };
    const mule = await f.run(f.gm.scope.Actor.create(data));
    await fell(f, f.id("Bandit 1"), f.id("Bandit 2"), mule.uuid);
    await mark(f, "Bandit 3", true);
    const loot = await lootOf(f, f.gm);
    await loot.click("openAll");
    expect(await shownToPlayer(f)).toEqual(["Bandit 1", "Bandit 2"]);
    const { piles } = await loot.view();
    expect(piles.filter(({ isPassedOver }) => isPassedOver).map(({ name }) => name)).toEqual(["Bandit 3", "Mule"]);
    await loot.click("toggleLoot", { pile: f.id("Bandit 3") });
    expect(await shownToPlayer(f)).toContain("Bandit 3");
  });

  it("one who fled is told from one who yielded, also once the fight is over", async () => {
    const f = await openFight(generation);
    const flee = (name) => f.send(f.gm, { do: "flee", by: f.id(name), ruling: { overrule: true } });
    for (const name of ["Ana", "Bia"]) await mark(f, name, true);
    await flee("Bandit 1");
    await f.undo(await flee("Bandit 2"));
    await mark(f, "Bandit 2", true);
    await f.run(f.combat.delete());
    expect((await (await lootOf(f, f.gm)).view()).piles).toMatchObject([
      { name: "Bandit 2", hasFled: false },
      { name: "Bandit 1", hasFled: true },
    ]);
  });

  it("loot closes when its NPC gets up, and stays closed when it falls again", async () => {
    const f = await openPeace(generation);
    await fell(f, f.id("Bandit 1"), f.id("Bandit 3"));
    await mark(f, "Bandit 2", true);
    for (const number of [1, 2, 3]) await f.run(f.api().openLoot(f.id(`Bandit ${number}`)));
    await f.run(f.actor("Bandit 1").update({ "system.hp.value": 5 }));
    await mark(f, "Bandit 2", false);
    await f.table.advance(100);
    await fell(f, f.id("Bandit 1"), f.id("Bandit 2"));
    expect(await shownToPlayer(f)).toEqual(["Bandit 3"]);
    expect((await f.send(f.player, give(f, "Bandit 1", "Ana", "Bow"))).reason).toBe("not-owner");
  });

  it("a copy that was kept for its loot is deleted on a Yes, and what was taken from it stays", async () => {
    const f = await openPeace(generation);
    const { DialogV2 } = f.gm.scope.foundry.applications.api;
    await f.run(f.combat.delete());
    await f.run(f.api().startFight({ actors: [f.game.actors.getName("Traitor Captain")] }));
    const copy = f.game.actors.find(({ flags }) => flags.embate?.copyFor);
    await fell(f, copy.uuid);
    await f.run(f.api().openLoot(copy));
    const loot = await lootOf(f, f.gm);
    expect((await loot.view()).piles).toMatchObject([{ mayDelete: false }]);
    await f.run(f.combat.delete());
    expect((await loot.view()).piles).toMatchObject([{ mayDelete: true }]);
    const item = copy.items.getName("Potion").id;
    const taking = await f.send(f.player, { do: "give", by: copy.uuid, targets: [f.id("Ana")], item });
    for (const answer of [false, true]) {
      let question = "";
      DialogV2.confirm = async ({ content }) => {
        question = content;
        return answer;
      };
      await loot.click("deleteCopy", { pile: copy.uuid });
      expect(question).toContain("deleted too: Sword and Bow.");
      expect(f.game.actors.has(copy.id)).toBe(!answer);
    }
    await f.undo(taking);
    expect(f.item("Ana", "Potion").system.quantity).toBe(4);
  });
});
