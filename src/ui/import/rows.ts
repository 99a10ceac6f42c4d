// The proposed characters in the preview, with the narrator's corrections.
import { checkEntry } from "../../text/statblock/check.ts";
import { type Entry, SLOTS } from "../../text/statblock/entry.ts";
import { correct, hasBadData } from "./preview.ts";

export interface Row {
  entry: Entry;
  /** Tells its fields from those of every other row, also of an earlier text. */
  key: number;
  /** The entry as it was read, wherever it stands in the text. */
  read: string;
  skipped?: boolean;
  /** Worked out once between corrections. */
  hasBadData?: boolean | undefined;
  /** What was typed, by field, to be typed again when its text is read anew. */
  corrections: Map<string, Pick<HTMLInputElement, "value" | "checked">>;
}

export function isReady(row: Row): boolean {
  return !row.skipped && checkEntry(row.entry).faults.length === 0 && !hasBadData(row);
}

export function needsLook(row: Row): boolean {
  return !row.skipped && (row.entry.doubts.length > 0 || !isReady(row));
}

/** As JSON, with every line number moved. */
function moved(entry: Entry, by: number): string {
  return JSON.stringify(entry, (key, value) => (key === "line" || key === "lastLine" ? value + by : value));
}

/** Without what a line that is still being typed below it becomes: a note, or a guess at an item. */
function identityOf({ values, items }: Entry): string {
  const listed = items.filter(({ guessed }) => !guessed).map(({ name, formula }) => [name, formula]);
  return JSON.stringify([SLOTS.map((slot) => values[slot]?.text), listed]);
}

export class RowList {
  rows: Row[] = [];
  /** Rows by identity, of earlier texts too, so that corrections outlast a change elsewhere. Null once created. */
  readonly #known = new Map<string, Row | null>();
  /** The same by their place in the text, which another encoding leaves as it is. */
  readonly #placed = new Map<string, Row | null>();
  #lastKey = 0;

  /** A new row, with the corrections of the one that it replaces. Null if that one was created. */
  #rowFor(entry: Entry, replaced: Row | null | undefined): Row | null {
    if (replaced === null) return null;
    const row: Row = { entry, key: ++this.#lastKey, read: moved(entry, -entry.line), corrections: new Map() };
    const hasSameItems = replaced?.entry.items.length === entry.items.length;
    for (const [field, input] of replaced?.corrections ?? [])
      if (hasSameItems || !field.includes(".")) correct(row, field.split("."), input);
    return row;
  }

  replace(entries: Entry[], isNewText: boolean): void {
    if (isNewText) this.#placed.clear();
    if (entries.length === 0) this.#known.clear();
    const counts = new Map<string, number>();
    const numbered = (text: string): string => `${counts.set(text, (counts.get(text) ?? 0) + 1).get(text)}${text}`;
    this.rows = entries.flatMap((entry) => {
      const [id, place] = [numbered(identityOf(entry)), numbered(`@${entry.line}`)];
      const known = this.#known.get(id);
      const kept = known?.read === moved(entry, -entry.line) && known;
      if (kept) kept.entry = JSON.parse(moved(kept.entry, entry.line - kept.entry.line));
      // In another encoding, the row that was in its place has the latest corrections.
      const replaced = this.#placed.has(place) ? this.#placed.get(place) : known;
      const row = kept && kept === replaced ? kept : this.#rowFor(entry, replaced);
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
