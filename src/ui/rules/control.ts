// The fields of the rule editor. Each knows what it shows, and what the rule becomes when it is changed.
import type { Named } from "../../data/content.ts";
import type { Rule } from "../../rules/abilities/rule.ts";
import { unknownName } from "../content-names.ts";
import { compareNames } from "../i18n.ts";
import type { Option } from "../sheets/choices.ts";
import { describeLimits, typedAmount, type Limits } from "../typed-number.ts";
import { capitalize } from "./sentence.ts";

export interface Control {
  kind: "select" | "number" | "text" | "boolean";
  name: string;
  label: string;
  value: string | boolean | Option[];
  hint?: string;
  wide?: boolean;
  /** Of a number. */
  limits?: Limits;
  /** The changed rule, or why the entry cannot be taken. A ticked box is "on". */
  read(entered: string): Rule | string;
}

export type Entries = [value: string, label: string][];

export function entriesOf(types: Record<string, Named>): Entries {
  const entries: Entries = Object.entries(types).map(([key, { name }]) => [key, game.i18n.localize(name)]);
  return entries.toSorted((a, b) => compareNames(a[1], b[1]));
}

/** A stored value that is not on offer is listed too, so that the field never shows something else. */
export function optionsOf(entries: Entries, current: string, currentLabel = unknownName(current)): Option[] {
  const all: Entries = entries.some(([value]) => value === current) ? entries : [...entries, [current, currentLabel]];
  return all.map(([value, label]) => ({ value, label: capitalize(label), selected: value === current }));
}

export function select(name: string, label: string, options: Option[], read: Control["read"]): Control {
  return { kind: "select", name, label, value: options, read };
}

export function checkbox(name: string, label: string, value: boolean, set: (isOn: boolean) => Rule): Control {
  return { kind: "boolean", name, label, value, read: (entered) => set(entered === "on") };
}

export function number(
  name: string,
  label: string,
  value: number,
  limits: Limits,
  set: (value: number) => Rule,
): Control {
  const read = (entered: string): Rule | string => {
    const typed = typedAmount(entered, value, limits);
    return typed === null ? describeLimits(label, limits) : set(typed);
  };
  return { kind: "number", name, label, value: String(value), limits, read };
}
