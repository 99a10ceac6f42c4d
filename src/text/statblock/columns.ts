// Turns a table with one character to a column into one with a character to a row.
import { countAttributes, ENOUGH_ATTRIBUTES } from "./figures.ts";
import { meaningOfCell, parseRows } from "./header.ts";
import type { Line } from "./lines.ts";
import { isField } from "./vocabulary.ts";

const MOST_ROWS = 60;
const TOTAL = /^(?:total|final|итог|итого|всего)$/i;

function separatorOf({ text, known }: Line): string | undefined {
  return known || !/[|\t;,]/.test(text)
    ? undefined
    : ["|", "\t", ";", ","].find((symbol) => text.split(symbol, 3).length === 3);
}

function turn(block: Line[], separator: string): Line[] {
  const [first] = block;
  if (!first || block.length <= ENOUGH_ATTRIBUTES || block.length > MOST_ROWS) return block;
  const rows = block
    .map(({ text }) => parseRows(text, separator, separator === "|").data[0] ?? [])
    .filter((row) => /[\p{L}\d]/u.test(row.join("")));
  const [head = [], ...body] = rows;
  const figures = body.filter(
    ([label = "", ...cells]) => isField(meaningOfCell(label)) && cells.every((cell) => /^[\d\s/+-]*$/.test(cell)),
  );
  const isEven = rows.every((row) => row.length === head.length) && head.length > 2;
  if (!isEven || countAttributes(figures.map(([label = ""]) => ({ field: meaningOfCell(label) }))) < ENOUGH_ATTRIBUTES)
    return block;
  // Columns of "Base", "Bonus" and "Total" are one character's sum.
  const total = head.findIndex((cell) => TOTAL.test(cell.trim()));
  if (total > 0)
    return body.map((row) => {
      const terms = row.flatMap((cell, column) => (column > 0 && column !== total ? `${head[column]} ${cell}` : []));
      return { number: first.number, text: `${row[0]}: ${row[total]} (${terms.join(", ")})` };
    });
  if (head.slice(1).some((cell) => meaningOfCell(cell) === "stats" || !/\p{L}/u.test(cell))) return block;
  return head.map((_, column) => {
    const cells = rows.map((row, index) =>
      column + index === 0 ? "Name" : (row[column] ?? "").replaceAll("|", "\\|"),
    );
    return { number: first.number, text: `| ${cells.join(" | ")} |` };
  });
}

export function turnColumns(lines: Line[]): Line[] {
  const blocks: { separator: string | undefined; lines: Line[] }[] = [];
  for (const line of lines) {
    const [separator, last] = [separatorOf(line), blocks.at(-1)];
    if (last && last.separator === separator) last.lines.push(line);
    else blocks.push({ separator, lines: [line] });
  }
  return blocks.flatMap(({ separator, lines }) => (separator ? turn(lines, separator) : lines));
}
