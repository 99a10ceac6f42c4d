import { type Field, isField, keyOf, meaningOfKey } from "./vocabulary.ts";

export interface Token {
  /** `undefined` for a word that labels no number. */
  kind: Field | "number" | undefined;
  start: number;
  end: number;
}

// A number takes in all that could change its worth ("-1", "2,5", "1d6+2", "3 or 4"), to be judged as a whole.
const SIGN = String.raw`(?:(?<!\p{L}{2}|\p{N})[-−–]|\+)?(?:(?<!\S)[.,])?`;
const JOINT = String.raw`[-–.,'dдкxe×~]| ?(?:[/+]|->) ?| (?:of|de|из|or|ou|или|to) `;
const TOKEN = new RegExp(
  String.raw`([\p{L}\p{M}]+)|${SIGN}\p{N}+(?:(?:${JOINT})\p{N}+){0,9}(?:[%?]|k(?!\p{L}))?`,
  "giu",
);
const LONGEST_LABEL = 4;

/** The words, labels and numbers of a line. A label may be several words long, as "pontos de vida" is. */
export function tokenize(text: string): Token[] {
  const pieces: { key: string | undefined; start: number; end: number }[] = [];
  // `matchAll` would copy the pattern for every line, which takes longer than reading a short one.
  for (let found; (found = TOKEN.exec(text));)
    pieces.push({ key: found[1] && keyOf(found[1]), start: found.index, end: TOKEN.lastIndex });
  // "for 3" is Força only beside another Portuguese abbreviation.
  const isEnglish = !/\b(?:hab|des|vig|mir)\b|\bfor ?[:=]/i.test(text);
  const tokens: Token[] = [];
  pieces.forEach(({ key, start, end }, index) => {
    const previous = tokens.at(-1);
    if (previous && start < previous.end) return;
    const token: Token = { kind: key === undefined ? "number" : undefined, start, end };
    let phrase = "";
    for (const piece of pieces.slice(index, index + LONGEST_LABEL)) {
      if (!piece.key) break;
      phrase += piece.key;
      const meaning = meaningOfKey(phrase);
      if (isField(meaning) && !(isEnglish && text.slice(start, piece.end) === "for"))
        Object.assign(token, { kind: meaning, end: piece.end });
    }
    // "Ловкость (H)" is one label.
    const restates = token.kind !== "number" && token.kind && token.kind === previous?.kind;
    if (restates && /^ ?[(/[–—-] ?$/.test(text.slice(previous.end, start))) previous.end = token.end;
    else tokens.push(token);
  });
  return tokens;
}
