import { balance } from "../../src/rules/forecast/balance.ts";
import { reinforcement } from "../../src/rules/forecast/line-up.ts";
import { lineUpOf } from "../packs/fighters.ts";

/** Balances the compendium's NPCs, given by key and number, for the four ready characters. */
export function balanceFoes(rules, difficulty, foes, limits = {}) {
  const keys = Object.keys(foes);
  const stocks = keys.map((key) => ({ count: foes[key], least: 0, most: 99, ...limits[key] }));
  const all = lineUpOf({ foes: Object.fromEntries(keys.map((key) => [key, 1])) });
  const copies = (model, count) =>
    Array.from({ length: count }, (_, copy) => reinforcement(model, `${model.id}-${copy}`));
  const fightersFor = (counts) => [
    ...all.slice(0, 4),
    ...all.slice(4).flatMap((model, kind) => copies(model, counts[kind])),
  ];
  const search = balance({ rules, difficulty, stocks, fightersFor });
  let step = search.next();
  while (!step.done) step = search.next();
  return { ...step.value, fighters: fightersFor(step.value.counts) };
}
