import type { Known } from "./sheet-code.ts";

export interface Line {
  /** Counted from 1, as the writer's editor shows it. */
  number: number;
  text: string;
  /** Set where a copied sheet's code vouches for the line. */
  known?: Known;
}

const BBCODE_ROW = /\[tr\](?:(?!\[\/?tr\])[^])*\[\/tr\]/gi;
// Only real tags: "[Bandit]" is a name.
const BBCODE_TAG =
  /\[\/?(?:[biusp*]|h[1-6r]|t[rdh]|table|list|[uo]l|li|size|colou?r|font|center|left|right|justify|align|indent|quote|code|spoiler|hide|url|img|su[bp])(?:=[^[\]]*)?\]/gi;
const LIST_MARK = /^(?:(?:[>•·◦▪●○■□◆◇►▶▸➤➢→»✦✧★☆]|[-–—+*](?= )|-(?=\p{L})|\d{1,4}[.)](?= |\p{L})) *){1,4}/u;
/** Most lines and cells have nothing to strip. */
export const PLAIN = /^(?:\p{L}[\p{L}\d ,:;.]*|\d*)$/u;
const EMPHASIS = /(?<![\\*])\*+|`|(?<![\p{L}\d_\\])_+|(?<![_\\])_+(?![\p{L}\d_])/gu;

/**
 * Splits text into lines, with composed accents, plain spaces and digits, no invisible codes, and each
 * BBCode table row as a Markdown one.
 */
export function splitLines(text: string): Line[] {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\p{Cc}\[[\d;]{0,20}m|[^\P{Cc}\s]/gu, "")
    .replace(/[０-９：Ａ-Ｚａ-ｚ\u{1d400}-\u{1d7ff}]/gu, (fancy) => fancy.normalize("NFKC"))
    .replace(/[^\S\n\t]|&nbsp;/g, " ")
    .replace(BBCODE_ROW, asMarkdownRow)
    .replace(/\[(?:spoiler|hide)="?([^[\]"\n\r]+)"?\]/gi, "\r[h3]$1\r")
    .replace(/(?<=\S)(?=\[\*\])/g, "\r")
    .split("\n")
    .flatMap((line, index) =>
      line.includes("\r")
        ? line.split("\r").map((part) => ({ number: index + 1, text: part }))
        : { number: index + 1, text: line },
    );
}

/** A carriage return sets the row apart, and its line breaks move behind it, so that no line number shifts. */
function asMarkdownRow(row: string): string {
  const cells = row.replace(/\n/g, "").replace(/\[\/t[dh]\]/gi, "|");
  return `\r|${stripMarkup(cells)}\r${row.replace(/[^\n]/g, "")}`;
}

/** Text without its BBCode and Markdown. */
export function stripMarkup(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  return text
    .replace(BBCODE_TAG, "")
    .trim()
    .replace(/^```\w*$/, "")
    .replace(/\[([^[\]]+)\]\([^()[\s]+\)/g, "$1")
    .replace(LIST_MARK, "")
    .replace(/^#+(?!\d) */, "")
    .replace(/(?<=\d)\*(?=\d)/g, "×")
    .replace(EMPHASIS, "")
    .replace(/^\d{1,2}[.)] ?(?=\p{L})/u, "")
    .replace(/\\([^\p{L}\d\s])/gu, "$1")
    .trim();
}

/** A line as it goes to the notes, where a link's address is worth keeping. */
export function asNote(text: string): string {
  if (!text.includes("[")) return stripMarkup(text);
  const linked = text.replace(/\[url=([^[\]]*)\]/gi, "($1) ").replace(/\[([^[\]]+)\](\([^()[\s]+\))/g, "$1 $2");
  return stripMarkup(linked);
}

/** The markup and ornaments before a line's first word. Headings of one rank share it. */
export function styleOf(text: string): string {
  if (/^\p{L}(?!\p{Lu})/u.test(text)) return "";
  const opening = /^(?:\[[a-z]{1,7}\d?(?:=[^[\]]*)?\](?=.)|[^\p{L}\d]){0,20}/u.exec(text)?.[0] ?? "";
  const capitals = isCapitals(stripMarkup(text.slice(0, 200))) ? "A" : "";
  return capitals + opening.replace(/\s|=[^[\]]*(?=\])/g, "").replace(/\p{Extended_Pictographic}+/gu, "☺");
}

function isCapitals(text: string): boolean {
  return /^\p{Lu}{3}[\p{Lu} ]*:?$/u.test(text);
}

export function isHeading(text: string): boolean {
  return (
    isCapitals(text.trim()) || /^[\s>]*(?:#|\*\*|__|==|~|\p{So}|[[【《〔](?![/*]|i\]|list|quote|code))/iu.test(text)
  );
}

export function isListed(text: string): boolean {
  return /^\s*(?:[-–—+*•·◦▪] |[-•]\p{L}|\[\*\]|\[li\]|\d{1,2}[.)] )/iu.test(text);
}

export function isItalic(text: string): boolean {
  return /^[\s>]*(?:[*_][^*_\s]|\[i\])/i.test(text);
}

const HAS = / (?:has|tem|possui|имеет)(?: |$)/;
const CONTINUES = /^ *(?:(?![\p{L} ]{1,20}:)\p{Ll}|\d+ |HP|PV|ОЗ)/u;

/** Joins the lines of a sentence that an editor has wrapped, perhaps in the middle of "3 de força". */
export function unwrap(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let unfinished: Line | undefined;
  for (const line of lines) {
    const { text, known } = line;
    const starts = HAS.test(text) && !known;
    if (unfinished && !starts && !known && CONTINUES.test(text)) unfinished.text += ` ${text.trim()}`;
    else {
      joined.push({ ...line, text: text.trimEnd() });
      unfinished = starts ? joined.at(-1) : undefined;
    }
    if (/[.!?]$/.test(text.trimEnd())) unfinished = undefined;
  }
  return joined;
}
