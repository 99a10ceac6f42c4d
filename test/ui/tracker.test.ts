import { describe, expect, it } from "vitest";
import { setCondition } from "../engine/support.ts";
import { GENERATIONS, openFight } from "../referee/support.ts";

describe.each(GENERATIONS)("on v%i", (generation) => {
  const rowOf = (fight, name, client = fight.gm) =>
    client.scope.game.combats.contents[0].combatants.find((each) => each.name === name);

  it("gives no fresh budget and no second poisoning to those who leave and come back, and can undo their cards", async () => {
    const fight = await openFight(generation);
    const names = ["Bia", "Bandit 1", "Bandit 3"];
    const points = () => names.map(fight.ap);
    const remove = () => fight.run(Promise.all(names.map((name) => rowOf(fight, name).delete())));
    const add = () => {
      const rows = names.map((name, index) => {
        const { id, actorId } = fight.token(name);
        return { tokenId: id, sceneId: fight.scene.id, actorId, initiative: 9 - index };
      });
      return fight.run(fight.combat.createEmbeddedDocuments("Combatant", rows));
    };
    await setCondition(fight, "Bia", "poisoned", 5);
    await fight.goTo(1, "Bia");
    await fight.run(fight.walk(fight.other, "Bia", 5, 10));
    const biasMove = { card: fight.cards.at(-1).id };
    await fight.goTo(1, "Bandit 1");
    await fight.run(fight.walk(fight.gm, "Bandit 1", 10, 5));
    const banditsMove = { card: fight.cards.at(-1).id };
    await fight.goTo(1, "Bandit 2");
    await remove();
    await fight.reload(fight.gm);
    await add();
    await fight.reload(fight.gm);
    await fight.goTo(1, "Bia");
    expect([points(), fight.hp("Bia")]).toEqual([[2, 2, 3], 11]);
    await fight.undo(biasMove);
    expect(points()).toEqual([3, 2, 3]);

    await fight.goTo(1, "Ana");
    await remove();
    await fight.undo(banditsMove);
    await add();
    expect(points()).toEqual([3, 3, 3]);
  });

  describe("hiding", () => {
    it("follows the token's eye and the tracker's, both ways", async () => {
      const fight = await openFight(generation);
      const seen = () => [rowOf(fight, "Bandit 2", fight.player).visible, !fight.token("Bandit 2").hidden];
      await fight.run(fight.token("Bandit 2").update({ hidden: true }));
      expect(seen()).toEqual([false, false]);
      await fight.run(rowOf(fight, "Bandit 2").update({ hidden: false }));
      expect(seen()).toEqual([true, true]);
      await fight.run(rowOf(fight, "Bandit 2").update({ hidden: true }));
      expect(seen()).toEqual([false, false]);
      expect((await fight.hit()).reason).toBe("missing");
      await fight.run(fight.token("Bandit 2").update({ hidden: false }));
      expect(seen()).toEqual([true, true]);
      expect((await fight.hit()).ok).toBe(true);
    });

    it("lets a player attack a token that joined hidden and was then revealed", async () => {
      const fight = await openFight(generation);
      const token = fight.token("Bandit 2");
      await fight.run(rowOf(fight, "Bandit 2").delete());
      await fight.run(token.update({ hidden: true }));
      const row = { tokenId: token.id, sceneId: fight.scene.id, actorId: token.actorId, hidden: true, initiative: 1 };
      await fight.run(fight.combat.createEmbeddedDocuments("Combatant", [row]));
      await fight.run(token.update({ hidden: false }));
      expect((await fight.hit(4)).ok).toBe(true);
      expect(fight.hp("Bandit 2")).toBe(6);
    });

    it("keeps the name of a hidden NPC's skill out of its effect", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.token("Bandit 2").update({ hidden: true }));
      await fight.goTo(1, "Bandit 2");
      await fight.send(fight.gm, fight.use("Bandit 2", "Ward", "Ana"));
      expect(fight.actor("Ana", fight.player).effects.map(({ name }) => name)).toEqual([
        expect.not.stringContaining("Ward"),
      ]);
    });

    it("ends up as the last of two quick clicks says", async () => {
      const fight = await openFight(generation);
      fight.table.latency = () => 200;
      const token = fight.token("Bandit 2");
      await fight.run(token.update({ hidden: true }).then(() => token.update({ hidden: false })));
      expect([token.hidden, rowOf(fight, "Bandit 2").hidden]).toEqual([false, false]);
    });

    it("adds latecomers to the board unannounced", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.combat.update({ flags: { embate: { board: true } } }));
      const actors = [{ actor: fight.game.actors.getName("Traitor Captain"), count: 2 }];
      await fight.run(fight.api().startFight({ actors, combat: fight.combat, hidden: true }));
      const { game } = fight.player.scope;
      expect(fight.combat.combatants.filter(({ hidden, initiative }) => hidden && initiative !== null)).toHaveLength(2);
      expect(game.combats.contents[0].combatants.filter(({ visible }) => visible)).toHaveLength(5);
      expect([fight.cards.length, game.messages.filter((each) => each.type === "action" && each.visible)]).toEqual([
        1,
        [],
      ]);
    });

    it("leaves a running fight active while another is prepared, until that one begins", async () => {
      const fight = await openFight(generation);
      const running = fight.combat;
      const next = await fight.run(fight.api().startFight({ actors: [fight.game.actors.getName("Traitor Captain")] }));
      expect([running.active, next.active]).toEqual([true, false]);
      await fight.run(next.startCombat());
      expect([running.active, next.active]).toEqual([false, true]);
    });
  });

  describe("Play all NPCs", () => {
    /** Every bandit stands next to Ana, and it is the first one's turn. */
    async function surround(hp) {
      const fight = await openFight(generation);
      await fight.run(fight.actor("Ana").update({ system: { hp: { value: hp } } }));
      for (const name of ["Bandit 1", "Bandit 2", "Bandit 3"]) {
        const spare = fight.actor(name).items.filter((item) => item.name !== "Sword");
        await fight.run(
          fight.actor(name).deleteEmbeddedDocuments(
            "Item",
            spare.map(({ id }) => id),
          ),
        );
      }
      await fight.place("Bandit 1", 4, 5);
      await fight.place("Bandit 3", 5, 4);
      await fight.goTo(1, "Bandit 1");
      return fight;
    }
    const answer = (fight) => fight.send(fight.player, { do: "react", by: fight.id("Ana"), with: "nothing" });

    it("pauses for a hero's answer, and then goes on by itself", async () => {
      const fight = await surround(1);
      expect(await fight.run(fight.api().playNpcTurns(fight.combat))).toMatchObject({
        ok: true,
        paused: true,
        turns: 1,
      });
      await fight.table.advance(60_000);
      expect([fight.api().waiting().length, fight.combat.combatant.name]).toEqual([1, "Bandit 2"]);
      await answer(fight);
      expect(fight.hp("Ana")).toBe(0);
      expect(fight.combat.combatant.name).not.toBe("Bandit 2");
      expect(JSON.stringify(fight.cards.map(({ system }) => system.events))).not.toContain("dropped");
    });

    it("goes on when the waiting attack's card is deleted", async () => {
      const fight = await surround(12);
      const { cards } = await fight.run(fight.api().playNpcTurns(fight.combat));
      await fight.run(fight.card({ card: cards.at(-1) }).delete());
      expect([fight.api().waiting().length, fight.combat.combatant.name]).toEqual([1, "Bandit 3"]);
    });

    it("does not go on once the narrator has undone the attack, or moved the turn", async () => {
      const fight = await surround(12);
      const { cards } = await fight.run(fight.api().playNpcTurns(fight.combat));
      await fight.undo({ card: cards.at(-1) });
      expect(fight.combat.combatant.name).toBe("Bandit 2");
      await fight.run(fight.api().playNpcTurns(fight.combat));
      await fight.goTo(2, "Bandit 1");
      const before = fight.cards.length;
      await answer(fight);
      expect([fight.cards.length, fight.combat.combatant.name]).toEqual([before, "Bandit 1"]);
    });

    it("keeps waiting through a break in the narrator's line, and then goes on", async () => {
      const fight = await surround(12);
      await fight.run(fight.api().playNpcTurns(fight.combat));
      fight.gm.cut(1000);
      await fight.table.advance(15_000);
      expect(fight.combat.combatant.name).toBe("Bandit 2");
      await answer(fight);
      expect([fight.api().waiting().length, fight.combat.combatant.name]).toEqual([1, "Bandit 3"]);
    });

    const stops = ({ gm }) => gm.notifications.filter(({ message }) => message.includes("Play all NPCs")).length;

    it("says once that it has stopped, if the answer came while the narrator was away", async () => {
      const fight = await surround(12);
      await fight.run(fight.api().playNpcTurns(fight.combat));
      fight.gm.cut(30_000);
      await fight.join("Assistant");
      await answer(fight);
      await fight.table.advance(40_000);
      expect([stops(fight), fight.combat.combatant.name]).toEqual([1, "Bandit 2"]);
      fight.gm.notifications.length = 0;
      await fight.reload(fight.gm);
      expect(stops(fight)).toBe(0);
    });

    it("says that it has stopped, if the page reloads in the middle of a turn", async () => {
      const fight = await surround(12);
      await fight.run(fight.actor("Ana").update({ "system.reaction": "never" }));
      fight.table.latency = () => 500;
      void fight.api().playNpcTurns(fight.combat);
      await fight.table.advance(100);
      await fight.reload(fight.gm);
      expect(stops(fight)).toBe(1);
    });

    it("stays off after a reload, once the narrator has undone the attack", async () => {
      const fight = await surround(12);
      const { cards } = await fight.run(fight.api().playNpcTurns(fight.combat));
      await fight.undo({ card: cards.at(-1) });
      await fight.reload(fight.gm);
      expect([stops(fight), fight.combat.combatant.name]).toEqual([0, "Bandit 2"]);
    });

    it("stops after the turn in progress at a second click, and never begins with a player's NPC", async () => {
      const fight = await surround(12);
      await fight.run(fight.actor("Ana").update({ "system.reaction": "never" }));
      const { embateTool } = fight.gm.scope.CONFIG.ui.combat.DEFAULT_OPTIONS.actions;
      const click = () => embateTool.call({ viewed: fight.combat }, { detail: 1 }, { dataset: { tool: "playTurns" } });
      click();
      click();
      await fight.table.advance(10_000);
      expect([fight.cards.length, fight.combat.combatant.name]).toEqual([1, "Bandit 2"]);

      await fight.run(fight.game.actors.getName("Traitor Captain").update({ ownership: { [fight.player.userId]: 3 } }));
      expect(await fight.run(fight.api().playNpcTurns(fight.combat))).toMatchObject({
        reason: "not-an-npc",
        cards: [],
      });
      expect(fight.gm.notifications.at(-1).message).toContain("Bandit 2 is run by a player");
    });

    it("passes over hidden reinforcements", async () => {
      const fight = await openFight(generation);
      for (const name of ["Bandit 1", "Bandit 2", "Bandit 3"])
        await fight.run(fight.token(name).update({ hidden: true }));
      await fight.goTo(1, "Bandit 1");
      expect(await fight.run(fight.api().playNpcTurns(fight.combat))).toEqual({ ok: true, turns: 3, cards: [] });
      expect([fight.combat.combatant.name, fight.cell("Bandit 1")]).toEqual(["Ana", [9, 5]]);
    });
  });

  describe("the end of a fight", () => {
    it("asks about a waiting attack, and only then", async () => {
      const fight = await openFight(generation);
      const questions = [];
      let agrees = false;
      fight.gm.scope.foundry.applications.api.DialogV2.confirm = async ({ content }) =>
        questions.push(content) && agrees;
      await fight.threaten();
      await fight.run(fight.combat.endCombat());
      expect([fight.game.combats.size, questions]).toEqual([1, [expect.stringContaining("Bandit 2 → Ana")]]);
      agrees = true;
      await fight.run(fight.combat.endCombat());
      expect([fight.game.combats.size, questions.length]).toEqual([0, 2]);

      const crossed = await openFight(generation);
      const { combat } = crossed;
      await crossed.threaten();
      crossed.gm.scope.foundry.applications.api.DialogV2.confirm = () => combat.delete().then(() => true);
      expect(await crossed.run(combat.endCombat())).toBe(combat);

      const quiet = await openFight(generation);
      await quiet.run(quiet.combat.endCombat());
      expect(quiet.game.combats.size).toBe(0);
    });

    it("switches Reposition for free off, also for a narrator who comes back during the next fight", async () => {
      const fight = await openFight(generation);
      const assistant = await fight.join("Assistant");
      const isOn = ({ scope }) => scope.game.user.getFlag("embate", "reposition");
      for (const { scope } of [fight.gm, assistant])
        await fight.run(scope.game.user.setFlag("embate", "reposition", true));
      await fight.reload(assistant);
      expect([isOn(fight.gm), isOn(assistant)]).toEqual([true, true]);
      assistant.drop();
      await fight.run(fight.combat.delete());
      await fight.run(fight.gm.scope.Combat.implementation.create({ active: true, round: 1 }));
      await fight.reload(assistant);
      expect([isOn(fight.gm), isOn(assistant)]).toEqual([false, false]);
    });
  });
});
