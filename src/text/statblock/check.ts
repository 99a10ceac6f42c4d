// Turns a proposal, as read or as corrected, into a statblock, or says what stands in the way.
import { type Attributes, ATTRIBUTES, MAX_ATTRIBUTE, MAX_HP, recordOf } from "../../rules/core/vocabulary.ts";
import { MAX_LEVEL } from "../../rules/heroes/growth.ts";
import type { Entry, Slot } from "./entry.ts";
import type { ItemDraft } from "./items.ts";
import { problem } from "./problem.ts";
import type { ActorExtras } from "./sheet-code.ts";

interface Pool {
  value: number;
  max: number;
}

export interface Statblock {
  name: string;
  /** Where it starts in the input. */
  line: number;
  attributes: Attributes;
  /** `null` where the text gives none. */
  hp: Pool | null;
  mana: Pool | null;
  level: number | null;
  items: ItemDraft[];
  /** Lines of plain text. */
  notes: string[];
  extras?: ActorExtras | undefined;
}

/** Replacement marks, or what a wrong encoding makes of Russian and Portuguese letters. */
const GARBLED = /\ufffd|(?<!\S)[¨¸À-ÿ][¨¸À-ÿ-]+,?(?!\S)|[ÃÐÑ][\u0080-¿]/u;
// A spreadsheet writes 3 as "3.00" or "3E+00", but "3.000" may be three thousand.
const WHOLE = /^[-+]?\d+(?:[.,]00?)?$|^\d(?:[.,]\d+)?e\+\d\d?$/i;

/** The statblock holds only if there are no `faults`. */
export function checkEntry(entry: Entry): { statblock: Statblock; faults: Entry["doubts"] } {
  const { values, line, items, notes, extras } = entry;
  const faults: Entry["doubts"] = [];
  const name = values.name?.text.trim() ?? "";
  if (!name || GARBLED.test(name)) faults.push({ ...problem(name ? "damaged" : "noName", line), slot: "name" });

  function whole(slot: Slot, text: string, min: number, max: number): number {
    const number = Number(text.replace(",", "."));
    const isWhole = WHOLE.test(text) && Number.isInteger(number);
    const told = { field: slot.length > 2 ? (values[slot]?.label ?? slot) : slot.toUpperCase(), value: text };
    const at = values[slot]?.line ?? line;
    if (!isWhole) faults.push({ ...problem("notWhole", at, told), slot });
    else if (number < min || number > max) faults.push({ ...problem("outOfRange", at, { ...told, min, max }), slot });
    return isWhole ? number : max;
  }

  function pool(slot: "hp" | "mana", least: number): Pool | null {
    const text = values[slot]?.text.trim();
    if (!text) return null;
    const [, current, limit = text] = /^([^/]*?)(?: ?\/ ?| (?:of|de|из) )([^/]*)$/i.exec(text) ?? [];
    if (!limit) faults.push({ ...problem("missing", line, { name, fields: values[slot]?.label ?? slot }), slot });
    const max = whole(slot, limit || String(MAX_HP), least, MAX_HP);
    return { value: current === undefined ? max : whole(slot, current, 0, max), max };
  }

  const written = recordOf(ATTRIBUTES, (slot) => values[slot]?.text.trim());
  const attributes = recordOf(ATTRIBUTES, (slot) => whole(slot, written[slot] || "0", 0, MAX_ATTRIBUTE));
  const [hp, mana] = [pool("hp", 1), pool("mana", 0)];
  const missing = ATTRIBUTES.filter((slot) => !written[slot]);
  if (missing.length > 0) faults.push(problem("missing", line, { name, fields: missing.join(", ").toUpperCase() }));
  const writtenLevel = values.level?.text.trim();
  const level = writtenLevel ? whole("level", writtenLevel, 1, MAX_LEVEL) : null;
  return { statblock: { name, line, attributes, hp, mana, level, items, notes, extras }, faults };
}
