import { describe, expect, it } from "vitest";
import { BoardFight, forecast, play, rulesOf, runWith } from "../../src/rules/index.ts";
import { findWayOnBoard } from "../../src/rules/tactics/board-way.ts";
import { nextStep } from "../../src/rules/tactics/next-step.ts";
import { Repertoires } from "../../src/rules/tactics/repertoire.ts";
import { GENERATIONS, openFight } from "../referee/support.ts";
import { bow, fighter, RULESETS } from "./fighters.ts";

const at = (place) => ({ seat: { round: 1, place } });
const hero = (id, place, more = {}) => fighter(id, "party", { ...at(place), ...more });
const orc = (id, quarry, flees = "never", more = {}) =>
  fighter(id, "enemy", { ...at("1a"), temperament: { quarry, flees }, ...more });

function commandOf(id, fighters, ruleset = "tactical") {
  const fight = new BoardFight(rulesOf(ruleset), fighters);
  for (const each of fighters) each.seat.hasTurn = each.id === id;
  const turn = { fight, actor: fight.fighter(id), repertoires: new Repertoires(), findWay: findWayOnBoard };
  return nextStep(turn)?.command;
}

describe("whom an NPC goes for", () => {
  const party = () => [hero("strong", "1a"), hero("weak", "1a", { hp: 2, maxHp: 12 }), hero("third", "1a")];

  it.each(RULESETS)("is the weakest for all, or another for each, in %s", (ruleset) => {
    const targetsOf = (quarry) =>
      ["a", "b", "c"].flatMap(
        (id) => commandOf(id, [...party(), ...["a", "b", "c"].map((each) => orc(each, quarry))], ruleset).targets,
      );
    expect(targetsOf("weakest")).toEqual(["weak", "weak", "weak"]);
    expect(targetsOf("spread")).toEqual(["strong", "weak", "third"]);
  });

  it("is the nearest, though a weaker one is in reach", () => {
    const lineUp = (quarry) => [
      hero("far", "1b", { hp: 2 }),
      hero("near", "1a"),
      orc("orc", quarry, "never", { items: [bow({ reach: "any" })] }),
    ];
    expect(["weakest", "nearest"].map((quarry) => commandOf("orc", lineUp(quarry)).targets)).toEqual([
      ["far"],
      ["near"],
    ]);
  });

  it("is whoever hurt it, whom it walks to past a weaker one", () => {
    expect(commandOf("orc", [...party(), orc("orc", "revenge", "never", { hurtBy: "third" })]).targets).toEqual([
      "third",
    ]);
    const spread = [
      hero("weak", "1b", { hp: 2 }),
      hero("archer", "2a"),
      orc("orc", "revenge", "never", { hurtBy: "archer" }),
    ];
    expect(commandOf("orc", spread).to).toMatch(/^2/);
  });

  it("is still whoever taunts it", () => {
    const taunt = { conditions: [{ id: "t", status: "taunted", source: "third" }], statuses: { taunted: true } };
    for (const quarry of ["nearest", "spread", "revenge"])
      expect(commandOf("orc", [...party(), orc("orc", quarry, "never", { ...taunt, hurtBy: "weak" })]).targets).toEqual(
        ["third"],
      );
  });
});

