import { openFight } from "./support.ts";

/** The usual table before its fight starts, with 50 in Ana's purse. */
export async function openPeace(generation) {
  const f = await openFight(generation, { start: false });
  await f.run(f.actor("Ana").update({ "system.purse": 50 }));
  return f;
}

/** `what` is an item's name, or an amount of money. */
export function give(f, from, to, what, amount?) {
  const gift = typeof what === "number" ? { purse: what } : { item: f.item(from, what).id, amount };
  return { do: "give", by: f.id(from), targets: [f.id(to)], ...gift };
}

/** Everyone's stacks of an item, or with no name their money. */
export function holdings(f, name?) {
  const stacksOf = ({ items, system }) =>
    name
      ? items.filter((item) => item.name === name).map((item) => item.system.quantity ?? 1)
      : [system.purse].filter(Boolean);
  const all = f.scene.tokens.map((token) => [token.name, stacksOf(token.actor)]);
  return Object.fromEntries(all.filter(([, stacks]) => stacks.length));
}
