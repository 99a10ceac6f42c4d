// Reads one character's parts as a proposal: every figure as it was written, with what is doubtful about it.
import { ATTRIBUTES, isOneOf } from "../../rules/core/vocabulary.ts";
import { type Figure, isAttribute } from "./figures.ts";
import { isBlank, isSection } from "./find-name.ts";
import { describeFurther, emptyItem, type ItemDraft, NOTHING, readItem, splitList } from "./items.ts";
import { isHeading, isListed, styleOf } from "./lines.ts";
import type { Part } from "./parts.ts";
import { type Problem, problem } from "./problem.ts";
import type { ActorExtras } from "./sheet-code.ts";
import type { Sheet } from "./sheets.ts";
import {
  COUNTS,
  distanceOf,
  type Field,
  isCompanion,
  isDescriptive,
  isField,
  isFiller,
  isTitle,
  ITEM_TYPES,
  type ItemType,
  keyOf,
  likelySection,
  wordsOf,
} from "./vocabulary.ts";

export const SLOTS = ["name", ...ATTRIBUTES, "hp", "mana", "level"] as const;
export type Slot = (typeof SLOTS)[number];

interface Value {
  text: string;
  line: number;
  label?: string;
  guessed?: boolean | undefined;
}

export interface Entry {
  /** Where it starts and ends in the input. */
  line: number;
  lastLine: number;
  values: Partial<Record<Slot, Value>>;
  /** What a person has to settle. Correcting the `slot` does. */
  doubts: (Problem & { slot?: Slot })[];
  items: ItemDraft[];
  notes: string[];
  extras?: ActorExtras;
}

const [MOST_ITEMS, MOST_DOUBTS] = [300, 20];
const AMOUNT = /^\d{1,4}(?: ?\/ ?\d{1,4}| (?:of|de|из) \d{1,4})?$/i;
const LEVEL = /^0{0,2}[1-9]\d{0,2}$/;

function slotOf(field: Field): Slot {
  if (field === "currentHp" || field === "maxHp") return "hp";
  return field === "currentMana" || field === "maxMana" ? "mana" : field;
}

function indentOf({ line }: Part): number {
  return line.text.search(/\S/);
}

/** A table's row: its first cell is the name. */
function asOneItem(row: string): string {
  const [name, ...cells] = row
    .split("|")
    .map((cell) => cell.trim())
    .filter((cell) => wordsOf(cell).length > 0);
  return `${name} (${cells.join(", ")})`.replace(/ \(\)$/, "");
}

class EntryReader {
  readonly #figures = new Map<Field, Value>();
  /** The heading under which items are being listed. */
  #section: { type: ItemType | "note"; style: string } | undefined;
  /** The item that further lines may describe, and the part that named it. */
  #last: { item: ItemDraft; part: Part } | undefined;
  #afterBlank = false;
  /** The paragraph is about a mount or a pet, and so are its hit points. */
  #isOfCompanion = false;
  /** The notes that a copied sheet was written with. */
  readonly #vouched = new Set<string>();
  readonly #unnumbered: Entry["doubts"] = [];

  constructor(
    private readonly entry: Entry,
    private readonly name: string,
  ) {}

  read(part: Part, givesName: boolean, next: Part | undefined): void {
    const { known, number } = part.line;
    if (isBlank(part)) {
      this.#afterBlank = true;
      this.#isOfCompanion = false;
      return;
    }
    if (part.problem && (!part.lead || givesName)) this.#doubt(part.problem);
    if (known?.extras) this.entry.extras = known.extras;
    if (known?.problem) this.#doubt(known.problem);
    if (known?.note) {
      this.entry.notes.push(known.note);
      this.#vouched.add(known.note);
    }
    if (known?.item)
      this.entry.items.push({ ...emptyItem(known.item.name, known.item.type, number), data: known.item });
    if (known?.section) this.#section = { type: known.section, style: styleOf(part.line.text) };
    if (known) this.#last = undefined;
    else if (givesName) this.#readNameLine(part);
    else if (!this.#readPart(part, next)) this.entry.notes.push(part.note);
    this.#afterBlank = false;
  }

  /** The preview shows each, so a text that repeats one mistake thousands of times would freeze it. */
  #doubt(doubt: Entry["doubts"][number]): void {
    if (this.entry.doubts.length < MOST_DOUBTS) this.entry.doubts.push(doubt);
  }

