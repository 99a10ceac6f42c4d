// The proposed characters in the preview, with the narrator's corrections.
import { checkEntry } from "../../text/statblock/check.ts";
import type { Entry } from "../../text/statblock/entry.ts";

export interface Row {
  entry: Entry;
  /** Tells its fields from those of every other row, also of an earlier text. */
  key: number;
  skipped?: boolean;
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
  #lastKey = 0;

  replace(entries: Entry[]): void {
    const [earlier, counts] = [this.#known, new Map<string, number>()];
    this.#known = new Map();
    this.rows = entries.flatMap((entry) => {
      const content = moved(entry, -entry.line);
      counts.set(content, (counts.get(content) ?? 0) + 1);
      const id = `${counts.get(content)}${content}`;
      const kept = earlier.get(id);
      if (kept) kept.entry = JSON.parse(moved(kept.entry, entry.line - kept.entry.line));
      const row = kept === undefined ? { entry, key: ++this.#lastKey } : kept;
      this.#known.set(id, row);
      return row ?? [];
    });
  }

  remove(created: Set<Row>): void {
    for (const [id, row] of this.#known) if (row && created.has(row)) this.#known.set(id, null);
    this.rows = this.rows.filter((row) => !created.has(row));
  }
}
