import { describe, expect, it } from "vitest";
import { GENERATIONS, openFight } from "./support.ts";

const damage = (f, amount) => f.send(f.gm, { do: "damage", targets: [f.id("Ana")], amount });

describe.each(GENERATIONS)("an actor that is written whole on v%i", (generation) => {
  const RESTORES = {
    "an import": (document, { system, flags }) => document.update({ system, flags }, { diff: false, recursive: false }),
    "a macro": (document, { system, flags }) => document.update({ system, flags }),
  };

  it.each(Object.keys(RESTORES))("is not hit again at the next load, after %s has restored it", async (how) => {
    const f = await openFight(generation);
    await damage(f, 1);
    const copy = f.actor("Ana").toObject();
    await damage(f, 4);
    await f.run(RESTORES[how](f.actor("Ana"), copy));
    await f.reload(f.gm);
    expect(f.hp("Ana")).toBe(11);
  });

  it.each(Object.keys(RESTORES))("keeps its potion at the next load, after %s has restored it", async (how) => {
    const f = await openFight(generation);
    const potion = () => f.item("Ana", "Potion");
    await f.send(f.player, f.use("Ana", "Potion", "Ana"));
    await f.goTo(2, "Ana");
    const copy = potion().toObject();
    await f.send(f.player, f.use("Ana", "Potion", "Ana"));
    await f.run(RESTORES[how](potion(), copy));
    await f.reload(f.gm);
    expect(potion().system.quantity).toBe(1);
  });

  it("keeps its items' receipts through an import of a copy that has none", async () => {
    const f = await openFight(generation);
    const copy = f.actor("Ana").toObject();
    await f.send(f.player, f.use("Ana", "Potion", "Ana"));
    // The practice table cannot replace an actor's items in an update, so this stops at what would be sent.
    f.gm.scope.Hooks.call("preUpdateActor", f.actor("Ana"), copy, { diff: false, recursive: false }, f.gm.userId);
    const { flags } = copy.items.find(({ name }) => name === "Potion");
    expect(flags.embate.receipt).toBe(f.cards[0].system.steps[0].serial);
  });

  it("keeps a macro's edit that repeats the receipt of an old leader's last step", async () => {
    const f = await openFight(generation);
    await damage(f, 4);
    await f.reload(f.gm);
    const { flags } = f.actor("Ana").toObject();
    await f.run(f.actor("Ana").update({ flags, system: { purse: 30 } }, { diff: false }));
    expect(f.actor("Ana").system.purse).toBe(30);
  });
});