describe("fleeing", () => {
  it.each([
    ["never", 1, 3, "use"],
    ["wounded", 7, 0, "use"],
    ["wounded", 6, 0, "flee"],
    ["dying", 4, 0, "use"],
    ["dying", 3, 0, "flee"],
    ["losses", 12, 1, "use"],
    ["losses", 12, 2, "flee"],
    ["alone", 12, 2, "use"],
    ["alone", 12, 3, "flee"],
  ])("by %s, at %i of 12 hit points and with %i of 3 friends out, gives %s", (flees, hp, out, expected) => {
    const friends = [0, 1, 2].map((index) => orc(`friend${index}`, "weakest", "never", { defeated: index < out }));
    expect(commandOf("orc", [hero("ana", "1a"), orc("orc", "weakest", flees, { hp, maxHp: 12 }), ...friends]).do).toBe(
      expected,
    );
  });

  it("counts one who has two turns once", () => {
    const twice = (id, flees, more) => [1, 2].map((turn) => orc(id + turn, "weakest", flees, { body: id, ...more }));
    const fallen = orc("friend", "weakest", "never", { defeated: true });
    for (const flees of ["alone", "losses"])
      expect(commandOf("boss1", [hero("ana", "1a"), ...twice("boss", flees), fallen]).do).toBe("flee");
    expect(commandOf("boss1", [hero("ana", "1a"), ...twice("boss", "alone")]).do).toBe("use");
  });

  it.each([
    [2, [3, true, "out"]],
    [8, [0, undefined, "1a"]],
  ])("provokes a free attack, here for %i", (damage, expected) => {
    const runner = orc("orc", "weakest", "never", { hp: 5, reaction: "never" });
    runner.seat.hasTurn = true;
    const fight = new BoardFight(rulesOf("tactical"), [hero("ana", "1a"), runner]);
    runWith(() => damage, play(fight, { do: "flee", by: "orc" }));
    expect([runner.hp, runner.defeated, runner.seat.place]).toEqual(expected);
  });

  it.each(RULESETS)("makes a rout a win, in which nobody need fall, in %s", (ruleset) => {
    const run = (flees) => {
      const brute = fighter("brute", "enemy", { hp: 40, maxHp: 80, temperament: { quarry: "weakest", flees } });
      return forecast(rulesOf(ruleset), [fighter("ana", "party"), brute], { fights: 40 });
    };
    expect(run("never").won).toBeLessThan(8);
    expect([run("wounded").won, run("wounded").down[1].chance]).toEqual([40, 0]);
  });
});

it("a forecast remembers who hurt whom", () => {
  const fallOf = (quarry) => {
    const party = [fighter("idle", "party", { hp: 6, maxAp: 0 }), fighter("fighter", "party", { hp: 60 })];
    party[1].seat.rank = { lead: true, initiative: 9, tiebreak: 0, band: null };
    const foe = fighter("orc", "enemy", { hp: 20, reaction: "never", temperament: { quarry, flees: "never" } });
    foe.seat.place = "1a";
    return forecast(rulesOf("tactical"), [...party, foe], { fights: 40 }).down[0].chance;
  };
  expect(fallOf("weakest")).toBeGreaterThan(0.7);
  expect(fallOf("revenge")).toBeLessThan(0.2);
});

describe.each(GENERATIONS)("Play NPC turn on v%i", (generation) => {
  const setTemperament = (f, temperament) => f.run(f.actor("Bandit 2").update({ system: { temperament } }));

  it("goes for whoever the cards say hurt it, unless that was undone", async () => {
    const f = await openFight(generation);
    await f.place("Bia", 7, 5);
    await setTemperament(f, { quarry: "revenge" });
    await f.hit(1);
    await f.goTo(1, "Bia");
    f.dice("d6:1");
    const last = await f.send(f.other, f.use("Bia", "Sword", "Bandit 2"));
    const targetIn = async (round) => {
      await f.goTo(round, "Bandit 2");
      const { cards } = await f.run(f.api().playNpcTurn());
      return f.card({ card: cards[0] }).system.events[0].targets;
    };
    await f.run(
      f
        .actor("Bandit 2")
        .deleteEmbeddedDocuments("Item", [f.item("Bandit 2", "Blast").id, f.item("Bandit 2", "Ward").id]),
    );
    expect(await targetIn(1)).toEqual([f.id("Bia")]);
    await f.undo(last);
    expect(await targetIn(2)).toEqual([f.id("Ana")]);
  });

  it("flees with a card that can be undone", async () => {
    const f = await openFight(generation);
    await setTemperament(f, { flees: "wounded" });
    await f.hit(5);
    await f.goTo(1, "Bandit 2");
    f.dice("d6:2");
    const { cards } = await f.run(f.api().playNpcTurn());
    const isOut = () => f.combat.combatants.getName("Bandit 2").isDefeated;
    expect([f.hp("Bandit 2"), isOut(), f.combat.combatant.name]).toEqual([3, true, "Bandit 3"]);
    expect(f.api(f.player).log()).toContain("Bandit 2 gets away, and is out of the fight");
    await f.undo({ card: cards[0] });
    expect([f.hp("Bandit 2"), isOut()]).toEqual([5, false]);
  });
});
