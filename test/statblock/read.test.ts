import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { toActorData } from "../../src/text/statblock/actor-data.ts";
import { readStatblocks } from "../../src/text/statblock/read.ts";
import { SAVED_AS } from "./support.ts";

const FIXTURES = "test/fixtures/statblocks";
const STATS = "H3 F2 V5 I4 M1";
const HEADER = "Name,H,F,V,I,M,HP\n";

/** Each statblock as "name H F V I M value/max", or the problem as "code@line". */
function read(input, encoding?: string) {
  const reading = readStatblocks(input, encoding);
  if (!reading.ok) return `${reading.problem.code}@${reading.problem.line}`;
  return reading.statblocks
    .map(({ name, attributes, hp }) => `${name} ${Object.values(attributes).join("")} ${hp?.value}/${hp?.max}`)
    .join(" + ");
}

function inCodePage(text, encoding) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(encoding).decode(bytes, { stream: true });
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

describe.each(readdirSync(FIXTURES).filter((file) => file.startsWith("good-")))("%s", (file) => {
  test.each(Object.entries(SAVED_AS))("as %s", (_, save) => {
    const text = readFileSync(`${FIXTURES}/${file}`, "utf8").replace(/^\ufeff/, "");
    expect(read(save(text))).toBe("Dona Conceição 32541 40/40 + Стражник 23406 18/18");
  });
});

test.each([
  ["windows-1251", "Стражник — ловкость 3, сила 2, V5 I4 М1, ОЗ 9", "Стражник"],

  ["windows-1252", `Conceição “Zé” — H3, força 2, V5 I4 M1 PV 9`, "Conceição “Zé”"],
  ["windows-1252", `Ícaro é forte, com ${STATS} PV 9`, "Ícaro"],
])("reads %s: %s", (encoding, text, name) => {
  expect(read(inCodePage(text, encoding))).toBe(`${name} 32541 9/9`);
});

test.each([
  [`Ёж: ${STATS} HP 9`, "Ёж"],
  ["Bob: Н3 F2 V5 I4 М1 HP 9", "Bob"],
])("too little Russian to tell its encoding is refused until that is named: %s", (text, name) => {
  const bytes = inCodePage(text, "windows-1251");
  expect(readStatblocks(bytes).ok).toBe(false);
  expect(read(bytes, "windows-1251")).toBe(`${name} 32541 9/9`);
  expect(read(bytes, "klingon")).toBe("encoding@1");
});

test("one accent in a long text is still UTF-8", () => {
  const text = `João: ${STATS} HP 9\nHe was born in the north and trained with the guards, and is looking for his brother.`;
  expect(read(Buffer.from(text))).toBe("João 32541 9/9");
});

