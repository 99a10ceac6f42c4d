import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { toActorData } from "../../src/text/statblock/actor-data.ts";
import { readStatblocks } from "../../src/text/statblock/read.ts";
import { fill } from "../../tools/cli/messages.ts";
import { problemMessages } from "../../tools/cli/problem-messages.ts";
import { LANGUAGES } from "../../tools/languages.ts";

const SEEDED = { seed: 20_261, numRuns: 2000 };
const MESSAGES = LANGUAGES.map(problemMessages);
const PIECES = [
  ..."H F V I M HP Name Ana Имя сила de tem 0 3 100 2,5 -1 4/9 [b] [/b] [tr] [/td] [/tr] ** _ # | , ; : . ( ) \\".split(
    " ",
  ),
  " ",
  "\n",
  "\r",
  "\t",
  '"',
  "\ufffd",
  ..."Skills,Classe,Dano,Notes,PM,level,→,●○,2d+H,x2,EMBATE1:,e30=,[*],[spoiler=a], - ".split(","),
  "Name,H,F,V,I,M,HP\n",
  "Ana,3,2,5,4,1,9\n",
  "Bo: H3 F2 V5 I4 M1",
];

function expectSound(input) {
  const reading = readStatblocks(input);
  if (!reading.ok) {
    const { code, line, values } = reading.problem;
    expect(line).toBeGreaterThanOrEqual(1);
    for (const messages of MESSAGES) {
      const blanks = Object.fromEntries(Object.keys({ ...values, line }).map((key) => [key, ""]));
      expect(fill(messages[code], blanks)).not.toMatch(/[{}]/);
    }
    return;
  }
  for (const statblock of reading.statblocks) {
    const {
      name,
      system: { attributes, hp },
    } = toActorData(statblock);
    expect(name.trim()).not.toBe("");
    expect(
      Object.values(attributes).filter((value) => Number.isInteger(value) && value >= 0 && value < 100),
    ).toHaveLength(5);
    if (hp) expect(hp.value >= 0 && hp.value <= hp.max).toBe(true);
  }
}

test.each([
  ["bytes", fc.uint8Array({ maxLength: 200 })],
  ["text", fc.string({ unit: "binary", maxLength: 200 })],
  ["jumbled statblocks", fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""))],
])("any %s give whole statblocks or a problem with a full message", (_, inputs) => {
  fc.assert(fc.property(inputs, expectSound), SEEDED);
});

test("a table comes back as written, in any column order and with any separator", () => {
  const [attribute, columns] = [fc.nat(99), ["name", "h", "f", "v", "i", "m", "hp", "remarks"]];
  const row = fc.record({
    name: fc.stringMatching(/^[A-ZÉЖ][a-zãя,;|"']{0,8}x$/),
    ...Object.fromEntries(columns.slice(1, 6).map((letter) => [letter, attribute])),
    hp: fc.integer({ min: 1, max: 9999 }),
    remarks: fc.stringMatching(/^[a-z0-9,;"\n]{0,12}$/),
  });
  const order = fc.shuffledSubarray(columns, { minLength: columns.length });
  const property = fc.property(
    fc.array(row, { minLength: 1 }),
    order,
    fc.constantFrom(",", ";", "\t", "|", ":", "~"),
    (rows, order, delimiter) => {
      const { statblocks } = readStatblocks(Papa.unparse(rows, { columns: order, delimiter }));
      const found = statblocks.map(({ name, attributes, hp }) => ({ name, ...attributes, hp: hp.max }));
      expect(found).toEqual(rows.map((row) => ({ ...row, remarks: undefined })));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

// Work that grew with the square of these would take minutes, past the runner's patience.
test.each([
  " ",
  "\n",
  "[",
  "[tr]",
  "[url=",
  "[a](",
  " has\nb",
  "_",
  "1 ",
  "1,",
  "H ",
  '"',
  '",',
  "a\n",
  "H,F,V,",
  "H,F,V\n",
  "(",
  "a: ",
  "●",
  "1+",
  "Name: a ",
  "Skills\nA\n",
  "EMBATE1:\n",
  "a|b|c\n",
  "\nA\n\nHP 1",
])("finishes on 128 KB of %j", (piece) => {
  const filling = piece.repeat(2 ** 17 / piece.length);
  expectSound(`Ana${filling}x H3`);
  expectSound(`Name,H,F,V,I,M\n${filling}`);
  expectSound(`Ana: H1 F1 V1 I1 M1\nSkills\nKick: ${filling}`);
});