  #readNameLine(part: Part): void {
    const isRead = part.figures.length === 0 || this.#readFigures(part);
    const isBare =
      part.meaning === "name" ? !part.saysMore : part.figures.length > 0 || keyOf(part.note) === keyOf(this.name);
    if (!part.isCell && (!isRead || !isBare)) this.entry.notes.push(part.note);
  }

  /** Whether all that the part says has found a place. */
  #readPart(part: Part, next: Part | undefined): boolean {
    const { meaning, value, figures, lead, line } = part;
    if (this.#afterBlank && this.#figures.has("h"))
      this.#isOfCompanion = isCompanion(part.label || part.text) && !NOTHING.test(value);
    if (this.#isOfCompanion && !figures.some(isAttribute) && figures.length > 0) return false;
    if (isSection(part) || (!meaning && figures.length === 0 && this.#isOtherHeading(part)))
      return this.#beginSection(part);
    const isOwn = !lead || lead === this.name;
    // "A human warrior of level 2", between the name and the figures.
    const isSubtitle = !isOwn && !part.label && !this.#section && this.#figures.size === 0 && isDescriptive(lead);
    if (isSubtitle && figures[0]?.field === "level") this.#set(figures[0], line.number, false);
    if (meaning === "class")
      return [this.#addItems(value, "class", part), figures.length === 0 || this.#readFigures(part)].every(Boolean);
    if (figures.length > 0 && isOwn && !this.#isOfItem(part, next)) return this.#readFigures(part);
    if (isOneOf(ITEM_TYPES, meaning)) {
      const isRead = this.#addItems(value, meaning, part);
      if (this.#section?.type !== meaning) this.#section = undefined;
      return isRead;
    }
    if (isField(meaning) && figures.length === 0 && !(this.#section && this.#figures.has(meaning))) {
      const slot = slotOf(meaning);
      // In Portuguese and English the same word is an attribute and a skill.
      if (slot === "h" && this.#figures.has("h")) return this.#addItems(value, "skill", part);
      const isNeeded = isOneOf(ATTRIBUTES, slot) || (slot === "hp" && part.label.length < 4);
      if (isNeeded && wordsOf(value).length > 0)
        this.#unnumbered.push({ ...problem("noNumber", line.number, { field: slot.toUpperCase() }), slot });
      return false;
    }
    return this.#readListed(part);
  }

  /** Mana right under a skill is its cost, and a level there is the skill's. */
  #isOfItem({ figures, label }: Part, next: Part | undefined): boolean {
    if (!this.#last || !this.#section || this.#afterBlank) return false;
    const { type, text } = this.#last.item;
    const isAmongDetails = next?.meaning === "detail" || (text !== "" && this.#last.part.text === this.#last.item.name);
    return figures.every(({ field, value }) =>
      field === "level"
        ? type === "skill" || type === "spell" || isAmongDetails
        : field === "mana" && (this.#figures.has("mana") || !label || (isAmongDetails && !value.includes("/"))),
    );
  }

  /** A heading that the reader does not know still ends the list above it. */
  #isOtherHeading(part: Part): boolean {
    const { text, value, label, line } = part;
    if (wordsOf(text).length > 5 || (label && value)) return false;
    const style = styleOf(line.text);
    const isMarked = isHeading(line.text) && !isListed(line.text);
    // Items may be set like the heading over them: then the first one follows it at once.
    const isLikeItems = this.#last ? style === styleOf(this.#last.part.line.text) : !this.#afterBlank;
    if (this.#section && this.#section.type !== "note")
      return isMarked
        ? (style === this.#section.style && !isLikeItems) || isTitle(text)
        : text.endsWith(":") && likelySection(text) !== undefined;
    return isMarked || (text.endsWith(":") && likelySection(text) !== undefined);
  }

  #beginSection({ meaning, text, line }: Part): boolean {
    const type = meaning ?? likelySection(text);
    this.#section = type === "note" || isOneOf(ITEM_TYPES, type) ? { type, style: styleOf(line.text) } : undefined;
    this.#last = undefined;
    return meaning !== undefined && meaning !== "note";
  }

  #readFigures(part: Part): boolean {
    const { figures, text, line } = part;
    const isAside = this.#section !== undefined && !part.isCell;
    const taken = figures.filter((figure) => this.#set(figure, line.number, isAside));
    if (taken.length > 0) [this.#section, this.#last] = [undefined, undefined];
    else if (isAside) return this.#readListed(part);
    // A stat line may end in a bare list: "20 PV; Investida; Faro Apurado".
    const tail = figures.filter(isAttribute).length > 2 && !part.isCell ? text.slice(figures.at(-1)?.end) : "";
    if (/^ ?[;,.|] /.test(tail)) this.#guessSkills(tail.slice(2), line.number);
    return taken.length === figures.length && !part.saysMore;
  }

  #guessSkills(list: string, line: number): void {
    for (const written of splitList(list)) {
      const item = /^\p{Lu}\p{Ll}[^\d(:]*(?:$|[(:])/u.test(written) ? readItem(written, "skill", line) : undefined;
      const isTitled =
        item &&
        wordsOf(item.name).length <= 3 &&
        !isFiller(wordsOf(item.name)[0] ?? "") &&
        (item.formula || !written.includes(":"));
      if (isTitled && this.entry.items.length < MOST_ITEMS) this.entry.items.push({ ...item, guessed: true });
    }
  }

  /** False where the figure is left for the notes. Under a list of items, a repeated one is no contradiction. */
  #set(figure: Figure, line: number, isAside: boolean): boolean {
    const { field, label, value } = figure;
    const [slot, earlier] = [slotOf(field), this.#figures.get(field)];
    const isOptional = slot === "mana" || slot === "level";
    if (isOptional && !(slot === "level" ? LEVEL : AMOUNT).test(value)) {
      // A cell's text is nowhere else.
      if (figure.end === 0) this.entry.notes.push(`${label}: ${value}`);
      return false;
    }
    if (isAside && !isAttribute(figure) && /^[-+−–]/.test(value)) return false;
    const [distance, earlierDistance] = [distanceOf(label), distanceOf(earlier?.label ?? "")];
    if (earlier && distance >= earlierDistance) {
      const isHarmless =
        isOptional ||
        isAside ||
        value.startsWith("+") ||
        distance > earlierDistance ||
        (earlier.text === value && slot === "hp");
      if (!isHarmless) this.#doubt({ ...problem("twice", line, { name: this.name, field: slot.toUpperCase() }), slot });
      return false;
    }
    if (earlier) this.entry.notes.push(`${earlier.label}: ${earlier.text}`);
    // "3/10" for an attribute is a mark out of ten.
    const text = isAttribute(figure) ? value.replace(/^(\d+) ?(?:\/|из|of|de) ?(?:5|10|20)$/, "$1") : value;
    this.#figures.set(field, {
      text,
      line,
      label,
      guessed: text !== value || distance > 1 || (distance > 0 && label.length > 5),
    });
    return true;
  }

  /** A line under a heading is an item, or more about the item before. */
  #readListed(part: Part): boolean {
    const { meaning, text, value, line } = part;
    const [type, last] = [this.#section?.type, this.#last];
    const isMarked = isListed(line.text) || isHeading(line.text);
    const isDeeper = last && indentOf(part) > indentOf(last.part) && (styleOf(line.text) !== "" || !this.#afterBlank);
    const isDetail =
      meaning === "detail" ||
      (part.figures.length > 0 && !part.lead) ||
      (meaning === "note" && /^(?:desc|опис)/i.test(part.label) && type !== undefined);
    if (last && !part.isCell && (isDeeper || (isDetail && (!this.#afterBlank || meaning === "detail")))) {
      describeFurther(last.item, part.note);
      return true;
    }
    if (!type) this.#guessItems(part);
    if (!type || type === "note") return false;
    if (meaning === "name") return this.#addItems(value, type, part);
    const isProse = /[.!?]$/.test(text) && !/[:(–—]| - |\. /.test(text) && wordsOf(text).length > 4;
    // After an empty line a list goes on only in the same style.
    const hasEnded =
      (meaning !== undefined && !isField(meaning)) ||
      (last &&
        this.#afterBlank &&
        (styleOf(line.text) !== styleOf(last.part.line.text) || (!isMarked && (isProse || !last.item.text))));
    if (hasEnded) [this.#section, this.#last] = [undefined, undefined];
    if (hasEnded || (!isProse && this.#addItems(/^\s*\|/.test(line.text) ? asOneItem(text) : text, type, part)))
      return !hasEnded;
    if (!last || last !== this.#last) return false;
    describeFurther(last.item, part.note);
    return true;
  }

  /** "Weapon of choice: Scalpel", or a bare "Investida; Faro". The line stays in the notes too. */
  #guessItems(part: Part): void {
    if (!part.label && part.text.includes("; ")) return this.#guessSkills(part.text, part.line.number);
    const { items } = this.entry;
    const [type, count] = [part.meaning ? undefined : likelySection(part.label), items.length];
    if (type === "weapon" || type === "skill" || type === "gear") this.#addItems(part.value, type, part);
    for (const item of items.slice(count)) item.guessed = true;
  }

  #addItems(list: string, type: ItemType, part: Part): boolean {
    if (this.entry.items.length >= MOST_ITEMS) return false;
    const pieces = type === "class" ? list.split(/ ?[/,] ?/) : splitList(list);
    const items = pieces
      .slice(0, MOST_ITEMS - this.entry.items.length)
      .flatMap((piece) => readItem(piece, type, part.line.number) ?? []);
    this.entry.items.push(...items);
    const item = items.at(-1);
    if (item && (type !== "class" || this.#section?.type === type)) this.#last = { item, part };
    return items.length === pieces.length && items.length > 0;
  }

  /** "Current HP" and "Max HP" become one value, as "4/9". */
  #pool(plain: Field, current: Field, max: Field): Value | undefined {
    const [middle, low, high] = [plain, current, max].map((field) => this.#figures.get(field));
    const [value, limit] = [low ?? (high && middle), high ?? middle];
    if (value?.text.includes("/")) return value;
    return value ? { ...value, text: `${value.text}/${limit?.text ?? ""}` } : limit;
  }

  /** A copied sheet's experience or purse that was changed on the forum goes over its code. */
  #takeCount(note: string, { system }: ActorExtras): boolean {
    const [, label = "", count] = /^(\p{L}+): (\d{1,9})$/u.exec(note) ?? [];
    const [field] = Object.entries(COUNTS).find(([, labels]) => labels.has(keyOf(label))) ?? [];
    if (field) system[field] = Number(count);
    return field !== undefined;
  }

  finish(): void {
    const { extras, notes } = this.entry;
    if (extras) this.entry.notes = notes.filter((note) => this.#vouched.has(note) || !this.#takeCount(note, extras));
    const { values } = this.entry;
    for (const slot of [...ATTRIBUTES, "level"] as const) Object.assign(values, { [slot]: this.#figures.get(slot) });
    Object.assign(values, {
      hp: this.#pool("hp", "currentHp", "maxHp"),
      mana: this.#pool("mana", "currentMana", "maxMana"),
    });
    for (const doubt of this.#unnumbered) if (doubt.slot && !values[doubt.slot]) this.#doubt(doubt);
  }
}

/** `from` and `to` bound its parts. What comes before the first sheet is kept as notes, and not read. */
export function readEntry(sheet: Sheet, parts: Part[], from: number, to: number): Entry {
  const line = parts[sheet.at]?.line.number ?? 1;
  const entry: Entry = {
    line,
    lastLine: parts.slice(from, to).findLast((part) => !isBlank(part))?.line.number ?? line,
    values: { name: { text: sheet.name, line, guessed: sheet.guessed } },
    doubts: sheet.doubt ? [{ ...sheet.doubt, slot: "name" }] : [],
    items: [],
    notes: parts.slice(from, sheet.start).flatMap(({ note, meaning }) => (note && meaning !== "stats" ? [note] : [])),
  };
  const reader = new EntryReader(entry, sheet.name);
  const own = parts.slice(sheet.start, to);
  own.forEach((part, offset) => reader.read(part, sheet.start + offset === sheet.at, own[offset + 1]));
  reader.finish();
  return entry;
}