test.each([
  `Ana: ${STATS}\nHP:\n9`,
  `Ana: ${STATS} HP 9 (max 9)`,
  `Ana: ${STATS} HP 9\nPotion: heals 5 HP`,
  `# Ana\n\nSmall thief\n\n${STATS} HP 9`,
  "Ana: h3f2v5i4m1 hp9",
  "Ana TEM 3 DE HABILIDADE, F2 V5 I4 M1 E 9 PV",
  '"Ana tem 3 de habilidade"," 2 de força"," V5 I4 M1"," com 9 PV."',
  "Ana tem 3 de\nhabilidade, 2\nde força, V5 I4 M1, com 9\nPV.",
  `## [Ana](https://example.com/ana)\n\n\`\`\`text\n${STATS} HP 9\n\`\`\``,
  `${HEADER}\u001b[32mAna\u001b[0m,３,2E+00,5,4,1,9.00E+00`,
  "1. **Ana** — H=3; F=2; V=5; I=4; M=1; HP=9",
  "Ana (H3/F2/V5/I4/M1, 9 HP)",
  "Ana (HP 9): H 3 F 2 V 5 I 4 M 1",
  "Ana: H:3 F:2 V:5 I:4 M:1 НР:9",
  "Ana is a pirate with 3 Ability, 2 Strength, 5 Vigor, 4 Intelligence, 1 Aim and 9 hit points.",
  "Ana has 3 Ability 2 Strength 5 Vigor 4 Intelligence 1 Aim 9 HP",
  "Ana: 3 H 2 F 5 V 4 I 1 M 9 HP",
  "Ana: 3H 2F 5V 4I 1M 9HP",
  "«Ana» имеет 3 ловкости, 2 силы, 5 стойкости, 4 интеллекта, 1 меткости и 9 очков здоровья.",
  "Ana\nЛовкость-3\nCила-2\nСтойкость - 5\nИнтеллект: 4.\nМеткость\t1\nХП: 9",
  "Ana tem 3 de habilidade, 2 de força,\n5 de vigor, 4 de inteligência\ne 1 de mira.\nAna tem 9 PV.",
  `Bestiary\n\nAna\nHP 9\n${STATS}`,
  `NPC: Ana\nClass: thief\nStats: ${STATS}\nHP: 9 (2d8)`,
  `Name: Ana, ${STATS}, HP 9`,
  "Name,Ana\nH,3\nF,2\nV,5\nI,4\nM,1\nHP,9",
  "## Ana\n| Attribute | Value |\n|---|---|\n| H | 3 |\n| F | 2 |\n| V | 5 |\n| I | 4 |\n| M | 1 |\n| HP | 9 |",
  "Name | H | F | V | I | M | HP\n--|--|--|--|--|--|--\n**Ana** | 3 | 2 | 5 | 4 | 1 | 9\n\nA footnote.",
  "name\thp\tm\ti\tv\tf\th\nAna\t9\t1\t4\t5\t2\t3",
  "Name:H:F:V:I:M:HP\nAna:3:2:5:4:1:9",
  "Name H F V I M Hit points\nAna 3 2 5 4 1 9",
  'sep=;\n"Имя";"Ловкость (H)";"Сила (F)";"V";"I";"M";"hit_points"\n"Ana";"3";"2,00";" 5";"4";"1";"9"',
  ",Who,H,F,V,I,M,Max HP\n0,Ana,3.0,2,5,4,1,9",
  `${HEADER}Bandits,,,,,,\nAna,3,2,5,4,1,9,,\n${HEADER}Total,3,2,5,4,1,9`,
])("reads %j", (text) => {
  expect(read(text)).toBe("Ana 32541 9/9");
});

test.each([
  "Mira",
  "Pedro I",
  "Robot V2",
  "Goblin 2",
  "Dr. Vida",
  "Man with No Name",
  "<b>Al</b>",
  "a_b",
  "Monster",
  "General Zod",
  "Status Quo",
  "Weapon Master",
  "Бандит - главарь",
])("keeps the name %s", (name) => {
  for (const text of [`${name}: ${STATS} HP 9`, `Name: ${name}\n${STATS} HP 9`, `${HEADER}${name},3,2,5,4,1,9`]) {
    expect(read(text), text).toBe(`${name} 32541 9/9`);
  }
});

test.each([
  `Ana: ${STATS} HP 9\n\nBig Bo\nHP 4/7\n${STATS}`,
  `Ana has ${STATS} and 9 HP. Big Bo has ${STATS} and 4 of 7 HP.`,
  `Ana\n${STATS} HP 9\nBig Bo\nCurrent HP: 4\nMax HP: 7\n${STATS}`,
  `${HEADER}Ana,3,2,5,4,1,9\n\nBig Bo: H3, F2, V5, I4, M1, HP 4/7`,
  `${HEADER}Ana,3,2,5,4,1,9\n\nPV;Nome;M;H;F;V;I\n4/7;Big Bo;1;3;2;5;4`,
  "Name    H F V I M HP\nAna     3 2 5 4 1 9\nBig Bo  3 2 5 4 1 4/7",
])("tells two statblocks apart in %j", (text) => {
  expect(read(text)).toBe("Ana 32541 9/9 + Big Bo 32541 4/7");
});

