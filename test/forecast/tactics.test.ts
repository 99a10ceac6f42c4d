import { describe, expect, it } from "vitest";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { BoardFight, play, rulesOf, runWith } from "../../src/rules/index.ts";
import { findWayOnBoard } from "../../src/rules/tactics/board-way.ts";
import { nextStep } from "../../src/rules/tactics/next-step.ts";
import { Repertoires } from "../../src/rules/tactics/repertoire.ts";
import { bow, fighter, power, RULESETS, sword } from "./fighters.ts";

const me = (more = {}) => fighter("me", "party", { ...more, seat: { hasTurn: true, ...more.seat } });
const foe = (id, place, more = {}) => fighter(id, "enemy", { hp: 30, ...more, seat: { place } });
const HIDDEN = { hidden: true, prone: false };

/** Plays the turn of "me" with every die a 1, and describes each command. */
function turnOf(ruleset, ...fighters) {
  for (const { seat } of fighters) seat.round = 1;
  const fight = new BoardFight(rulesOf(ruleset), fighters);
  const turn = { fight, actor: fight.fighter("me"), repertoires: new Repertoires(), findWay: findWayOnBoard };
  const steps = [];
  for (let step; (step = nextStep(turn));) {
    const { do: name, item, to, targets = [], boost } = step.command;
    expect(runWith(() => 1, play(fight, step.command))).toBeNull();
    steps.push([name, item, to, ...targets, boost && "boosted"].filter(Boolean).join(" "));
  }
  return steps;
}

describe.each(["tactical", "combined"])("tactics in %s", (ruleset) => {
  const steps = (...fighters) => turnOf(ruleset, ...fighters);

  it("Boosts only when no enemy is still to act, or it never Defends", () => {
    expect(steps(me(), foe("orc", "1b"))).toEqual(["move 1b", "use sword orc"]);
    expect(steps(foe("orc", "1b"), me())).toEqual(["move 1b", "use sword orc boosted"]);
    expect(steps(me({ reaction: "never" }), foe("orc", "1b"))).toEqual(["move 1b", "use sword orc boosted"]);
  });

  it("attacks the weakest in reach, and the Hidden only when there is no other", () => {
    const others = [foe("big", "1a"), foe("small", "1a", { hp: 9 }), foe("away", "1b", { hp: 2 })];
    const lurker = () => foe("lurker", "1a", { hp: 3, statuses: { ...HIDDEN } });
    expect(steps(me(), ...others, lurker())).toEqual(["use sword small boosted"]);
    expect(steps(me(), lurker())).toEqual(["use sword lurker boosted"]);
  });

  it("stands up, and takes up its weapon", () => {
    const fallen = me({ statuses: { hidden: false, prone: true }, items: [sword({ equipped: false })] });
    expect(steps(fallen, foe("orc", "1a"))).toEqual(["stand", "equip sword", "use sword orc"]);
  });

  it("reloads before a shot, or after it with spare points", () => {
    expect(steps(me({ items: [bow({ loaded: false })] }), foe("orc", "1b"))).toEqual(["reload bow", "use bow orc"]);
    expect(steps(foe("orc", "1b"), me({ items: [bow()] }))).toEqual(["use bow orc boosted", "reload bow"]);
  });

  it("comes one zone nearer to a Far enemy, also from off the board", () => {
    expect(steps(me(), foe("orc", "2a"))).toEqual(["move 2b"]);
    expect(steps(me({ seat: { place: "out" } }), foe("orc", "1b"))).toEqual(["move 2a"]);
  });

  it("leaves melee to shoot only when the free attacks are worth it", () => {
    const archer = () => me({ attributes: { f: 0, m: 5 }, items: [bow({ die: 12 })] });
    const rat = foe("rat", "1a", { attributes: { h: 0, f: 0 }, items: [] });
    expect(steps(archer(), rat).slice(0, 2)).toEqual(["move 1b", "use bow rat"]);
    expect(steps(archer(), foe("a", "1a"), foe("b", "1a"), foe("c", "1a"))).toEqual(["use a boosted"]);
  });

  it("heals a Down ally and attacks too, and leaves neutrals alone", () => {
    const priest = me({ items: [sword(), power("mend", "1d6", { effect: "heal" })] });
    const others = [
      fighter("friend", "party", { hp: 0, maxHp: 12 }),
      fighter("cow", "neutral", { hp: 1, seat: { place: "1a" } }),
    ];
    expect(steps(priest, ...others, foe("orc", "1a"))).toEqual(["use mend friend", "use sword orc"]);
  });
});

