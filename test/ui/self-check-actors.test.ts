import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "../referee/support.ts";

describe.each(GENERATIONS)("the self-check's actors on v%i", (generation) => {
  it("stay while it runs in the narrator's other tab, and go once that tab is reloaded", async () => {
    const fight = await openFight(generation);
    const { game, Hooks } = fight.gm.scope;
    const census = () => [fight.game.actors.size, fight.game.combats.size];
    // The check gets no further than its first card.
    Hooks.once("createChatMessage", () => (game.combats.contents.at(-1).update = () => new Promise(() => {})));
    void fight.api().selfCheck();
    await fight.table.advance(1000);
    expect(census()).toEqual([5, 2]);
    await fight.join("Narrator");
    expect(census()).toEqual([5, 2]);
    await fight.reload(fight.gm);
    expect(census()).toEqual([3, 1]);
  });

  it.each(["Narrator", "Assistant"])("stay while another tab, the %s's, loads and runs its own", async (name) => {
    const fight = await openFight(generation);
    const { game, Hooks } = fight.gm.scope;
    Hooks.once("createChatMessage", () => (game.combats.contents.at(-1).update = () => new Promise(() => {})));
    void fight.api().selfCheck();
    await fight.table.advance(1000);
    const ids = () => [...game.actors, ...game.combats, ...game.messages].map(({ id }) => id);
    const before = ids();
    const second = await fight.join(name);
    const { report } = await fight.run(fight.api(second).selfCheck());
    expect(report).toContain("✓ Everything temporary is deleted");
    expect(ids()).toEqual(before);
  });
});
