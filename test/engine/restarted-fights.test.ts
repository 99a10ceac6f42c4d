import { describe, expect, it } from "vitest";
import { openFight } from "../referee/support.ts";
import { defenseOfAna, newFight, seat } from "./support.ts";

async function restart(f) {
  while (f.combat.round) await f.run(f.combat.previousRound());
  await f.run(f.combat.startCombat());
}

describe("a fight that ends or begins again", () => {
  it("drops an attack on someone outside its tracker", async () => {
    const f = await openFight(14);
    await f.run(seat(f, "Ana").delete());
    await f.threaten();
    const n = f.api().waiting().length;
    await f.run(f.combat.delete());
    await newFight(f);
    expect([n, (await f.hit()).reason]).toEqual([1, undefined]);
  });

  it("forgets the effects that were given in it", async () => {
    const f = await openFight(13);
    await f.goTo(3, "Ana");
    await f.send(f.player, f.use("Ana", "Ward"));
    await f.goTo(6, "Ana");
    const seen = [defenseOfAna(f)];
    await restart(f);
    for (const r of [1, 2, 3, 4]) {
      await f.goTo(r, "Ana");
      seen.push(defenseOfAna(f));
    }
    expect(seen).toEqual([0, 0, 0, 0, 0]);
  });

  it("does not continue an old Move", async () => {
    const f = await openFight(14);
    await f.goTo(1, "Bia");
    await f.run(f.walk(f.other, "Bia", 5, 19));
    await restart(f);
    await f.goTo(1, "Bia");
    await f.run(f.walk(f.other, "Bia", 5, 20));
    const a = [f.cell("Bia"), f.ap("Bia")];
    await f.run(f.walk(f.other, "Bia", 5, 24));
    expect([a, f.cell("Bia")]).toEqual([
      [[5, 20], 2],
      [5, 24],
    ]);
  });
});
