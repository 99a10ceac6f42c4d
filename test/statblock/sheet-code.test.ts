import { expect, test } from "vitest";
import { toActorData } from "../../src/text/statblock/actor-data.ts";
import { proposeStatblocks, readStatblocks } from "../../src/text/statblock/read.ts";
import { writeCode } from "../../src/text/statblock/sheet-code.ts";

function sheetWith(system, item = {}) {
  const role = { item: { name: "Rope", type: "gear", system: {}, ...item } };
  return `Ana: H3 F2 V5 I4 M1\n- Rope\n${writeCode(system, [{ text: "- Rope", role }])}`;
}

const actorOf = (text) => toActorData(readStatblocks(text).statblocks[0]);

test("a code with any one character changed is refused, or gives the same", () => {
  const text = sheetWith({ purse: 1234, tags: ["undead"] });
  for (let at = text.indexOf("EMBATE1:") + 8; at < text.length - 1; at++) {
    const changed = text.slice(0, at) + (text[at] === "M" ? "N" : "M") + text.slice(at + 1);
    const { problem } = readStatblocks(changed);
    if (problem) expect(problem).toMatchObject({ code: "badCode", line: 3 });
    else expect(actorOf(changed)).toEqual(actorOf(text));
  }
});

test("a code from before checksums is read", () => {
  const code = btoa(JSON.stringify({ system: { level: 3 }, lines: [] }));
  expect(actorOf(`Ana: H3 F2 V5 I4 M1\nEMBATE1:${code}.`).system.level).toBe(3);
});

test("a code that was cut short leaves the next sheet alone", () => {
  const { entries } = proposeStatblocks(`${sheetWith({}).slice(0, -20)}\nWolf\nH3 F2 V2 I0 M0`);
  expect(entries.map(({ values, doubts }) => [values.name.text, doubts[0]?.code])).toEqual([
    ["Ana", "badCode"],
    ["Wolf", undefined],
  ]);
});

test("notes, hit points and mana come only from the text", () => {
  const hidden = { notes: "<img src=x>", hp: { max: 999, shield: 2 }, resources: { mana: { value: 9, max: 9 } } };
  expect(actorOf(sheetWith(hidden)).system).toEqual({ attributes: expect.anything(), hp: { shield: 2 } });
  expect(readStatblocks(sheetWith({ "hp.max": 999 })).problem.code).toBe("badCode");
});

test("an item brings no pictures, links or scripts, and its effects change only figures", () => {
  const changes = ["img", "system.notes", "system.attributes.f"].map((key) => ({ key, value: "1" }));
  const [item] = actorOf(
    sheetWith(
      {},
      {
        system: { description: '<p onclick="a()"><img src=x><a href="x"><em>Long</em></a></p><img src=x' },
        effects: [{ name: "Strong", changes, system: { changes } }],
      },
    ),
  ).items;
  expect(item.system.description).toBe("<p><em>Long</em></p>&lt;img src=x");
  expect(item.effects).toEqual([{ name: "Strong", changes: [changes[2]], system: { changes: [changes[2]] } }]);
});
