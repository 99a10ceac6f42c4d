// Divides a text's parts among its characters, by their names and attributes alone.
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { ENOUGH_ATTRIBUTES, isAttribute } from "./figures.ts";
import { type Candidate, candidatesIn, chooseName, isBlank, isSection } from "./find-name.ts";
import type { Part } from "./parts.ts";
import { MAX_STATBLOCKS, type Problem, problem } from "./problem.ts";
import { ITEM_TYPES } from "./vocabulary.ts";

/** One character's stretch of the parts. It runs from `start` to the next one's. */
export interface Sheet {
  name: string;
  start: number;
  /** The part that gave the name, or else the first with figures. */
  at: number;
  from: "label" | "lead" | "above";
  style?: string;
  guessed?: boolean | undefined;
  doubt?: Problem;
  attributes: Set<string>;
}

/** How many parts a character's attributes may be spread over, and how far above them the name may stand. */
const [SPREAD, REACH] = [8, 200];
/** The name under this heading is a person's. */
const PLAYER = /^(?:\p{L}+ ){0,2}(?:player|jogadora?|игрок[ае]?)(?: info\p{L}*)?\P{L}*$/iu;

function isName({ meaning, value, line }: Part): boolean {
  return (meaning === "name" && value !== "") || line.known?.name !== undefined;
}

class Divider {
  readonly sheets: Sheet[] = [];
  /** The first part that is not yet bound to the open sheet. */
  #free = 0;
  #inItems = false;

  constructor(private readonly parts: Part[]) {}

  take(part: Part, index: number): void {
    if (isName(part) || (part.isCell && part.meaning === "name")) this.#takeName(part, index);
    else if (part.figures.some(isAttribute)) this.#takeAttributes(part, index);
    else if (part.figures.some(({ field }) => /hp/i.test(field))) this.#takeHitPoints(part, index);
    else if (part.problem && !this.#open) this.#begin(index, chooseName(this.#candidates(index)));
    else if (isSection(part)) this.#inItems = isOneOf(ITEM_TYPES, part.meaning);
  }

  get #open(): Sheet | undefined {
    return this.sheets.at(-1);
  }

  #candidates(index: number): Candidate[] {
    return candidatesIn(this.parts, Math.max(this.#free, index - REACH), index);
  }

  #attributesAhead(index: number, reach = SPREAD): number {
    let count = 0;
    for (const [offset, part] of this.parts.slice(index, index + reach).entries()) {
      if (offset > 0 && isName(part)) break;
      for (const figure of part.figures) if (isAttribute(figure)) count++;
    }
    return count;
  }

