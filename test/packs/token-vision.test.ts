import { expect, test } from "vitest";
import { BOTH_GENERATIONS } from "../extent.ts";
import { openWorld } from "./shelf.ts";

test.each(BOTH_GENERATIONS)(
  "on v%i characters' tokens have vision, unless they were made without",
  async (generation) => {
    const { Actor, run, open } = await openWorld(generation);
    const create = (type, prototypeToken?) =>
      run(Actor.create({ name: "New", type, ...(prototypeToken && { prototypeToken }) }));
    const actors = [
      await create("character"),
      await create("character", { sight: { range: 5 } }),
      await open("characters", "iara"),
      await create("character", { sight: { enabled: false } }),
      await create("npc"),
      await open("npcs", "goblin"),
    ];
    expect(actors.map(({ prototypeToken }) => prototypeToken.sight.enabled)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  },
);
