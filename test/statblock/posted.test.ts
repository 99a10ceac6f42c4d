import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { catalogOf, toActorData } from "../../src/text/statblock/actor-data.ts";
import { proposeStatblocks, readStatblocks } from "../../src/text/statblock/read.ts";
import { isFiller, keyOf, meaningOf, wordsOf } from "../../src/text/statblock/vocabulary.ts";
import { SAVED_AS } from "./support.ts";

const fixture = (file) => readFileSync(`test/fixtures/statblocks/${file}`, "utf8");
const pool = (amount) => (amount ? `${amount.value}/${amount.max}` : "-");

/** Each as "name HFVIM hp mana". */
function figuresOf(reading) {
  if (!reading.ok) return JSON.stringify(reading.problem);
  return reading.statblocks
    .map(({ name, attributes, hp, mana }) => `${name} ${Object.values(attributes).join("")} ${pool(hp)} ${pool(mana)}`)
    .join(" + ");
}

const itemsOf = ({ statblocks }) => statblocks.flatMap(({ items }) => items.map(({ name }) => name));
const actorsOf = (text, catalog?) => readStatblocks(text).statblocks.map((each) => toActorData(each, "npc", catalog));

describe.each([
  ["stat-line.txt", "Javali do Brejo 23400 20/20 10/10", "Investida,Faro Apurado,Teimoso", "12N"],
  ["sentence.txt", "O espantalho 21300 - -", "", "perde 1 PV por turno"],
  ["field-table.md", "Vigia de Sal 23412 20/20 5/5", "Marreta,Punhado de sal,Carapaça,Sono Leve", "Alto"],
  ["arrows.txt", "Iracema 32211 14/14 6/6", "Rasteira Dupla,moedas de cobre,facão", "Valverde"],
  ["bestiary.txt", "Болотный сторож 23412 9/9 -", "Выживание,Багор", "Класс Доспеха 12"],
  ["monsters.csv", "Saqueador 43221 12/18 - + Cão do Mato 32200 9/9 -", "Batedor,Emboscada,Rastreador,Latido", "Fogo"],
  ["numbered.txt", "Лукерья 32341 - -", "серп,фляга", "27"],
  ["subheadings.txt", "Kael Duarte 34212 50/50 -", "Guerreiro,Corte Duplo,Cura", ""],
  ["headings.md", "Grukk 25410 - - + Wolf 32200 8/8 -", "", "He has 2 life potions"],
])("%s", (file, figures, items, note) => {
  test.each(Object.entries(SAVED_AS))("as %s", (how, save) => {
    // Without a mark, UTF-16 that begins with long Russian words is not recognised, and has to be named.
    const encoding = file === "bestiary.txt" && /^UTF-16 .E$/.test(how) ? how.replace(" ", "") : undefined;
    const reading = readStatblocks(save(fixture(`posted/${file}`)), encoding);
    expect(figuresOf(reading)).toBe(figures);
    expect(itemsOf(reading).join()).toBe(items);
    expect(reading.statblocks.flatMap(({ notes }) => notes).join()).toContain(note);
  });
});

// Each sheet there follows a line "@@@ its figures :: some of its items".
const SHAPES = fixture("shapes.txt")
  .split(/^@@@ /m)
  .slice(1)
  .map((sheet) => [sheet.slice(0, sheet.indexOf("\n")), sheet.slice(sheet.indexOf("\n") + 1)]);

test.each(SHAPES)("reads the shape of %s", (expected, text) => {
  const [figures, items] = expected.split(" :: ");
  const reading = readStatblocks(text);
  expect(figuresOf(reading)).toBe(figures);
  expect(itemsOf(reading)).toEqual(expect.arrayContaining(items?.split(", ") ?? []));
});

test.each(SHAPES)("drops no word of %s", (_, text) => {
  const kept = keyOf(JSON.stringify(actorsOf(text)));
  const words = wordsOf(text.replace(/\[\/?[a-z*]+(?:=[^\]]*)?\]/g, " ").normalize("NFKC")).filter((word) =>
    /^\p{L}{4,}$/u.test(word),
  );
  // Labels and headings become fields.
  const labels = ["Current", "фамилия", "очков", "Очки", "Параметр", "Итого", "прозвище", "especial"];
  expect(
    words.filter(
      (word) => !kept.includes(keyOf(word)) && !meaningOf(word) && !isFiller(word) && !labels.includes(word),
    ),
  ).toEqual([]);
});

test("a bad entry is proposed beside the others, and refuses a reading with its line", () => {
  const text = fixture("posted/one-bad-entry.txt");
  expect(proposeStatblocks(text).entries.map(({ values }) => values.name.text)).toEqual(["Wolf", "Bear", "Rat"]);
  expect(readStatblocks(text).problem).toEqual({ code: "missing", line: 2, values: { name: "Bear", fields: "I, M" } });
});

