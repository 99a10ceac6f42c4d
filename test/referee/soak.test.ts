import { expect, it } from "vitest";
import { soak } from "../../tools/soak/soak.ts";
import { GENERATIONS } from "../extent.ts";

it.each(GENERATIONS)("holds through a short soak on v%i", async (generation) => {
  const { figures, ends, failures } = await soak({ seed: generation, count: 500, generation });
  expect(failures).toEqual([]);
  expect(ends.ok).toBeGreaterThan(figures.commands / 2);
  for (const name of ["turns", "token moves", "typed changes", "repeats", "drops", "breaks", "sleeps"])
    expect(figures[name], name).toBeGreaterThan(0);
});
