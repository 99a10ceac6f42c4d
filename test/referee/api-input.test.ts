import { expect, it } from "vitest";
import { openFight } from "./support.ts";

/** These open a window or a question, which needs a browser. */
const WITH_WINDOWS = ["setUpDemo", "removeDemo", "selfCheck"];

function junk() {
  const list = [];
  const record = {};
  list.push(list);
  record.self = record;
  // oxlint-disable-next-line unicorn/no-new-array -- A list of holes takes no memory.
  const holes = [new Array(1), new Array(1e9)];
  const odd = [Symbol("odd"), 10n, () => {}, Object.create(null), new Set([list]), new Map(), [null]];
  return [null, NaN, -1, true, "", "x".repeat(1e6), list, record, ...holes, ...odd];
}

it("no function of the API throws or acts on what it cannot read", async () => {
  const f = await openFight(14);
  const attack = await f.hit();
  const [api, ana] = [f.api(), f.actor("Ana")];
  const before = JSON.stringify(f.table.snapshot().documents.Actor);
  const thrown = [];
  const call = async (name, label, ...args) => {
    try {
      await f.table.run(api[name](...args));
    } catch (error) {
      thrown.push(`${name} ${label}: ${error.message.slice(0, 80)}`);
    }
  };
  const party = { actors: [ana, f.actor("Bandit 1")] };
  for (const [index, value] of junk().entries()) {
    const fields = (...names) => Object.fromEntries(names.map((name) => [name, value]));
    for (const name of Object.keys(api).filter((each) => !WITH_WINDOWS.includes(each))) {
      if (name === "undo" && (value === null || typeof value === "object")) continue;
      await call(name, index, value, value);
      await call(name, `${index} in fields`, fields("by", "targets", "card", "actors", "combat"), fields("type"));
    }
    for (const name of ["targets", "item", "ruling", "modifier"])
      await call("check", `${index} as ${name}`, { do: "use", by: ana, ...fields(name) });
    for (const name of ["item", "test", "with", "difficulty"])
      await call("click", `${index} as ${name}`, { by: ana, action: "reload", ...fields(name) });
    for (const name of ["seed", "counts", "signal", "onProgress"])
      await call("forecast", `${index} as ${name}`, party, { fights: 1, ...fields(name) });
    for (const name of ["forecast", "startFight"]) await call(name, `${index} as an actor`, { actors: [value] });
    await call("forecast", `${index} as the actors`, fields("actors"));
  }
  expect(thrown).toEqual([]);
  expect([f.cards.map(({ id }) => id), JSON.stringify(f.table.snapshot().documents.Actor)]).toEqual([
    [attack.card],
    before,
  ]);
});

it("a card in place of Undo's fields is refused, and null is no fields", async () => {
  const f = await openFight(14);
  const attack = await f.hit();
  for (const given of [attack.card, f.card(attack)])
    expect((await f.run(f.api().undo(given))).reason).toBe("malformed");
  expect(await f.run(f.api().undo(null))).toEqual(attack);
});

it("a forecast of 20,000 fighters is refused before any of them is read", async () => {
  const f = await openFight(14);
  let reads = 0;
  const actors = new Proxy(
    Array.from({ length: 20_000 }, () => f.actor("Bandit 1")),
    { get: (list, key) => ((reads += Number(key !== "length")), list[key]) },
  );
  expect([(await f.run(f.api().forecast({ actors }))).reason, reads]).toEqual(["too-many", 0]);
});
