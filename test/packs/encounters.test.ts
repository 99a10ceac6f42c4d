import { beforeAll, expect, test } from "vitest";
import { readItem } from "../../src/data/read-item.ts";
import { CHARACTERS } from "../../src/packs/characters.ts";
import { ENCOUNTERS } from "../../src/packs/encounters.ts";
import { createFighter } from "../../src/rules/core/board-fight.ts";
import { forecast } from "../../src/rules/forecast/forecast.ts";
import { rulesOf } from "../../src/rules/content/rulesets.ts";
import { openWorld } from "./shelf.ts";

let world;
beforeAll(async () => {
  world = await openWorld();
});

async function fighter(side, key, copy = 0) {
  const { system, items } = await world.open(side === "party" ? "characters" : "npcs", key);
  const { attributes, proficiencies, reaction, hp, ap, rules, resources } = system;
  const carried = items.contents.toSorted((a, b) => a.sort - b.sort).map(readItem);
  return createFighter({
    id: `${key}${copy}`,
    side,
    attributes,
    proficiencies,
    reaction,
    rules,
    resources,
    hp: hp.max,
    maxAp: ap.max,
    items: carried,
  });
}

test.each([
  ["easy", 0.9, 1],
  ["even", 0.45, 0.65],
  ["hard", 0.15, 0.35],
])("the ready characters win the %s encounter %d to %d of the time, in 3 to 8 rounds", async (name, least, most) => {
  const fighters = [];
  for (const key of Object.keys(CHARACTERS)) fighters.push(await fighter("party", key));
  for (const [key, count] of Object.entries(ENCOUNTERS[name].foes))
    for (let copy = 0; copy < count; copy++) fighters.push(await fighter("enemy", key, copy));

  const { won, fights, unfinished, rounds } = forecast(rulesOf("combined"), fighters, { seed: 1, fights: 1000 });
  expect(unfinished).toBe(0);
  expect(won / fights).toBeGreaterThanOrEqual(least);
  expect(won / fights).toBeLessThanOrEqual(most);
  const inRange = rounds.counts.slice(3, 9).reduce((sum, count) => sum + count, 0);
  expect(inRange / fights, "the share of fights that last 3 to 8 rounds").toBeGreaterThanOrEqual(0.8);
  expect(rounds.mean).toBeGreaterThanOrEqual(3);
  expect(rounds.mean).toBeLessThanOrEqual(8);
});