test.each([
  ["", "nothing@1"],
  [HEADER, "nothing@1"],
  [`# Thieves\nAna\n${STATS}`, "twoNames@2"],

  [Buffer.from(`${HEADER}A\0na,3,2,5,4,1,9`), "notText@1"],
  [`\n${STATS}`, "noName@2"],
  [`${HEADER},3,2,5,4,1,9`, "noName@2"],
  [`Ana\nBo\n${STATS}`, "twoNames@2"],

  [`Bo: ${STATS}\nAna: H3 F2 V5 I4`, "missing@2"],
  ["Ana\nH3 F2\nBo\nV5 I4 M1", "missing@1"],
  [`Name: Bo\nName: Ana\n${STATS}`, "missing@1"],

  [`${HEADER}Ana,3,,5,4,1,9`, "missing@2"],
  [`Ana: ${STATS}\n${STATS}`, "noName@2"],
  [`Ana: H5 ${STATS}`, "twice@1"],
  ["\nName,H,F,V,I,M,Strength\nAna,3,2,5,4,1,2", "twoColumns@2"],
  [`Ana: ${STATS} HP fifty`, "noNumber@1"],

  ...["2,5", "1.000", "2d6", "3-4", "3 or 4", "5+1", "2½", "5k", "1e3", "2*3"].map((value) => [
    `Ana: ${STATS} HP ${value}`,
    "notWhole@1",
  ]),
  [`${HEADER}Ana,a,b,c,d,e,f`, "notWhole@2"],
  [`Name,Notes,H,F,V,I,M\nBo,"two\nlines",3,2,5,4,1\nAna,,3,x,5,4,1`, "notWhole@4"],
  ["Ana: H3 F-2 V5 I4 M1", "outOfRange@1"],
  ["Ana: H100 F2 V5 I4 M1", "outOfRange@1"],
  ["|Name|H|F|V|I|M|\n|Ana|-3|2|5|4|1|", "outOfRange@2"],
  [`Ana: ${STATS} HP 0`, "outOfRange@1"],
  [`Ana: ${STATS} HP 9/5`, "outOfRange@1"],
  [`Ana: ${STATS} HP 1 200`, "strayNumber@1"],
  [`Ana: ${STATS}, 1 200 HP`, "strayNumber@1"],
  ["Name;Ana;Bo\nH;3;2", "strayNumber@2"],
  ["Ana,3,2,5,4,1,9", "noHeader@1"],
  [`${HEADER}Ana,3,2,5,4,1,9\nBo;3;2;5;4;1;9`, "noHeader@3"],
  [`${HEADER}Ana,3,2,5,5,4,1,9`, "cellCount@2"],
  [`${HEADER}Ana,3,2,5,4,9`, "cellCount@2"],
  [`${HEADER}Bo,3,2,5,4,1,9\n"Ana,3,2,5,4,1,9`, "quotes@3"],
  [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 0, 0), "notText@1"],
  [Buffer.concat([Buffer.from("\nСтраж"), Buffer.of(0xd0), Buffer.from(`: ${STATS}`)]), "damaged@2"],
])("refuses %j", (input, problem) => {
  expect(read(input)).toBe(problem);
});

test("a refusal names its cause", () => {
  const problemOf = (file) => readStatblocks(readFileSync(`${FIXTURES}/${file}`)).problem;
  expect(problemOf("bad-fraction.csv")).toEqual({ code: "notWhole", line: 3, values: { field: "F", value: "3,5" } });
  expect(problemOf("bad-twice.txt")).toEqual({
    code: "twice",
    line: 1,
    values: { name: "Dona Conceição", field: "V" },
  });
});

test("takes 2,000 statblocks and 1 MB, and no more", () => {
  const line = `Ana: ${STATS}\n`;
  expect(readStatblocks(line.repeat(2000)).statblocks).toHaveLength(2000);
  expect(read(line.repeat(2001))).toBe("tooMany@2001");
  expect(readStatblocks(line.padEnd(2 ** 20)).ok).toBe(true);
  expect(read(line.padEnd(2 ** 20 + 1))).toBe("tooLarge@1");
  expect(read(line.padEnd(2 ** 19 + 100, "я"))).toBe("tooLarge@1");
});

test("actor data leaves out hit points that the text leaves out", () => {
  const [wounded, bare] = readStatblocks(`Ana: ${STATS} HP 4/9\nBo: ${STATS}`).statblocks;
  const attributes = { h: 3, f: 2, v: 5, i: 4, m: 1 };
  expect(toActorData(wounded)).toEqual({ name: "Ana", type: "npc", system: { attributes, hp: { value: 4, max: 9 } } });
  expect(bare.hp).toBeNull();
  expect(toActorData(bare, "character")).toStrictEqual({ name: "Bo", type: "character", system: { attributes } });
});
