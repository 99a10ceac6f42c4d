import { ATTRIBUTES, isOneOf } from "../../rules/core/vocabulary.ts";
import { type Token, tokenize } from "./tokens.ts";
import { type Field, isFiller } from "./vocabulary.ts";

/** A label with its number, and their place in the line. */
export interface Figure {
  field: Field;
  label: string;
  value: string;
  start: number;
  end: number;
}

export interface Scan {
  figures: Figure[];
  /** Labels and numbers that found no partner. */
  loose: Token[];
}

/** What may stand between the two halves of a figure, the surest first. */
const BONDS: { labelFirst?: RegExp; numberFirst?: RegExp }[] = [
  { labelFirst: /^$/, numberFirst: /^$/ },
  { numberFirst: /^ (?:(?:pontos?|points?) )?(?:de|em|of|in|na|no) $|^ (?:очк(?:о|а|ов)|ед\.) $|^-?го $/i },
  { labelFirst: /^[).\]]?(?: ?\([^()]{1,30}\))? *[:=][\s(["]*$/ },
  {
    labelFirst: /^[\s)|;"([\]=.…_~–—-]*$|^,"?$|^ (?:of|is|are|de|é|são|рав(?:ен|на|но|ны)) $/i,
    numberFirst: /^ *$/,
  },
];

const GLOSS = /^ ?\([^()]{1,30}\)(?= *[:=] *\d)/;

/** Pairs each label in a line with its number, on whichever side that stands. */
export function scanFigures(text: string): Scan {
  const tokens = withoutGlosses(text, tokenize(text));
  const loose = new Set(tokens);
  const figures: Figure[] = [];
  for (const bond of BONDS) {
    tokens.forEach((right, index) => {
      const left = tokens[index - 1];
      if (!left || !loose.has(left) || !loose.has(right)) return;
      const figure = pair(text, left, right, bond);
      if (!figure) return;
      figures.push(figure);
      loose.delete(left);
      loose.delete(right);
    });
  }
  return { figures: figures.sort((a, b) => a.start - b.start), loose: [...loose] };
}

/** The labels and numbers, but for those that only explain a label: "HP (V x 5): 20", "Strength (1 to 5): 3". */
function withoutGlosses(text: string, tokens: Token[]): Token[] {
  let glossEnd = 0;
  return tokens.filter(({ kind, start, end }) => {
    if (!kind || start < glossEnd) return false;
    if (kind !== "number") glossEnd = end + (GLOSS.exec(text.slice(end, end + 40))?.[0].length ?? 0);
    return true;
  });
}

function pair(text: string, left: Token, right: Token, bond: (typeof BONDS)[number]): Figure | undefined {
  const [label, number] = left.kind === "number" ? [right, left] : [left, right];
  if (number.kind !== "number" || label.kind === "number" || !label.kind) return undefined;
  const between = label === left ? bond.labelFirst : bond.numberFirst;
  if (!between?.test(text.slice(left.end, right.start))) return undefined;
  // In "3 m" the letter is a unit.
  if (label === right && /^\p{Ll}$/u.test(text.slice(label.start, label.end))) return undefined;
  const [labelText = "", value = ""] = [label, number].map(({ start, end }) => text.slice(start, end));
  return { field: label.kind, label: labelText, value, start: left.start, end: right.end };
}

export function countAttributes(figures: { field: string | undefined }[]): number {
  return ATTRIBUTES.filter((attribute) => figures.some(({ field }) => field === attribute)).length;
}

export function isAttribute({ field }: Figure): boolean {
  return isOneOf(ATTRIBUTES, field);
}

/** So many attributes in one line are a statblock, whatever else it says. */
export const ENOUGH_ATTRIBUTES = 3;
const CLAUSE_BREAK = /[,;|.:([/•·–—\d]/;
const ASIDE = /\([^()]*\)/g;

/**
 * The figures that state something of the character: those in a list of figures, or alone in their clause.
 * "Loses 1 HP a turn" and "2 life potions" are about something else.
 */
export function statedFigures(text: string, figures: Figure[]): Figure[] {
  const isStatLine = countAttributes(figures) >= ENOUGH_ATTRIBUTES;
  let [depth, hasBegun] = [0, false];
  return figures.filter((figure, index) => {
    const previous = figures[index - 1];
    const before = text.slice(previous?.end ?? 0, figure.start);
    const after = text.slice(figure.end, figures[index + 1]?.start);
    if (hasBegun) depth = depthAfter(before, depth);
    // A bracket that opens among the figures is a remark on something: "Bite (2 PM)".
    if (depth > 0 && !isFiller(before) && previous?.field !== "level") return false;
    const clause = before.replace(ASIDE, "").split(CLAUSE_BREAK).at(-1) ?? "";
    // What leads up to the first figure may be a name, but "He heals 2 HP a turn and has H3…" begins later.
    const isTooEarly = isStatLine && /\p{Ll}{2} $/u.test(clause) && !isFiller(after) && figure.field !== "level";
    const opensClause = hasBegun ? isFiller(clause) : !isTooEarly;
    const isStated = (isStatLine && isAttribute(figure)) || (opensClause && endsClause(text, figure, after));
    hasBegun ||= isStated;
    return isStated;
  });
}

function depthAfter(text: string, depth: number): number {
  const brackets = text.match(/[()]/g) ?? [];
  return brackets.reduce((sum, bracket) => (bracket === "(" ? sum + 1 : Math.max(0, sum - 1)), depth);
}

/** Whether the next word leaves the figure alone, as "potions" does not. */
function endsClause(text: string, { field, label, start, end }: Figure, after: string): boolean {
  const nextWord = /^ ?(\p{L}+)/u.exec(after)?.[1] ?? "";
  if (isFiller(nextWord)) return true;
  const isLabelFirst = text.startsWith(label, start);
  return isLabelFirst && (field === "level" || !/^\p{Ll}/u.test(nextWord) || /[:=]/.test(text.slice(start, end)));
}
