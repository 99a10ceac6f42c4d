import { checkEntry, type Statblock } from "./check.ts";
import { turnColumns } from "./columns.ts";
import { decode, isEncoding } from "./decode.ts";
import { type Entry, readEntry } from "./entry.ts";
import { findHeader, type Header } from "./header.ts";
import { asNote, type Line, splitLines, unwrap } from "./lines.ts";
import { emptyPart, type Part, partsOf } from "./parts.ts";
import { MAX_BYTES, MAX_STATBLOCKS, type Problem, problem } from "./problem.ts";
import { applyCodes } from "./sheet-code.ts";
import { findSheets } from "./sheets.ts";
import { joinStacked } from "./spelling.ts";
import { partsOfTable } from "./table.ts";

type Refused = { ok: false; problem: Problem };
export type Proposal = { ok: true; entries: Entry[] } | Refused;
export type Reading = { ok: true; statblocks: Statblock[] } | Refused;

interface Table {
  header: Header;
  line: Line;
  index: number;
}

/** A sheet may have a table, and a line that only looks like a header. */
const MOST_TABLES = 2 * MAX_STATBLOCKS;

function refused(...args: Parameters<typeof problem>): Refused {
  return { ok: false, problem: problem(...args) };
}

/** Every character in pasted text or a file's bytes, sound or not, for a person to correct. */
export function proposeStatblocks(input: string | Uint8Array, encoding?: string): Proposal {
  const pasted = typeof input === "string";
  if (input.length > MAX_BYTES || (pasted && new TextEncoder().encode(input).length > MAX_BYTES))
    return refused("tooLarge", 1);
  if (encoding && !isEncoding(encoding)) return refused("encoding", 1, { encoding });
  const text = pasted ? input : decode(input, encoding);
  if (text === undefined) return refused("notText", 1);
  const lines = turnColumns(joinStacked(applyCodes(splitLines(text))));
  const tables = findTables(lines);
  const extraTable = tables[MOST_TABLES];
  if (extraTable) return refused("tooMany", extraTable.line.number, { limit: MAX_STATBLOCKS });
  const parts = partsOfLines(lines, tables);
  const sheets = findSheets(parts);
  const extra = sheets[MAX_STATBLOCKS];
  if (extra) return refused("tooMany", parts[extra.at]?.line.number ?? 1, { limit: MAX_STATBLOCKS });
  const entries = sheets.map((sheet, index) =>
    readEntry(sheet, parts, index ? sheet.start : 0, sheets[index + 1]?.start ?? parts.length),
  );
  return entries.length > 0 ? { ok: true, entries } : refused("nothing", 1);
}

/** With nobody to correct it: every statblock, or the first problem and none. */
export function readStatblocks(input: string | Uint8Array, encoding?: string): Reading {
  const proposal = proposeStatblocks(input, encoding);
  if (!proposal.ok) return proposal;
  const statblocks: Statblock[] = [];
  for (const entry of proposal.entries) {
    const { statblock, faults } = checkEntry(entry);
    // A garbled name is the likely cause of whatever else is wrong.
    const [first] = [...faults.filter(({ code }) => code === "damaged"), ...entry.doubts, ...faults];
    if (first) return refused(first.code, first.line, first.values);
    statblocks.push(statblock);
  }
  return { ok: true, statblocks };
}

/** Stops one past the most that are allowed. */
function findTables(lines: Line[]): Table[] {
  const tables: Table[] = [];
  for (const [index, line] of lines.entries()) {
    const header = line.known ? undefined : findHeader(line.text);
    if (header) tables.push({ header, line, index });
    if (tables.length > MOST_TABLES) break;
  }
  return tables;
}

function partsOfLines(lines: Line[], tables: Table[]): Part[] {
  const rows = tables.flatMap(({ header, line, index }, position) => {
    const parts = partsOfTable(header, line.number, lines.slice(index + 1, tables[position + 1]?.index));
    // With no rows it was only a line that names the attributes.
    return parts.some(({ isCell }) => isCell)
      ? parts
      : [
          { ...emptyPart(line), text: line.text, note: asNote(line.text), meaning: "note" as const, value: line.text },
          ...parts,
        ];
  });
  return [...unwrap(lines.slice(0, tables[0]?.index)).flatMap(partsOf), ...rows];
}
