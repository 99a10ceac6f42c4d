type Values = Record<string, string | number>;

const formatters = new Map<string, unknown>();

/** Making a formatter costs far more than using it, and a large tracker uses hundreds. */
function cached<Formatter>(name: string, make: (language: string) => Formatter): Formatter {
  const key = `${name} ${game.i18n.lang}`;
  if (!formatters.has(key)) formatters.set(key, make(game.i18n.lang));
  return formatters.get(key) as Formatter;
}

/** Plain text: whatever shows it must escape it. */
export function t(key: string, values: Values = {}): string {
  // Substituted here, in one pass, so that a name such as "{who}" or "$&" stays as it is.
  return game.i18n
    .localize(key)
    .replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

export function formatNumber(value: number, digits = 2): string {
  return cached(
    `number ${digits}`,
    (language) => new Intl.NumberFormat(language, { maximumFractionDigits: digits }),
  ).format(value);
}

/** Never rounds a possible outcome to 0% or an uncertain one to 100%. */
export function formatChance(chance: number): string {
  const percent = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > 1e-9 && chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${percent(0.99)}` : percent(chance);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `key` has the forms `one`, `few`, `many` and `other` in every language, each with `{count}`. */
export function plural(key: string, count: number, values: Values = {}): string {
  const form = cached("plural", (language) => new Intl.PluralRules(language)).select(count);
  // Portuguese counts 0 as singular, but nobody writes "0 ponto".
  const isUsable = form === "few" || form === "many" || (form === "one" && count !== 0);
  return t(`${key}.${isUsable ? form : "other"}`, { count: formatNumber(count), ...values });
}

export function formatList(names: string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(names);
}

/** Alphabetical in the reader's language, with numbers in their order. */
export function compareNames(a: string, b: string): number {
  return cached("order", (language) => new Intl.Collator(language, { numeric: true, sensitivity: "base" })).compare(
    a,
    b,
  );
}
