// The proposed characters in the preview, with the narrator's corrections.
import { checkEntry } from "../../text/statblock/check.ts";
import type { Entry } from "../../text/statblock/entry.ts";
import { correct } from "./preview.ts";

export interface Row {
  entry: Entry;
  /** Tells its fields from those of every other row, also of an earlier text. */
  key: number;
  skipped?: boolean;
  /** What was typed, by field, to be typed again when the same file is read in another encoding. */
  corrections: Map<string, Pick<HTMLInputElement, "value" | "checked">>;
}

export function isReady({ entry, skipped }: Row): boolean {
  return !skipped && checkEntry(entry).faults.length === 0;
}

export function needsLook(row: Row): boolean {
  return !row.skipped && (row.entry.doubts.length > 0 || !isReady(row));
}

/** As JSON, with every line number moved. */
function moved(entry: Entry, by: number): string {
  return JSON.stringify(entry, (key, value) => (key === "line" || key === "lastLine" ? value + by : value));
}

export class RowList {
  rows: Row[] = [];
  /** Rows by what was read, so that corrections outlast a change elsewhere in the text. Null once created. */
  #known = new Map<string, Row | null>();
  /** The same by their place in the text, which another encoding leaves as it is. */
  readonly #placed = new Map<string, Row | null>();
  #lastKey = 0;

  /** A new row, with the corrections of the one that it replaces. Null if that one was created. */
  #rowFor(entry: Entry, replaced: Row | null | undefined): Row | null {
    if (replaced === null) return null;
    const row: Row = { entry, key: ++this.#lastKey, corrections: new Map() };
    const hasSameItems = replaced?.entry.items.length === entry.items.length;
    for (const [field, input] of replaced?.corrections ?? [])
      if (hasSameItems || !field.includes(".")) correct(row, field.split("."), input);
    return row;
  }

  replace(entries: Entry[], isNewText: boolean): void {
    if (isNewText) this.#placed.clear();
    const [earlier, counts] = [this.#known, new Map<string, number>()];
    const numbered = (text: string): string => `${counts.set(text, (counts.get(text) ?? 0) + 1).get(text)}${text}`;
    this.#known = new Map();
    this.rows = entries.flatMap((entry) => {
      const content = moved(entry, -entry.line);
      const [id, place] = [numbered(content), numbered(`@${entry.line}`)];
      const kept = earlier.get(id);
      if (kept) kept.entry = JSON.parse(moved(kept.entry, entry.line - kept.entry.line));
      const row = kept === undefined ? this.#rowFor(entry, this.#placed.get(place)) : kept;
      this.#placed.set(place, row);
      this.#known.set(id, row);
      return row ?? [];
    });
  }

  remove(created: Set<Row>): void {
    for (const rows of [this.#known, this.#placed])
      for (const [id, row] of rows) if (row && created.has(row)) rows.set(id, null);
    this.rows = this.rows.filter((row) => !created.has(row));
  }
}