test.each([
  ["## Wolf\nH3 F2 V2 I0 M0\n\n## Bear\nHP 20\nBig.\n\n## Rat\nH1 F1 V1 I0 M0", "Bear"],
  ["Wolf: H3 F2 V2 I0 M0\nBear: HP 20\nRat: H1 F1 V1 I0 M0", "Bear"],
  ["Wolf: H3 F2 V2 I0 M0\nBear: H? F6 V5 I0 M0\nRat: H1 F1 V1 I0 M0", "Bear"],
  ["Wolf: H3 F2 V2 I0 M0\nH1 F6 V5 I0 M0\nRat: H1 F1 V1 I0 M0", ""],
  ['Name,H,F,V,I,M\nWolf,3,2,2,0,0\n"Bear,1,6\nRat,1,1,1,0,0', "Bear"],
])("a bad entry takes nothing from its neighbours in %j", (text, name) => {
  const { entries } = proposeStatblocks(text);
  expect(entries.map(({ values }) => values.name.text)).toEqual(["Wolf", name, "Rat"]);
  expect([entries[0].values.hp, entries[2].values.hp, entries[2].values.f.text]).toEqual([undefined, undefined, "1"]);
  expect(readStatblocks(text).ok).toBe(false);
});

test("a skill has the formula and cost that are written, and no others", () => {
  const [{ items }] = actorsOf(`${fixture("posted/subheadings.txt")}Faro\n`);
  expect(items).toMatchObject([
    { name: "Guerreiro", type: "class" },
    { name: "Corte Duplo", type: "skill", system: { effect: "attack", formula: "H+F+2d6", spends: { mana: 3 } } },
    { name: "Cura", system: { effect: "heal", formula: "10" } },
    { name: "Faro", system: { effect: "utility", formula: "" } },
  ]);
});

test("a known name becomes that item, under what is written of it", () => {
  const catalog = catalogOf([{ name: "Lança", type: "weapon", system: { key: "spear", die: 6 } }]);
  const [{ items }] = actorsOf("Ana: H3 F2 V5 I4 M1\nItens: LANCA, lança (d10)\nClasse: Lança", catalog);
  expect(items.map(({ type, system }) => [type, system.key, system.die])).toEqual([
    ["weapon", "spear", 6],
    ["weapon", "spear", 10],
    ["class", undefined, undefined],
  ]);
});

test("notes are text, whatever they hold", () => {
  const [{ system }] = actorsOf("Ana: H3 F2 V5 I4 M1\nLevel 2\nLikes <img src=x> & tea.");
  expect(system.notes).toBe("<p>Likes &lt;img src=x&gt; &amp; tea.</p>");
});

// Each sheet there follows a line "=== its title", and a line "--> its figures" for each character.
const FORUM_SHEETS = fixture("forums.txt")
  .split(/^=== /m)
  .slice(1)
  .map((sheet) => sheet.split("\n"));

test.each(FORUM_SHEETS.map(([title, ...lines]) => [title, lines]))("reads a post with %s", (_, lines) => {
  const expected = lines.filter((line) => line.startsWith("--> ")).map((line) => line.slice(4));
  const found = readStatblocks(lines.slice(expected.length).join("\n")).statblocks?.map(
    ({ name, attributes, hp, mana, level }) =>
      [
        name,
        Object.values(attributes).join(" "),
        hp && `hp ${hp.max}`,
        mana && `mana ${mana.max}`,
        level && `level ${level}`,
      ]
        .filter(Boolean)
        .join(" | "),
  );
  expect(found ?? ["refused"]).toEqual(expected);
});

test.each([
  ["Level 2", 2, undefined],
  ["Level 0", undefined, "<p>Level 0</p>"],
  ["Level: 1000", undefined, "<p>Level: 1000</p>"],
  ["HP: 4 + 1 (ring) = 5", undefined, "<p>HP: 4 + 1 (ring) = 5</p>"],
])("%s gives the level %s, and the notes %s", (line, level, notes) => {
  const [{ system }] = actorsOf(`Ana: H3 F2 V5 I4 M1\n${line}`);
  expect([system.level, system.notes]).toEqual([level, notes]);
});

test("a mistake that is repeated is reported 20 times at most, and every line is kept", () => {
  const [{ doubts, notes }] = proposeStatblocks(`Name: Ana\n${"H1\n".repeat(500)}`).entries;
  expect([doubts.length, notes.length]).toEqual([20, 499]);
});

test("an item's details are no items, and a bonus on gear is no formula", () => {
  const [{ items }] = actorsOf(
    "Ana: H3 F2 V5 I4 M1\nMagias: Fogo, nível 3, 8 PM, dano 3d6, Luz\nItens: Luva (Força +2)",
  );
  expect(items).toMatchObject([
    { name: "Fogo", system: { formula: "3d6", spends: { mana: 8 } } },
    { name: "Luz" },
    { name: "Luva", system: { formula: "", description: "<p>(Força +2)</p>" } },
  ]);
});
