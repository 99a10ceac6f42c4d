import { describe, expect, it } from "vitest";
import { BoardFight, createFighter, forecast, play, rulesOf, runWith, seededDice } from "../../src/rules/index.ts";

const fighter = (id, side, group) => {
  const made = createFighter({ id, side, attributes: { h: 2, f: 2, v: 1, i: 1, m: 1 }, hp: 6 });
  made.seat.group = group;
  return made;
};
const pack = (name, numbers) => numbers.map((number) => fighter(`${name} ${number}`, "enemy", name));
const heroes = () => ["Ana", "Bia", "Caio"].map((id) => fighter(id, "party"));

describe.each(["classic", "tactical"])("a shared initiative in %s", (ruleset) => {
  it("is rolled once for each group, which no tie, latecomer or second roll splits", () => {
    for (let seed = 1; seed <= 150; seed++) {
      const fight = new BoardFight(rulesOf(ruleset), [
        ...pack("Rat", [10, 2, 1]),
        ...heroes(),
        ...pack("Wolf", [1, 2]),
      ]);
      const dice = seededDice(seed);
      const roll = (fighters) => {
        fight.events = [];
        expect(runWith(dice, play(fight, { do: "initiative", targets: fighters.map(({ id }) => id) }))).toBeNull();
        return new Set(fight.events.flatMap((event) => event.roll?.by ?? []));
      };
      const join = (...fighters) => (fight.fighters.push(...fighters), roll(fighters));
      const order = () => fight.fightersIn().map(({ id }) => id);

      expect([...roll(fight.fighters)].filter((id) => /(Rat|Wolf) (2|10)/.test(id))).toEqual([]);
      expect(join(...pack("Rat", [11, 12])).size).toBe(0);
      for (const [id, side] of Object.entries({ Ogre: "enemy", Davi: "party", Troll: "enemy" }))
        join(fighter(id, side));
      join(...pack("Bat", [1, 2]));
      const before = order();
      roll([fight.fighter("Wolf 2")]);
      for (const run of ["Rat 1,Rat 2,Rat 10,Rat 11,Rat 12", "Wolf 1,Wolf 2", "Bat 1,Bat 2"])
        expect(order().join(), `seed ${seed}`).toContain(run);
      runWith(dice, play(fight, { do: "undo", card: fight.card }));
      expect(order()).toEqual(before);
    }
  });
});

it("has the forecast keep a group together", () => {
  // Every blow fells, so a rat falls only if Ana acts before all three: half the time if they roll as one.
  const fallen = (group) => {
    const attributes = { h: 0, f: 0, v: 0, i: 0, m: 0 };
    const hero = createFighter({ id: "Ana", side: "party", attributes, hp: 1 });
    const rats = [1, 2, 3].map((number) => createFighter({ id: `Rat ${number}`, side: "enemy", attributes, hp: 1 }));
    for (const { seat } of rats) Object.assign(seat, { group, place: hero.seat.place });
    const { down } = forecast(rulesOf("tactical", { initiative: "rolled" }), [hero, ...rats], { fights: 1000 });
    return down.filter(({ side }) => side === "enemy").reduce((sum, { chance }) => sum + chance, 0);
  };
  expect(fallen("rats")).toBeCloseTo(1 / 2, 1);
  expect(fallen(undefined)).toBeCloseTo(1 / 4, 1);
});
