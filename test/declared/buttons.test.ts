// A button that declares is judged after what its player has declared before.
import { describe, expect, it } from "vitest";
import { GENERATIONS } from "../referee/support.ts";
import { openFightByPost } from "./support.ts";

const drag = (f, client, name, column, row) =>
  f.run(f.token(name, client).move({ x: column * 100, y: row * 100 }, { method: "dragging" }));
const paths = (f) => f.messages().map(({ system }) => system.path.map(({ x, y }) => [x / 100, y / 100]));

describe.each(GENERATIONS)("buttons with no narrator on v%i", (generation) => {
  it("declare within the budget that is left, and afresh after End turn", async () => {
    const f = await openFightByPost(generation);
    const move = () => f.press("Ana", { action: "move" });
    expect([(await move()).ok, (await move()).reason]).toEqual([true, "repeated"]);
    await f.endTurn("Ana");
    expect([(await move()).ok, f.ap("Ana")]).toEqual([true, 3]);
  });

  it("declare ahead of her turn", async () => {
    const f = await openFightByPost(generation);
    expect((await f.press("Bia", { action: "hide" }, f.other)).ok).toBe(true);
    expect(f.api(f.other).check({ do: "hide", by: f.id("Bia") }).reason).toBe("not-your-turn");
  });

  it("make a roll that changes nothing at once", async () => {
    const f = await openFightByPost(generation);
    const result = await f.press("Ana", { test: "h" });
    expect([f.card(result).type, f.messages()]).toEqual(["action", []]);
  });

  it("declare a drag, leave the token, and reach from where it would stand", async () => {
    const f = await openFightByPost(generation, (fight) => fight.goTo(1, "Bia"));
    await drag(f, f.other, "Bia", 6, 9);
    await drag(f, f.other, "Bia", 7, 9);
    await f.run(f.walk(f.other, "Bia", 6, 9));
    expect([f.cell("Bia"), paths(f)]).toEqual([
      [5, 9],
      [
        [
          [7, 9],
          [8, 9],
        ],
      ],
    ]);
    await f.declare(f.use("Bia", "Sword", "Bandit 3"), f.other);
    await f.back("d6:4");
    await f.playAll();
    expect([f.cell("Bia"), f.hp("Bandit 3"), f.ap("Bia")]).toEqual([[8, 9], 6, 1]);
  });

  it("count the Move button and the drag after it as one Move", async () => {
    const f = await openFightByPost(generation, (fight) => fight.goTo(1, "Bia"));
    await f.press("Bia", { action: "move" }, f.other);
    await drag(f, f.other, "Bia", 7, 9);
    await f.back();
    await f.playAll();
    expect([f.states(), f.cell("Bia"), f.ap("Bia")]).toEqual([["played", "played"], [7, 9], 2]);
  });

  it("do not let a declared drag through a wall that has come since", async () => {
    const f = await openFightByPost(generation, (fight) => fight.goTo(1, "Bia"));
    await drag(f, f.other, "Bia", 8, 9);
    await f.back();
    await f.run(f.scene.createEmbeddedDocuments("Wall", [{ c: [700, 800, 700, 1100] }]));
    await f.playAll();
    expect([f.states(), f.cell("Bia")]).toEqual([["refused blocked"], [5, 9]]);
  });

  it("leave a macro's token move refused", async () => {
    const f = await openFightByPost(generation);
    await f.run(f.token("Ana", f.player).move({ x: 400, y: 500 }));
    expect([f.cell("Ana"), f.messages()]).toEqual([[5, 5], []]);
  });
});
