// Every number that a user types is read here.
import { formatNumber, t } from "./i18n.ts";

export interface Limits {
  min: number;
  max: number;
  /** Only whole numbers, unless this is false. */
  whole?: boolean;
}

/** Takes any kind of minus, and a decimal comma or point. Three digits after one could be thousands, so they are refused. */
export function typedNumber(typed: string, { min, max, whole = true }: Limits): number | null {
  const text = typed.trim().replace(/^[−–]/, "-");
  const value = Number(text.replace(",", "."));
  const isPlain = (whole ? /^[+-]?\d+$/ : /^[+-]?\d*[.,]?\d{1,2}$/).test(text);
  return isPlain && value >= min && value <= max ? value : null;
}

/** The difference that `+5` or `-5` stands for. Null without a sign. */
export function typedChange(typed: string): number | null {
  return /^\s*[-+−–]/.test(typed) ? typedNumber(typed, { min: -Infinity, max: Infinity }) : null;
}

/** For a field that holds an amount: `5` replaces it, and `+5` and `-5` count from it. */
export function typedAmount(typed: string, now: number, limits: Limits): number | null {
  const change = typedChange(typed);
  return typedNumber(change === null ? typed : String(now + change), limits);
}

/** The limits have no thousands separator, since a number typed with one is refused. */
export function describeLimits(label: string, { min, max, whole = true }: Limits): string {
  return t(whole ? "EMBATE.Number.whole" : "EMBATE.Number.decimal", { label, min, max, example: formatNumber(1.5) });
}
