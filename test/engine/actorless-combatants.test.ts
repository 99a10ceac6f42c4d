import { describe, expect, it } from "vitest";
import { openFight } from "../referee/support.ts";
import { change, defenseOfAna, has, seat, setCondition, turn } from "./support.ts";

const addRockfall = (f, initiative) =>
  f.run(f.combat.createEmbeddedDocuments("Combatant", [{ name: "Rockfall", initiative }]));

describe("a combatant with no actor or no initiative", () => {
  it("ends the round when it is last and is removed on its turn", async () => {
    const f = await openFight(13);
    await addRockfall(f, 1);
    await f.goTo(1, "Rockfall");
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
  });

  it("does the same with no initiative", async () => {
    const f = await openFight(14);
    await f.run(seat(f, "Bandit 3").update({ initiative: null }));
    await f.goTo(1, "Bandit 3");
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([2, "Ana"]);
  });

  it("times a condition that was set on its turn", async () => {
    const f = await openFight(13);
    await addRockfall(f, 25);
    await f.goTo(1, "Rockfall");
    await setCondition(f, "Ana", "stunned", 1);
    await f.goTo(2, "Ana");
    expect(has(f, "Ana", "stunned")).toBe(true);
  });

  it("brings no effect back when the tracker returns to it", async () => {
    const f = await openFight(14);
    await addRockfall(f, 25);
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(3, "Bandit 2");
    await f.run(f.combat.previousTurn());
    expect([turn(f), defenseOfAna(f)]).toEqual([[3, "Rockfall"], 0]);
  });

  it("gets the turn when those before it are removed or Down", async () => {
    const f = await openFight(13);
    await addRockfall(f, 35);
    await change(f, "damage", "Bia", 99);
    await f.run(f.combat.combatant.delete());
    expect(turn(f)).toEqual([1, "Rockfall"]);
  });
});
