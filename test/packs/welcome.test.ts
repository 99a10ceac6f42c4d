import { expect, test } from "vitest";
import { GENERATIONS } from "../extent.ts";
import { openWorld } from "./shelf.ts";

test.each(GENERATIONS)("v%d greets a new world once, and only its narrators", async (generation) => {
  const { table, narrator, game, run } = await openWorld(generation);
  const second = await table.join("Second narrator");
  const player = await table.join("Player");
  await narrator.reload();
  await table.settle();
  const seen = ({ scope }) => scope.game.messages.filter(({ visible }) => visible).map(({ type }) => type);
  expect([narrator, second, player].map(seen)).toEqual([["welcome"], ["welcome"], []]);

  await run(narrator.scope.game.messages.get(game.messages.contents[0].id).delete());
  await narrator.reload();
  await table.settle();
  expect(seen(narrator)).toEqual([]);
  expect([narrator, second, player].flatMap(({ errors }) => errors)).toEqual([]);
});
