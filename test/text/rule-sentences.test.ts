import { describe, expect, test, vi } from "vitest";
import { defaultConfig } from "../../src/data/content.ts";
import { RECIPES } from "../../src/rules/content/recipes.ts";
import { describeCondition, describeRule } from "../../src/ui/rules/sentence.ts";
import { LANGUAGES, readLanguage } from "../../tools/languages.ts";
import { randomRules } from "../../tools/soak/random-rules.ts";

const CONTEXTS = ["used", "item", "actor", "condition", "house"] as const;
/** A key with no text, an unfilled placeholder, or a gap where a value should be. */
const UNFINISHED = /EMBATE\.|[{}]|undefined|NaN|\s[\s,.]|[«“][»”]/;

let seed = 1;
const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const rules = [
  ...Object.values(RECIPES).flatMap((recipe): unknown[] => recipe.rules),
  ...Array.from({ length: 400 }, () => randomRules(random, 8)).flat(),
];

function speak(lang) {
  const texts = readLanguage(lang);
  const localize = (key) => key.split(".").reduce((node, part) => node?.[part], texts) ?? key;
  vi.stubGlobal("game", { i18n: { lang, localize }, settings: { get: () => [] }, items: [] });
  vi.stubGlobal("CONFIG", { EMBATE: defaultConfig() });
}

describe.each(LANGUAGES)("in %s", (language) => {
  test("every rule is a whole sentence, whatever holds it", () => {
    speak(language);
    const sentences = CONTEXTS.flatMap((context) => rules.map((rule) => describeRule(rule, context)));
    expect(sentences.filter((text) => UNFINISHED.test(text) || !/^\p{Lu}.*\.$/u.test(text))).toEqual([]);
  });

  test("every condition says what it does", () => {
    speak(language);
    const texts = Object.keys(CONFIG.EMBATE.conditions).map(describeCondition);
    expect(texts.filter((text) => !text || UNFINISHED.test(text))).toEqual([]);
  });
});

test("a house rule speaks of one fighter throughout", () => {
  speak("en");
  expect(describeRule({ on: "hurt", do: "apply", who: "self", condition: "hasted" }, "house")).toBe(
    "When a fighter is hit, that fighter is Hasted until removed or until a rest.",
  );
});

test.each([
  ["en", "DMG / 2"],
  ["pt-BR", "DANO / 2"],
  ["ru", "УРОН / 2"],
])("in %s a formula has the reader's word for the damage, whoever wrote it", (language, shown) => {
  speak(language);
  for (const formula of ["DMG / 2", "dano / 2", "УРОН / 2"])
    expect(describeRule({ on: "hit", do: "heal", who: "self", formula }, "used")).toContain(shown);
});

test("in Russian a trigger is a clause, so the comma after it is right", () => {
  speak("ru");
  const triggered = rules.filter((rule) => Object.hasOwn(Object(rule), "on"));
  expect(triggered.map((rule) => describeRule(rule, "used")).filter((text) => !text.startsWith("Когда "))).toEqual([]);
});
