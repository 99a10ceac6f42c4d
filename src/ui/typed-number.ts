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
export function typedChange(typed: string, whole = true): number | null {
  return /^\s*[-+−–]/.test(typed) ? typedNumber(typed, { min: -Infinity, max: Infinity, whole }) : null;
}

/** `5` replaces an amount, and `+5` and `-5` count from it. In a number that can be negative, such as a bonus, a sign is its own. */
export function typedAmount(typed: string, now: number, limits: Limits): number | null {
  if (limits.min < 0) return typedNumber(typed, limits);
  const change = typedChange(typed, limits.whole);
  return typedNumber(change === null ? typed : String(Math.round((now + change) * 100) / 100), limits);
}

type AmountField = Pick<HTMLInputElement, "value" | "defaultValue">;

/** For a field that no document stores: a difference counts from what it held before the user began to type. */
export function amountIn({ value, defaultValue }: AmountField, limits: Limits): number | null {
  return typedAmount(value, Number(defaultValue), limits);
}

/** Shows what a typed difference came to, and makes the next one count from there. */
export function settleAmount(field: AmountField, limits: Limits): void {
  const amount = amountIn(field, limits);
  if (amount !== null) field.value = field.defaultValue = String(amount);
}

/** The limits have no thousands separator, since a number typed with one is refused. */
export function describeLimits(label: string, { min, max, whole = true }: Limits): string {
  return t(whole ? "EMBATE.Number.whole" : "EMBATE.Number.decimal", { label, min, max, example: formatNumber(1.5) });
}
