import { expect, test } from "vitest";
import { cardRow, longFightRow, longMoveRow } from "../bench/storage.ts";

test.each([
  ["an attack's card is small", cardRow],
  ["the late rounds of a fight send no more than the first", longFightRow],
  ["the late steps of a Move send no more than the first", longMoveRow],
])("%s", async (_name, measure) => {
  const { holds, figure, target } = await measure();
  expect(holds, `${figure}, against ${target}`).toBe(true);
});
