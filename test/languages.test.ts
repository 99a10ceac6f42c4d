import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import * as words from "../src/rules/core/vocabulary.ts";
import { RULESET_NAMES } from "../src/rules/content/rulesets.ts";
import { CONDITIONS } from "../src/rules/content/conditions.ts";
import { DAMAGE_TYPES } from "../src/rules/content/damage-types.ts";
import { HEADINGS } from "../src/rules/core/commands.ts";
import { OBJECTIONS, OBSTACLES } from "../src/rules/core/refusal.ts";
import { ROLL_PURPOSES } from "../src/rules/core/rolls.ts";
import { LINE_REASONS } from "../src/referee/result.ts";
import { FORMULA_CAUSES } from "../src/rules/formula/syntax.ts";
import { LOG_FORMATS } from "../src/text/fight-log.ts";
import { plural } from "../src/ui/i18n.ts";
import { LANGUAGES, readLanguage } from "../tools/languages.ts";

const flatten = (node, path = []) =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, [...path, key]));
const texts = Object.fromEntries(
  LANGUAGES.map((language) => [language, Object.fromEntries(flatten(readLanguage(language)))]),
);
const keys = Object.keys(texts.en).sort();
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort((a, b) => a.localeCompare(b));

const files = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(ts|hbs)$/.test(path) && !path.startsWith("src/packs"));
const source = files.map((path) => readFileSync(path, "utf8")).join("\n");
/** Every string, property name and attribute value in the source. */
const literals = new Set(source.match(/(?<=")[\w-]+(?=")|\w+(?=[:(])/g));
const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));

/** Keys that the code puts together, each with everything that it can end in. */
const FAMILIES = {
  Attribute: words.ATTRIBUTES,
  Band: words.BANDS,
  Deed: HEADINGS,
  Formula: FORMULA_CAUSES,
  LogFormat: LOG_FORMATS,
  Proficiency: words.PROFICIENCIES,
  Refusal: [...OBJECTIONS, ...OBSTACLES, ...LINE_REASONS],
  Roll: ROLL_PURPOSES,
  Ruleset: RULESET_NAMES,
  "Sheet.Effect": words.POWER_EFFECTS,
  "Sheet.Reach": words.REACHES,
  "Sheet.Reaction": words.REACTIONS,
  Side: words.SIDES,
  Slot: ["action", "move"],
  Status: [...Object.keys(CONDITIONS), "down"],
  DamageType: DAMAGE_TYPES,
  RuleProblem: ["notRule", "unknownKind", "badField", "badFormula", "tooManyTests", "tooManyRules"],
  Zone: words.ZONES,
};

/** For a family that is not listed, an ending counts as used if the source spells it out. */
function endingsOf(family) {
  const written = keys.filter((key) => key.startsWith(`EMBATE.${family}.`)).map((key) => key.slice(family.length + 8));
  return FAMILIES[family] ?? (written.length ? written.filter((ending) => literals.has(ending)) : ["*"]);
}

function keysInUse() {
  const used = Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  for (const [, name, isFamily] of source.matchAll(/(?<!CONFIG\.)EMBATE\.([\w-]+(?:\.[\w-]+)*)(\.\$\{|\.["'])?/g)) {
    const endings = isFamily ? endingsOf(name) : `EMBATE.${name}.few` in texts.en && ["one", "few", "many", "other"];
    used.push(...(endings ? endings.map((ending) => `EMBATE.${name}.${ending}`) : [`EMBATE.${name}`]));
  }
  return new Set(used);
}

test("no key is missing, and none is unused", () => {
  const used = keysInUse();
  expect({
    missing: [...used].filter((key) => !keys.includes(key)),
    unused: keys.filter((key) => !used.has(key)),
  }).toEqual({ missing: [], unused: [] });
});

describe.each(LANGUAGES)("%s", (language) => {
  const own = texts[language];

  test("has every key, with the same placeholders and no markup", () => {
    expect(Object.keys(own).sort()).toEqual(keys);
    for (const key of keys) {
      expect(own[key], key).toMatch(/^[^<>]+$/);
      expect(placeholders(own[key]), key).toEqual(placeholders(texts.en[key]));
    }
  });

  test("counts action points", () => {
    vi.stubGlobal("game", { i18n: { lang: language, localize: (key) => own[key] ?? key } });
    const expected = {
      en: ["points", "point", "points", "points", "points", "points"].map((word) => `action ${word}`),
      "pt-BR": ["pontos", "ponto", "pontos", "pontos", "pontos", "pontos"].map((word) => `${word} de ação`),
      ru: ["пунктов", "пункт", "пункта", "пунктов", "пунктов", "пункт"].map((word) => `${word} действия`),
    }[language];
    const counts = [0, 1, 2, 5, 11, 21];
    expect(counts.map((count) => plural("EMBATE.Count.points", count))).toEqual(
      counts.map((count, index) => `${count} ${expected[index]}`),
    );
  });
});

test("no sentence is left in English", () => {
  const sentences = keys.filter((key) => /[a-z]{3,} [a-z]{3,}/.test(texts.en[key]));
  expect(
    sentences.filter((key) => texts["pt-BR"][key] === texts.en[key] || !/\p{Script=Cyrillic}/u.test(texts.ru[key])),
  ).toEqual([]);
});
