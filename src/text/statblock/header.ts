import Papa from "papaparse";
import { ATTRIBUTES } from "../../rules/core/vocabulary.ts";
import { countAttributes, ENOUGH_ATTRIBUTES, scanFigures } from "./figures.ts";
import { stripMarkup } from "./lines.ts";
import { respell } from "./spelling.ts";
import { distanceOf, type Meaning, meaningOf } from "./vocabulary.ts";

export interface Header {
  separator: string;
  /** Markdown has no quoting, and its cells hold markup. */
  markdown: boolean;
  labels: string[];
  columns: (Meaning | undefined)[];
}

const USUAL_SEPARATORS = /[\t;,|]/g;
const OTHER_SEPARATORS = /[^\p{L}\p{N} "*_()[\]]/gu;
const MOST_SEPARATORS = 8;

/** Recognises a table's header by its attribute columns, under whichever separator shows the most of them. */
export function findHeader(text: string): Header | undefined {
  if (text.length < 5) return undefined;
  const { figures, loose } = scanFigures(respell(text).replace(/[*_]/g, ""));
  if (figures.length > 1 || countAttributes(loose.map(({ kind }) => ({ field: kind }))) < ENOUGH_ATTRIBUTES)
    return undefined;
  const symbols = new Set([...(text.match(USUAL_SEPARATORS) ?? []), ...(text.match(OTHER_SEPARATORS) ?? [])]);
  let best: Header | undefined;
  let most = ENOUGH_ATTRIBUTES - 1;
  for (const separator of [...[...symbols].slice(0, MOST_SEPARATORS), " "]) {
    const markdown = separator === "|" && /^[\s>]*\|| \| /.test(text);
    const cells = separator === " " ? splitAtSpaces(joinLabels(text)) : parseRows(text, separator, markdown).data[0];
    const labels = (cells ?? []).map(stripMarkup);
    const columns = meaningsOfColumns(labels);
    const found = countAttributes(columns.map((field) => ({ field })));
    // Spaces split any sentence, so they need more evidence.
    if (found <= most || (separator === " " && found < ATTRIBUTES.length)) continue;
    best = { separator, markdown, labels, columns };
    most = found;
  }
  return best;
}

export function parseRows(text: string, separator: string, markdown: boolean): Rows {
  if (!markdown && separator !== " ") {
    // The parser sees a quote only at the very start of a cell.
    const tight = text.replaceAll(`${separator} "`, `${separator}"`);
    return Papa.parse<string[]>(tight, { delimiter: separator, newline: "\n" });
  }
  return { data: text.split("\n").map(markdown ? splitAtBars : splitAtSpaces), errors: [] };
}

type Rows = Pick<Papa.ParseResult<string[]>, "data" | "errors">;

function splitAtBars(row: string): string[] {
  const inner = row.trim().replace(/^[> ]*\||\|$/g, "");
  return inner.split(/(?<!\\)\|/).map(stripMarkup);
}

function splitAtSpaces(row: string): string[] {
  // A modifier in brackets belongs to the number before it.
  const bare = stripMarkup(row).replace(/(?<=\d) ?\([-+−–]?\d+\)/g, "");
  return Array.from(bare.matchAll(/"([^"]*)"|\S+/g), ([cell, quoted]) => quoted ?? cell);
}

/** Makes one cell of "Hit points". */
function joinLabels(text: string): string {
  const labels = scanFigures(text).loose;
  const parts = labels.map(({ start, end }, index) => {
    return text.slice(labels[index - 1]?.end ?? 0, start) + text.slice(start, end).replaceAll(" ", "");
  });
  return parts.join("") + text.slice(labels.at(-1)?.end);
}

/** A label may come with a gloss, as in "Ловкость (H)" or "HP (at full health)". */
export function meaningOfCell(cell: string): Meaning | undefined {
  return meaningOf(cell) ?? meaningOf(cell.split(/[(/[]/, 1)[0] ?? "");
}

function meaningsOfColumns(labels: string[]): Header["columns"] {
  const meanings = labels.map(meaningOfCell);
  const distances = labels.map(distanceOf);
  const nearest = new Map<Meaning | undefined, number>();
  for (const [index, distance] of distances.entries())
    nearest.set(meanings[index], Math.min(distance, nearest.get(meanings[index]) ?? distance));
  return meanings.map((meaning, index) => (nearest.get(meaning) === distances[index] ? meaning : undefined));
}
