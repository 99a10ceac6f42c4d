import { MAX_ATTRIBUTE, MAX_HP, type Attribute, ATTRIBUTES } from "../../rules/core/vocabulary.ts";
import { MAX_STATBLOCKS, refuse } from "./problem.ts";
import type { Field } from "./vocabulary.ts";

export interface Statblock {
  name: string;
  /** Where it starts in the input. */
  line: number;
  attributes: Record<Attribute, number>;
  /** `null` where the text gives none. */
  hp: { value: number; max: number } | null;
}

interface Draft {
  name: string;
  line: number;
  numbers: Partial<Record<Field, number>>;
}

/** Collects statblocks figure by figure, and refuses any that is incomplete or contradicts itself. */
export class Roster {
  readonly statblocks: Statblock[] = [];
  #draft: Draft | undefined;

  /** The name of the statblock that is still taking figures. */
  get openName(): string | undefined {
    return this.#draft?.name;
  }

  has(field: Field): boolean {
    return this.#draft?.numbers[field] !== undefined;
  }

  open(name: string, line: number): void {
    this.close();
    if (this.statblocks.length === MAX_STATBLOCKS) refuse("tooMany", line, { limit: MAX_STATBLOCKS });
    if (!name) refuse("noName", line);
    if (name.includes("\ufffd")) refuse("damaged", line);
    this.#draft = { name: name.replace(/\s+/g, " "), line, numbers: {} };
  }

  set(field: Field, text: string, line: number): void {
    const { name, numbers } = this.#draft ?? refuse("noName", line);
    const outOf = field === "hp" && /^(\d+)(?: ?\/ ?| (?:of|de|из) )(\d+)$/i.exec(text);
    if (outOf) {
      this.set("hp", outOf[2] ?? "", line);
      this.set("currentHp", outOf[1] ?? "", line);
      return;
    }
    if (this.has(field)) refuse("twice", line, { name, field: labelOf(field) });
    const values = { field: labelOf(field), value: text };
    const number = Number(text.replace(",", ".")) || 0;
    // A spreadsheet writes 3 as "3.00" or "3E+00", but "3.000" may be three thousand.
    if (!/^[-+]?\d+(?:[.,]00?)?$|^\d(?:[.,]\d+)?e\+\d\d?$/i.test(text) || !Number.isInteger(number))
      refuse("notWhole", line, values);
    const min = field === "hp" ? 1 : 0;
    const max = labelOf(field) === "HP" ? MAX_HP : MAX_ATTRIBUTE;
    if (number < min || number > max) refuse("outOfRange", line, { ...values, min, max });
    numbers[field] = number;
    const { hp = Infinity, currentHp = 0 } = numbers;
    if (currentHp > hp) refuse("outOfRange", line, { ...values, value: currentHp, min: 0, max: hp });
  }

  close(): void {
    if (!this.#draft) return;
    const { name, line, numbers } = this.#draft;
    const { h = 0, f = 0, v = 0, i = 0, m = 0, hp, currentHp } = numbers;
    const needed: readonly Field[] = currentHp === undefined ? ATTRIBUTES : [...ATTRIBUTES, "hp"];
    const missing = needed.filter((field) => !this.has(field));
    if (missing.length > 0) refuse("missing", line, { name, fields: missing.map(labelOf).join(", ") });
    const hitPoints = hp === undefined ? null : { value: currentHp ?? hp, max: hp };
    this.statblocks.push({ name, line, attributes: { h, f, v, i, m }, hp: hitPoints });
    this.#draft = undefined;
  }
}

export function labelOf(field: Field): string {
  return field === "currentHp" ? "HP" : field.toUpperCase();
}
