import { fold } from "../rules/core/attribute-names.ts";

/** Five feet count as 1.5 m. */
const FOOT = 0.3;

const UNITS: [spellings: RegExp, metres: number][] = [
  [/^(m|mts?|mtrs?|met(er|re|ro)s?|м|метр(а|ы|ов)?)$/, 1],
  [/^(ft|f|feet|foot|['′’]|pes?|фт|ф|фут(а|ы|ов)?)$/, FOOT],
  [/^(yds?|yards?|jd|jardas?|ярд(а|ы|ов)?)$/, 3 * FOOT],
  [/^(km|(kilo|quilo)met(er|re|ro)s?|км|километр(а|ы|ов)?)$/, 1000],
  [/^(mi|miles?|milhas?|мил[яиь])$/, 5280 * FOOT],
];

/** How many metres a scene's unit is, or null for a unit that is not known. */
export function metresPer(units: string): number | null {
  const spelling = fold(units).replace(/[\s.]/g, "");
  return UNITS.find(([spellings]) => spellings.test(spelling))?.[1] ?? null;
}