describe.each(RULESETS)("abilities in %s", (ruleset) => {
  /** Only what it uses, and on whom. */
  const uses = (...fighters) =>
    turnOf(ruleset, ...fighters).flatMap((step) => /^use (.+?)(?: boosted)?$/.exec(step)?.[1] ?? []);
  const bolt = (more = {}) => power("bolt", "3d6+9", { cost: 3, ...more });

  it("heeds a taunt, though another enemy is nearer to falling", () => {
    const foes = () => [foe("weak", "1a", { hp: 3 }), foe("loud", "1a")];
    const taunted = {
      statuses: { hidden: false, prone: false, taunted: true },
      conditions: [{ id: "taunt", status: "taunted", source: "loud" }],
    };
    expect(uses(me(), ...foes())).toEqual(["sword weak"]);
    expect(uses(me(taunted), ...foes())).toEqual(["sword loud"]);
  });

  it("makes a second attack when a rule gives one", () => {
    expect(uses(me({ rules: RECIPES.attacksTwice.rules }), foe("orc", "1a"))).toEqual(["sword orc", "sword orc"]);
  });

  it("does not heal someone whom the narrator marked Down", () => {
    const aids = [
      power("mend", "1d6", { effect: "heal" }),
      power("balm", "", {
        effect: "utility",
        formula: null,
        rules: [{ on: "use", do: "heal", who: "other", formula: "9" }],
      }),
    ];
    for (const aid of aids) {
      const friend = (defeated) => fighter("friend", "party", { hp: 0, maxHp: 12, defeated });
      const turn = (defeated) => uses(me({ items: [sword(), aid] }), friend(defeated), foe("orc", "1a"));
      expect(turn(false)).toContain(`${aid.id} friend`);
      expect(turn(true)).toEqual(["sword orc"]);
    }
  });

  it("casts while it has the mana, and then takes to its sword", () => {
    const mage = (value) =>
      me({ items: [sword(), bolt({ spends: { mana: 2 } })], resources: { mana: { value, max: 9 } } });
    expect(uses(mage(2), foe("orc", "1a"))).toEqual(["bolt orc"]);
    expect(uses(mage(1), foe("orc", "1a"))).toEqual(["sword orc"]);
  });

  it("keeps its mana when a free spell does as well", () => {
    const items = [bolt({ spends: { mana: 2 } }), bolt({ id: "spark" })];
    expect(uses(me({ items, resources: { mana: { value: 9, max: 9 } } }), foe("orc", "1a"))).toEqual(["spark orc"]);
  });

  it("keeps a damage type from those who are immune to it", () => {
    const mage = () => me({ items: [sword(), bolt({ damageType: "fire" })] });
    const imp = () => foe("imp", "1a", { hp: 5, rules: [{ do: "resist", type: "fire", by: "all" }] });
    expect(uses(mage(), imp())).toEqual(["sword imp"]);
    expect(uses(mage(), imp(), foe("orc", "1a"))).toEqual(["bolt orc"]);
  });

  it("keeps a condition from those who are immune to it, or have it", () => {
    const rules = [{ on: "use", do: "apply", who: "other", condition: "stunned", rounds: 3 }];
    const mage = () => me({ items: [sword(), power("daze", "", { effect: "utility", formula: null, rules })] });
    const golem = () => foe("golem", "1a", { rules: [{ do: "immune", condition: "stunned" }] });
    const dazed = foe("dazed", "1a", { statuses: { hidden: false, prone: false, stunned: true } });
    expect(uses(mage(), golem(), dazed).join()).not.toContain("daze ");
    expect(uses(mage(), golem(), foe("orc", "1a"))).toContain("daze orc");
  });

  it("spares its friends a blast", () => {
    const mage = () => me({ items: [sword(), bolt({ ...RECIPES.areaBlast.fields })] });
    const friend = () => fighter("friend", "party", { hp: 30, seat: { place: "1b" } });
    const melee = () => [friend(), foe("a", "1b", { hp: 20 })];
    // Without zones there is no area, and it picks its targets one by one.
    const { zones } = rulesOf(ruleset);
    expect(uses(mage(), ...melee())).toEqual([zones ? "sword a" : "bolt a"]);
    expect(uses(mage(), ...melee(), foe("alone", "1c"))).toEqual([zones ? "bolt alone" : "bolt a alone"]);
  });

  it("aims a blast at an enemy who is Near", () => {
    const mage = me({ items: [bolt({ ...RECIPES.areaBlast.fields })] });
    expect(uses(mage, foe("orc", "1a"))).toEqual(["bolt orc"]);
  });
});

describe("tactics in Classic", () => {
  const blast = (left) => power("blast", "2d6+2", { targets: 2, uses: { left, max: 1 } });
  const orcs = () => [foe("a", "2a"), foe("b", "2a"), foe("c", "2a")];

  it("never moves, and spends a spell on as many as it takes while it has uses", () => {
    expect(turnOf("classic", me({ items: [sword(), blast(1)] }), ...orcs())).toEqual(["use blast a b"]);
    expect(turnOf("classic", me({ items: [sword(), blast(0)] }), ...orcs())).toEqual(["use sword a"]);
  });

  it("passes over a formula that is broken or can fail", () => {
    const items = [power("typo", "9d+"), power("risky", "99/(1d2-1)"), sword()];
    expect(turnOf("classic", me({ items }), ...orcs())).toEqual(["use sword a"]);
  });
});
