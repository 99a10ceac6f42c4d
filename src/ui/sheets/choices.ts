import { DIE_LADDER, onLadder } from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";

export interface Option {
  value: string | number;
  label: string;
  selected: boolean;
}

export function choices(values: readonly string[], keyOf: (value: string) => string, current: string): Option[] {
  return values.map((value) => ({ value, label: t(keyOf(value)), selected: value === current }));
}

export function dieChoices(current: number): Option[] {
  return DIE_LADDER.map((value) => ({ value, label: `d${value}`, selected: value === onLadder(current) }));
}