  #add(sheet: Omit<Sheet, "attributes">, index: number): void {
    this.sheets.push({ ...sheet, attributes: new Set() });
    this.#inItems = false;
    this.#bind(index);
  }

  #bind(index: number): void {
    for (const { field } of this.parts[index]?.figures.filter(isAttribute) ?? []) this.#open?.attributes.add(field);
    this.#free = index + 1;
  }

  #takeName(part: Part, index: number): void {
    const [open, name] = [this.#open, part.line.known?.name ?? part.value];
    const isSure = part.isCell || part.line.known;
    const hasOwn = (): boolean => this.#attributesAhead(index, REACH) >= ENOUGH_ATTRIBUTES;
    // A list of skills may label each one's name too.
    if (!isSure && open && this.#inItems && (this.parts[index + 1]?.meaning === "detail" || !hasOwn())) return;
    const above = this.parts.slice(Math.max(0, index - 2), index).findLast((each) => !isBlank(each));
    if (!isSure && above && PLAYER.test(above.text) && !hasOwn()) return;
    let start = index;
    while (!isSure && start > this.#free && !isBlank(this.parts[start - 1] ?? part)) start--;
    const adjoins = start === this.#free;
    if (!isSure && open?.from === "above" && (adjoins || !open.name) && !hasOwn()) {
      Object.assign(open, { name, at: index, from: "label", guessed: false, doubt: undefined });
      return this.#bind(index);
    }
    this.#add({ name, start: open && adjoins ? index : start, at: index, from: "label" }, index);
  }

  #takeAttributes(part: Part, index: number): void {
    const open = this.#open;
    const attributes = part.figures.filter(isAttribute);
    const repeats = attributes.some(({ field }) => open?.attributes.has(field));

    const isBonus = attributes.every(({ value }) => /^[-+−–]/.test(value));
    if (part.isCell && open?.from === "label" && !repeats) return this.#bind(index);
    if (part.lead) {
      // "Requires Strength 3" and "Rage: F +2" tell of something else.
      if (
        attributes.length < ENOUGH_ATTRIBUTES &&
        (part.figures.length < 2 || isBonus || part.saysMore || (this.#inItems && repeats))
      ) {
        if (open?.name !== part.lead) return;
      } else if (!open || repeats || (open.from !== "label" && attributes.length === 5 && open.name !== part.lead)) {
        return this.#add({ name: part.lead, start: index, at: index, from: "lead" }, index);
      }
      if (open && open.name !== part.lead && attributes.length === 5) open.guessed = true;
      part.saysMore ||= open?.name !== part.lead;
      part.lead = "";
      return this.#bind(index);
    }
    if (
      open &&
      repeats &&
      (this.#inItems || isBonus || attributes.length < 2) &&
      this.#attributesAhead(index) < ENOUGH_ATTRIBUTES
    )
      return;
    const choice = open?.from === "label" && !repeats ? undefined : chooseName(this.#candidates(index));
    if (!open || (choice && (repeats || (!choice.weak && (open.attributes.size > 0 || choice.style === open.style)))))
      this.#begin(index, choice);
    // All five again are another character, though nothing names it.
    else if (open.attributes.size === 5 && this.#attributesAhead(index) >= 5) this.#begin(index, undefined);
    else this.#bind(index);
  }

  /** A character with hit points and no attributes is a sheet too, if it is set out like the one before. */
  #takeHitPoints(part: Part, index: number): void {
    const open = this.#open;
    if (!open || open.attributes.size === 0 || part.isCell) return;
    if (part.lead) {
      const next = this.parts[index + 1];
      const isCompleted = next && !next.lead && next.figures.some(isAttribute);
      const isListed = open.from === "lead" && !this.#inItems && !part.saysMore && part.lead !== open.name;
      if (isListed && /^[^:]*: *\p{L}/u.test(part.text) && !isCompleted)
        this.#add({ name: part.lead, start: index, at: index, from: "lead" }, index);
      return;
    }
    const choice = chooseName(this.#candidates(index));
    if (choice && !choice.weak && choice.style === open.style) this.#begin(index, choice);
    else if (!choice) this.#free = index + 1;
  }

  #begin(index: number, choice: ReturnType<typeof chooseName>): void {
    const { name = "", style = "", index: at = index } = choice ?? {};
    // Where sheets follow each other with no gap, the lines right under one's figures are its own.
    const isPacked = this.#open?.from === "above" && choice?.paragraph === 0 && choice.rival !== undefined;
    const [rival, guessed] = isPacked ? [undefined, true] : [choice?.rival, choice?.guessed];
    const line = this.parts[at]?.line.number ?? 1;
    const doubt = rival ? { doubt: problem("twoNames", line, { first: rival, second: name }) } : {};
    this.#add({ name, start: choice || this.#open ? at : 0, at, from: "above", style, guessed, ...doubt }, index);
  }
}

/** Stops one past the most that are allowed. */
export function findSheets(parts: Part[]): Sheet[] {
  const divider = new Divider(parts);
  for (const [index, part] of parts.entries()) {
    divider.take(part, index);
    if (divider.sheets.length > MAX_STATBLOCKS) break;
  }
  return divider.sheets;
}
