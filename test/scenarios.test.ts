import { describe, expect, test } from "vitest";
import { OWN_SCENARIOS, readScenarios, scenarioFiles } from "../tools/scenarios/files.ts";
import { runScenario } from "../tools/scenarios/run.ts";
import { GENERATIONS } from "./extent.ts";

const scenarios = scenarioFiles(OWN_SCENARIOS).flatMap(readScenarios);

describe.each(GENERATIONS)("on v%i", (generation) => {
  test.each(scenarios.map((scenario) => [scenario.name, scenario]))("%s", async (_name, scenario) => {
    expect(await runScenario(scenario, generation)).toEqual([]);
  });
});

test.each([
  ["a wrong result", { expect: { hp: { ana: 45 } } }, "hp of ana: expected 45, got 46"],
  ["a die of another size", { dice: ["d8:6", "d6:3", "d6:6", "d6:4"] }, "the next fixed die is d8:6"],
  ["a missing die", { dice: ["d6:6", "d6:3", "d6:6"] }, "no fixed die is left"],
  ["a die left over", { dice: ["d6:6", "d6:3", "d6:6", "d6:4", "d6:1"] }, "dice left over: d6:1"],
  ["a refusal that did not come", { expect: { refused: "down" } }, 'refusal: expected "down", got none'],
  ["a refusal that was not expected", { by: "ana", item: undefined, targets: ["bruno"] }, 'got "not-your-turn"'],
  ["an expectation that it does not know", { expect: { mana: 1 } }, 'no expectation "mana"'],
  ["wrong odds", { do: "odds", dice: [], expect: { odds: { mean: 0.9490741 } } }, "odds of mean"],
])("the runner fails on %s", async (_name, change, message) => {
  const scenario = structuredClone(scenarios.find(({ name }) => name === "The worked example"));
  Object.assign(scenario.steps[1], change);
  expect((await runScenario(scenario, 14)).join("\n")).toContain(message);
});
