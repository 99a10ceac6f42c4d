import { ATTRIBUTE_ALIASES, ATTRIBUTE_NAMES, fold } from "../core/attribute-names.ts";
import { ATTRIBUTES, isOneOf, type Attribute } from "../core/vocabulary.ts";
import { FORMULA_LIMITS, FormulaError, FUNCTIONS, type DiceGroup } from "./syntax.ts";

interface Span {
  at: number;
  text: string;
}

export type Token = Span & { symbol?: string; number?: number; attribute?: Attribute; dice?: DiceGroup };

/** An x means times, in either alphabet, unless it is inside a word. */
const TOKEN = new RegExp(
  [
    String.raw`(?<count>\d*)[dкд](?:(?<faces>\d+)|(?<=\d.)(?![^\P{L}xхk]))(?:k(?<which>[hl])(?<kept>\d*))?`,
    String.raw`(?<digits>\d+(?:\.\d+)?)`,
    String.raw`@?(?<word>max|dex(?:terity)?|[^\P{L}xх](?:[^\P{L}xх]|\p{M}|[xх](?=\p{L}{2}))*)`,
    String.raw`\S`,
  ].join("|"),
  "giu",
);
const BARE_DIE = 6;
const TYPED_SYMBOLS: Record<string, string> = {
  x: "*",
  х: "*",
  "×": "*",
  "·": "*",
  "÷": "/",
  "−": "-",
  "–": "-",
  "—": "-",
  ";": ",",
};

function readDice({ count, faces, which, kept }: Record<string, string | undefined>, span: Span): DiceGroup {
  const dice: DiceGroup = { count: Number(count || 1), faces: Number(faces ?? BARE_DIE) };
  if (which) dice.keep = { which: fold(which) === "h" ? "highest" : "lowest", count: Number(kept || 1) };
  const keptCount = dice.keep?.count ?? dice.count;
  if (dice.faces > FORMULA_LIMITS.faces) throw new FormulaError("tooManyFaces", span);
  if (dice.faces < 1 || keptCount < 1 || keptCount > dice.count) throw new FormulaError("badDice", span);
  return dice;
}

function readWord(word: string, span: Span): Token {
  const attribute = ATTRIBUTES.find((letter) =>
    [...ATTRIBUTE_NAMES[letter], ...ATTRIBUTE_ALIASES[letter]].includes(word),
  );
  if (attribute) return { ...span, attribute };
  if (isOneOf(FUNCTIONS, word)) return { ...span, symbol: word };
  throw new FormulaError("unknownName", span);
}

export function tokenize(formula: string): Token[] {
  return [...formula.matchAll(TOKEN)].map(({ 0: text, index, groups = {} }): Token => {
    const span = { at: index + 1, text };
    if (groups.count !== undefined) return { ...span, dice: readDice(groups, span) };
    if (groups.word) return readWord(fold(groups.word), span);
    if (!groups.digits) return { ...span, symbol: TYPED_SYMBOLS[text.toLowerCase()] ?? text };
    if (text.includes(".")) throw new FormulaError("fraction", span);
    if (!Number.isSafeInteger(Number(text))) throw new FormulaError("tooLarge", span);
    return { ...span, number: Number(text) };
  });
}
