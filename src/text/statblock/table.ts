import { scanFigures } from "./figures.ts";
import { type Header, parseRows } from "./header.ts";
import type { Line } from "./lines.ts";
import { emptyPart, type Part, partsOf } from "./parts.ts";
import { type Problem, problem } from "./problem.ts";
import { isField } from "./vocabulary.ts";

const NUMERIC = /^[-+]?\d[\d\s.,/]*$/;
const TOTALS = /^(?:(?:grand |sub)?totals?|totais|total geral|soma|sum|итого|всего):?$/i;

interface Layout extends Header {
  /** -1 where no column is headed as the name. */
  nameColumn: number;
  figureColumns: number[];
  problem: Problem | undefined;
}

/** Reads the lines under a header. Those that are not rows (a subtitle, a footnote, more statblocks) are prose. */
export function partsOfTable(header: Header, headerLine: number, lines: Line[]): Part[] {
  const { separator, markdown } = header;
  const layout = layOut(header, headerLine);
  const { data, errors } = parseRows(lines.map(({ text }) => text).join("\n"), separator, markdown);
  const broken = errors[0]?.row ?? Infinity;
  let index = 0;
  const parts = data.slice(0, broken).flatMap((row) => {
    const line = lines[index];
    if (!line) return [];
    // A quoted cell may run over several lines.
    index += row.join("").split("\n").length;
    const cells = separator === " " ? joinName(row, line.text, layout) : row.map(cleanCell);
    return !line.known && isRow(cells, line.text, layout) ? partsOfRow(cells, line, layout) : partsOf(line);
  });
  // An open quote has swallowed the rest, so each of those lines is read by itself.
  const rest = lines.slice(errors.length > 0 ? index : lines.length).flatMap((line) => {
    const row = parseRows(line.text, separator, markdown);
    const cells = (row.errors.length > 0 ? line.text.replaceAll('"', "").split(separator) : (row.data[0] ?? [])).map(
      cleanCell,
    );
    const own = { ...layout, problem: line === lines[index] ? problem("quotes", line.number) : layout.problem };
    return line === lines[index] || isRow(cells, line.text, layout) ? partsOfRow(cells, line, own) : partsOf(line);
  });
  return [...parts, ...rest];
}

function layOut(header: Header, line: number): Layout {
  const { columns } = header;
  const isSingle = (meaning: Header["columns"][number]): boolean => isField(meaning) || meaning === "name";
  const firsts = new Map(columns.map((meaning, index) => [meaning, index] as const).reverse());
  const second = columns.findIndex(
    (meaning, index) => isSingle(meaning) && !/mana|level/i.test(meaning ?? "") && firsts.get(meaning) !== index,
  );
  return {
    ...header,
    nameColumn: firsts.get("name") ?? firsts.get("kind") ?? -1,
    figureColumns: [...firsts]
      .flatMap(([meaning, index]) => (isField(meaning) && !/mana|level/i.test(meaning) ? [index] : []))
      .sort((a, b) => a - b),
    problem:
      second < 0
        ? undefined
        : problem("twoColumns", line, { first: (firsts.get(columns[second]) ?? 0) + 1, second: second + 1 }),
  };
}

/** Spreadsheets guard text with an apostrophe or a formula: '3, ="3". */
function cleanCell(cell: string): string {
  return cell.trim().replace(/^="(.*)"$|^'(\d+)$/, "$1$2");
}

/** Where spaces separate the cells, wide gaps mark the columns, or else the name takes the words left over. */
function joinName(words: string[], text: string, { columns, nameColumn }: Layout): string[] {
  const aligned = text.trim().split(/\s{2,}/);
  const surplus = words.length - columns.length;
  if (surplus <= 0 || nameColumn < 0) return words;
  if (aligned.length === columns.length) return aligned;
  const name = words.slice(nameColumn, nameColumn + surplus + 1);
  if (name.some((word) => NUMERIC.test(word))) return words;
  return [...words.slice(0, nameColumn), name.join(" "), ...words.slice(nameColumn + surplus + 1)];
}

function isRow(cells: string[], text: string, { figureColumns, separator }: Layout): boolean {
  const values = figureColumns.map((column) => cells[column] ?? "");
  const numbers = values.filter((value) => NUMERIC.test(value)).length;
  if (numbers === values.length) return true;
  const filled = separator !== " " && values.every((value) => /[\p{L}\d]/u.test(value));
  if (!filled && numbers < (separator === " " ? 2 : 1)) return false;
  return scanFigures(text).figures.length < (separator === " " ? 2 : 5);
}

function partsOfRow(cells: string[], line: Line, layout: Layout): Part[] {
  const { columns, labels, nameColumn, figureColumns } = layout;
  const unlabelled = cells.slice(0, figureColumns[0]).filter((cell, column) => /\p{L}/u.test(cell) && !columns[column]);
  const [name, rival] = nameColumn < 0 ? unlabelled : [cells[nameColumn] ?? ""];
  const cell: Part = { ...emptyPart(line), isCell: true };
  if (TOTALS.test(name || (unlabelled[0] ?? "")))
    return [{ ...cell, meaning: "note", text: line.text, note: line.text, value: line.text }];
  // With a cell too many or too few, any figure may have slipped into its neighbour's column.
  const hasSlipped =
    cells.length <= Math.max(nameColumn, ...figureColumns) || cells.slice(columns.length).some(Boolean);
  const row: Part = { ...cell, text: line.text, problem: layout.problem };
  if (hasSlipped) row.problem ??= problem("cellCount", line.number, { found: cells.length, expected: columns.length });
  if (name && rival) row.problem ??= problem("twoNames", line.number, { first: name, second: rival });
  if (name !== undefined) Object.assign(row, { meaning: "name", value: name.replace(/\s+/g, " ") });
  const others = cells.flatMap((value, column): Part[] => {
    const [meaning, label = ""] = [columns[column], labels[column]];
    if (/^[-–—]?$/.test(value) || (nameColumn < 0 ? value === name : column === nameColumn)) return [];
    if (isField(meaning)) {
      row.figures.push({ field: meaning, label, value: value.replace(/ \([^()]*\)$/, ""), start: 0, end: 0 });
      return [];
    }
    const note = label ? `${label}: ${value}` : value;
    return [
      {
        ...cell,
        figures: [],
        text: note,
        note,
        label,
        value,
        meaning: meaning === "kind" || meaning === "name" ? "note" : (meaning ?? "note"),
      },
    ];
  });
  return [row, ...others];
}
