import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

describe.each(GENERATIONS)("writes that cross on v%i", (generation) => {
  it.each([100, 400, 700, 1000])("leave the turn with the next fighter, ended %i ms after an attack", async (delay) => {
    const f = await openFight(generation);
    f.table.latency = () => 300;
    const attack = f.api(f.player).send(f.use("Ana", "Sword", "Bandit 2"));
    await f.table.advance(delay);
    await f.run(Promise.all([attack, f.player.scope.game.combats.contents[0].nextTurn()]));
    expect([f.combat.combatant.name, f.ap("Ana")]).toEqual(["Bia", 2]);
  });
});
