import { describe, expect, it } from "vitest";
import { installDiceSoNice } from "../../tools/table/modules/dice-so-nice.ts";
import { BOTH_GENERATIONS, openFight } from "../referee/support.ts";

describe.each(BOTH_GENERATIONS)("on v%i", (generation) => {
  /** The log holds the same lines as the cards that this user sees. */
  const readBy = (fight, client) => fight.api(client).log({ combat: fight.combat.id, full: true });
  const setMode = (fight, { scope }, mode) =>
    fight.run(
      generation === 14
        ? scope.game.settings.set("core", "messageMode", mode)
        : scope.game.settings.set("core", "rollMode", `${mode}roll`),
    );
  const reveal = (fight, result) => fight.run(fight.card(result).update({ whisper: [], blind: false }));

  describe("Dice So Nice", () => {
    /** Ana's hit, half a second after the click: too soon for any time limit to have run out. */
    async function hitJustNow(fight) {
      fight.dice("d6:4");
      void fight.api(fight.player).send(fight.use("Ana", "Sword", "Bandit 2"));
      await fight.table.advance(500);
    }

    it("keeps the verdict back until the dice land, and throws them in the roller's colours", async () => {
      const fight = await openFight(generation);
      installDiceSoNice({}, fight.other.scope);
      const { dice3d } = fight.other.scope.game;
      await hitJustNow(fight);
      expect(readBy(fight, fight.other)).toBe("");
      dice3d.land();
      await fight.table.advance(100);
      expect(readBy(fight, fight.other)).toContain("takes 4 damage");
      const threat = await fight.threaten();
      fight.dice("d6:6");
      await fight.send(fight.player, { do: "react", by: fight.id("Ana"), card: threat.card, with: "parry" });
      expect(dice3d.looks).toEqual(["Player", "Narrator", "Player"]);
    });

    it("throws an NPC's free attack in the narrator's colours", async () => {
      const fight = await openFight(generation);
      installDiceSoNice({}, fight.other.scope);
      await fight.run(fight.walk(fight.player, "Ana", 3, 5));
      expect(fight.other.scope.game.dice3d.looks).toEqual(["Narrator"]);
    });

    it("does not wait when the module does not animate", async () => {
      const fight = await openFight(generation);
      installDiceSoNice({ animates: false }, fight.other.scope);
      await hitJustNow(fight);
      expect(readBy(fight, fight.other)).toContain("takes 4 damage");
    });

    it("does not wait for a roll that this user cannot see", async () => {
      const fight = await openFight(generation);
      installDiceSoNice({}, fight.player.scope);
      await setMode(fight, fight.gm, "blind");
      await fight.goTo(1, "Bandit 2");
      fight.dice("d6:5");
      void fight.api().send(fight.use("Bandit 2", "Sword", "Ana"));
      await fight.table.advance(500);
      expect(fight.api(fight.player).waiting()).toHaveLength(1);
    });
  });

  describe("Reveal to Everyone", () => {
    it.each(["gm", "blind", "self"])("reveals a roll made in the mode %s, and its later adjustment", async (mode) => {
      const fight = await openFight(generation);
      await setMode(fight, fight.player, mode);
      const hit = await fight.hit(4);
      expect(readBy(fight, fight.other)).toBe("");
      await reveal(fight, hit);
      expect(readBy(fight, fight.other)).toContain("Bandit 2 takes 4 damage");
      expect(fight.card(hit).content).toContain("Bandit 2 takes 4 damage");
      await fight.send(fight.gm, { do: "adjust", card: hit.card, amount: 2 });
      expect(readBy(fight, fight.other)).toContain("Bandit 2 takes 2 damage");
    });

    it("leaves a later private answer private", async () => {
      const fight = await openFight(generation);
      await setMode(fight, fight.gm, "gm");
      const threat = await fight.threaten();
      await reveal(fight, threat);
      await setMode(fight, fight.player, "gm");
      await fight.send(fight.player, { do: "react", by: fight.id("Ana"), with: "nothing" });
      expect(readBy(fight, fight.other)).toMatch(/Bandit 2 attacks[^]*The rest is private/);
      expect(readBy(fight, fight.other) + fight.card(threat).content).not.toContain("loses");
    });

    it("does not name a hidden combatant", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.token("Bandit 2").update({ hidden: true }));
      await setMode(fight, fight.gm, "gm");
      const threat = await fight.threaten();
      await reveal(fight, threat);
      expect(fight.card(threat).content).toBe("Someone attacks → Ana");
      expect(readBy(fight, fight.other)).toContain("Someone attacks → Ana");
    });
  });

  describe("a card's content", () => {
    it("is one line that anyone may read, and follows the card", async () => {
      const fight = await openFight(generation);
      const hit = await fight.hit(4);
      expect(fight.card(hit).content).toBe("Ana attacks · Sword → Bandit 2. Bandit 2 takes 4 damage");
      await fight.undo(hit);
      expect(fight.card(hit).content).toBe("Undone: Ana attacks · Sword → Bandit 2");
      const threat = await fight.threaten();
      await fight.send(fight.player, { do: "react", by: fight.id("Ana"), with: "nothing" });
      expect(fight.card(threat).content).toBe("Bandit 2 attacks · Sword → Ana. Ana loses 5: 12 → 7");
    });

    it("keeps a private roll private, and names as text", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.token("Bandit 2").update({ name: "<b>Hood</b>" }));
      const heal = await fight.send(fight.gm, { do: "heal", targets: [fight.id("<b>Hood</b>")], amount: 1 });
      expect(fight.card(heal).content).toContain("&lt;b&gt;Hood");
      await setMode(fight, fight.player, "gm");
      const test = await fight.send(fight.player, { do: "test", by: fight.id("Ana"), test: "h" });
      expect(fight.card(test).content).toBe("This roll is private.");
    });
  });

  describe("a card says", () => {
    it("who made a free attack", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.walk(fight.player, "Ana", 3, 5));
      expect(readBy(fight, fight.other)).toContain("Bandit 2 gets a free attack · Sword");
    });

    it("what a shield lost, though the narrator has set the damage", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.actor("Bandit 2").update({ system: { hp: { shield: 3 } } }));
      await fight.send(fight.gm, { do: "adjust", card: (await fight.hit(5)).card, amount: 0 });
      expect(fight.actor("Bandit 2").system.hp.shield).toBe(0);
      expect(readBy(fight, fight.gm)).toContain("Bandit 2: Shield −3");
      expect(readBy(fight, fight.other)).not.toContain("Shield");
    });

    it("what Change weapon put away", async () => {
      const fight = await openFight(generation);
      const [sword, bow] = ["Sword", "Bow"].map((name) => fight.item("Ana", name));
      await fight.run(bow.update({ system: { equipped: false } }));
      await fight.send(fight.player, { do: "equip", by: fight.id("Ana"), item: bow.id, instead: sword.id });
      expect(readBy(fight, fight.other)).toMatch(/Ana takes up · Bow[^]*Ana: Sword is no longer in hand/);
    });

    it("what a rest gave back, without an NPC's numbers or items", async () => {
      const fight = await openFight(generation);
      await fight.send(fight.player, fight.use("Ana", "Ward", "Ana"));
      await fight.run(fight.actor("Ana").toggleStatusEffect("prone"));
      for (const name of ["Ana", "Bandit 1"]) {
        await fight.run(fight.actor(name).update({ system: { hp: { value: 7 } } }));
        await fight.run(fight.item(name, "Blast").update({ system: { uses: { value: 0 } } }));
        await fight.run(fight.item(name, "Bow").update({ system: { loaded: false } }));
      }
      await fight.send(fight.gm, { do: "rest", targets: ["Ana", "Bia", "Bandit 1"].map(fight.id) });
      const log = readBy(fight, fight.other);
      for (const change of ["Hit points +5", "Ward ends", "Prone ends", "Bow is loaded", "Blast +2"])
        expect(/^.*Ana: .*Hit points.*$/m.exec(log)?.[0]).toContain(change);
      expect(log).toContain("Bia: nothing to recover");
      expect(log).toMatch(/Bandit 1: rests$/m);
      expect(readBy(fight, fight.gm)).toContain("Bandit 1: Hit points +3");
    });

    it("the words of a description's links", async () => {
      const fight = await openFight(generation);
      const description = `<p>See @UUID[${fight.id("Bia")}], @UUID[Actor.gone]{the seer} and @UUID[Actor.gone].
        [[/test h 8]] [[/test f]]{Climb} [[/r 1d6 + 2]] [[2d4]]{fire}</p>`.replace(/\s+/g, " ");
      await fight.run(fight.item("Ana", "Ward").update({ system: { description } }));
      await fight.send(fight.player, fight.use("Ana", "Ward", "Ana"));
      expect(readBy(fight, fight.other)).toContain("See Bia, the seer and …. Ability (H) 8 Climb 1d6 + 2 fire");
    });

    it("that a wall is in the way, as does the refusal", async () => {
      const fight = await openFight(generation);
      await fight.run(fight.scene.createEmbeddedDocuments("Wall", [{ c: [800, 0, 800, 1500] }]));
      const shot = fight.use("Ana", "Bow", "Bandit 1");
      expect((await fight.send(fight.player, shot)).reason).toBe("out-of-range");
      expect(fight.player.notifications.at(-1).message).toBe("A wall or a closed door is in the way.");
      await fight.send(fight.gm, { ...shot, ruling: { overrule: true } });
      expect(readBy(fight, fight.other)).toContain("Behind a wall");
    });
  });
});
