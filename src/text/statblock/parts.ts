// Works out what each line says by itself. Which character it belongs to is decided later.
import { isOneOf } from "../../rules/core/vocabulary.ts";
import {
  countAttributes,
  ENOUGH_ATTRIBUTES,
  type Figure,
  isAttribute,
  type Scan,
  scanFigures,
  statedFigures,
} from "./figures.ts";
import { asNote, type Line } from "./lines.ts";
import { nameInLead, trimName } from "./names.ts";
import { type Problem, problem } from "./problem.ts";
import { respell } from "./spelling.ts";
import { isField, isFiller, ITEM_TYPES, type Meaning, meaningOf, wordsOf } from "./vocabulary.ts";

/** A line, one of several "label: value" pieces of a line, or a table's cell. */
export interface Part {
  line: Line;
  /** As it would go to the notes. */
  note: string;
  text: string;
  /** What stands before a colon or a dash, or a whole line that is a known heading. `value` is the rest. */
  label: string;
  value: string;
  meaning?: Meaning | undefined;
  figures: Figure[];
  /** What may be a name before the figures. */
  lead: string;
  /** Whether there is more to it than its figures and their lead. */
  saysMore?: boolean;
  problem?: Problem | undefined;
  /** A table's row begins with its name, whatever is above it. */
  isCell?: boolean;
}

const LABEL =
  /^["[ ]*(\p{L}[\p{L}\d /&'_,.]{0,40}?)(?: ?\([^()]{0,60}\))?["\] ]*(?:[:=|\t–—]|(?<= )-|-(?= |$)|\.{3,})/u;
const KNOWN_LABEL = /^["[ ]*([\p{L} ]{1,30}?)"?(?:[;,]|\.$|\]| (?=\p{Lu}\p{Ll}|\d))/u;
const NEXT_LABEL = /(?<=[\s|;,])(\p{L}{2,15}(?: \p{Ll}{1,15}){0,2}) ?:|[()]/gu;
const BOLD_LABEL = /^.{0,4}?(?:\[b\]|\*\*)([\p{L} ]{1,30})(?:\[\/b\]|\*\*)(?= \p{L})/iu;
const BARE_NUMBERS = /\d([^\p{L}\d]{1,9})(?:\d{1,3}\1){3}\d/u;
const LONGEST_HEADING = 60;

function splitLabel(text: string): Pick<Part, "label" | "value" | "meaning"> {
  if (/^\p{L}*\d*$/u.test(text) && !meaningOf(text)) return { label: "", value: text };
  const [marked = "", label = ""] = LABEL.exec(text) ?? [];
  const meaning = label ? (meaningOf(label) ?? nameAmong(label)) : undefined;
  if (meaning) return { label, meaning, value: trimEdges(text.slice(marked.length)) };
  const whole =
    text.length < LONGEST_HEADING && !/\d/.test(text) && !label ? meaningOf(text.replace(/\([^()]*\)/, "")) : undefined;
  // Alone, "Mira" is someone's name.
  if (whole && !isField(whole)) return { label: text, meaning: whole, value: "" };
  // A label needs no colon in a spreadsheet, or before a bestiary's list of skills.
  const [opening = "", word = ""] = KNOWN_LABEL.exec(text) ?? [];
  const bare = meaningOf(word);
  if (
    bare &&
    (!opening.endsWith(" ") ||
      (bare === "note" && /^\d/.test(text.slice(opening.length))) ||
      (bare === "skill" && /\+\d/.test(text)))
  )
    return { label: word, meaning: bare, value: trimEdges(text.slice(opening.length)) };
  return { label, value: trimEdges(text.slice(marked.length)) };
}

/** "Name / nickname", "Имя и прозвище". */
function nameAmong(label: string): "name" | undefined {
  return meaningOf(label.split(/[/,&]| (?:and|or|e|ou|и|или) /, 1)[0] ?? "") === "name" ? "name" : undefined;
}

/** The header of a table of items, "Skill | Damage | Cost", is their heading. */
function itemHeader(line: Line, text: string): Part | undefined {
  const [first, ...others] =
    text.includes("|") && text.length < 2 * LONGEST_HEADING && !/\d/.test(text) ? text.split("|").map(meaningOf) : [];
  if (!others.includes("detail")) return undefined;
  const meaning = first === "h" ? "skill" : first;
  return isOneOf(ITEM_TYPES, meaning) ? { ...emptyPart(line), text, meaning } : emptyPart(line);
}

function trimEdges(text: string): string {
  return text.replace(/^[\s|:]+|(?<![\s|])[\s|]+$/g, "");
}

/** Cuts "Name: Ana | Class: Mage" before each known label, and a paragraph before each next character. */
function cutsOf(text: string): number[] {
  const cuts = [0];
  if (!/[:.;!]/.test(text)) return cuts;
  let depth = 0;
  for (const { 0: found, 1: label, index } of text.includes(":") ? text.matchAll(NEXT_LABEL) : []) {
    if (!label) depth = found === "(" ? depth + 1 : Math.max(0, depth - 1);
    const meaning = depth === 0 && label ? meaningOf(label) : undefined;
    const follows = /[|;,/•·.\t] *$|  $/.test(text.slice(Math.max(0, index - 3), index));
    const isOwn = meaning && meaning !== "detail" && meaning !== "kind" && !isField(meaning);
    const endsValue =
      isField(meaning) &&
      follows &&
      /^(?:class|note|weapon|gear)$/.test(
        splitLabel(text.slice(cuts.at(-1), (cuts.at(-1) ?? 0) + LONGEST_HEADING)).meaning ?? "",
      );
    if (
      endsValue ||
      (isOwn && (follows || (/^\p{Lu}/u.test(label ?? "") && /^[^:]{2,30}:/.test(text.slice(0, index)))))
    )
      cuts.push(index);
  }
  const seen = new Set<string>();
  let end = 0;
  for (const figure of /[.;!] /.test(text) ? scanFigures(text).figures : []) {
    const gap = text.slice(end, figure.start);
    const stop = seen.has(figure.field) && seen.size >= ENOUGH_ATTRIBUTES ? gap.search(/[.;!] /) : -1;
    if (stop >= 0 && !isFiller(nameInLead(gap.slice(stop + 1)))) {
      cuts.push(end + stop + 1);
      seen.clear();
    }
    seen.add(figure.field);
    end = figure.end;
  }
  return cuts.sort((a, b) => a - b);
}

export function partsOf(line: Line): Part[] {
  if (line.known || !/[\p{L}\d]/u.test(line.text)) return [emptyPart(line)];
  // A label in bold needs no colon.
  const text = respell(
    line.text.replace(BOLD_LABEL, (bold, label: string) =>
      meaningOf(label) && !isField(meaningOf(label)) ? `${bold}:` : bold,
    ),
  );
  const header = itemHeader(line, text);
  if (header) return [header];
  const cuts = cutsOf(text);
  return cuts.map((cut, index) => {
    const piece =
      cuts.length > 1
        ? text
            .slice(cut, cuts[index + 1])
            .replace(/(?<![\s|;,/•·])[\s|;,/•·]+$/, "")
            .trim()
        : text;
    return partOf(line, piece, cuts.length > 1 ? piece : asNote(line.text));
  });
}

export function emptyPart(line: Line): Part {
  return { line, note: "", text: "", label: "", value: "", figures: [], lead: "" };
}

function partOf(line: Line, whole: string, note: string): Part {
  const { label, value, meaning } = splitLabel(whole);
  const part: Part = { line, note, text: whole, label, value, meaning, figures: [], lead: "" };
  const isNamed =
    meaning === "name" || (meaning === "kind" && !isFiller(value.slice(0, scanFigures(value).figures[0]?.start)));
  const text =
    isNamed || meaning === "class" || (meaning === "stats" && !/\(.*:/.test(whole.slice(0, LONGEST_HEADING)))
      ? value
      : whole;
  const scan = /\p{N}/u.test(text) ? withoutName(text, scanFigures(text)) : { figures: [], loose: [] };
  const isText = meaning === "note" || meaning === "detail" || (meaning !== "class" && isOneOf(ITEM_TYPES, meaning));
  // Five attributes make a statblock even of a creature called "Spell".
  if (isText && countAttributes(scan.figures) < 5) return part;
  const figures = statedFigures(text, scan.figures);
  const lead = text.slice(0, figures[0]?.start);
  const gaps = figures.map(({ end }, index) => text.slice(end, figures[index + 1]?.start));
  [part.figures, part.text, part.saysMore] = [figures, text, !gaps.every(isFiller)];
  if (isNamed || meaning === "class") {
    const [own = "", ...others] = lead.split(/ \| /);
    Object.assign(part, { meaning: isNamed ? "name" : meaning, value: trimName(own) });
    part.saysMore ||= !others.every(isFiller);
  } else if (figures.length > 0) {
    // In "Ágata, priestess of level 3" the figure ends a subtitle.
    const name = nameInLead(figures[0]?.field === "level" ? (lead.split(", ", 1)[0] ?? "") : lead);
    // "E:" and "С:" are initials, not conjunctions.
    const isName = (!isFiller(name) && meaningOf(name) !== "stats") || /^\p{Lu}:/u.test(lead);
    Object.assign(part, { lead: isName ? name : "", meaning: meaning === "stats" ? meaning : undefined });
    part.saysMore ||= !isFiller(lead.replace(name, ""));
  }
  if (figures.length > 0) part.problem = looseEnd(text, { figures, loose: scan.loose }, line.number);
  else if (!part.label && BARE_NUMBERS.test(text)) part.problem = problem("noHeader", line.number);
  return part;
}

/** Drops what only looks like a figure: the "V2" of "Robot V2", alone or before a colon and a V of its own. */
function withoutName(text: string, scan: Scan): Scan {
  const [first, ...others] = scan.figures;
  if (!first || !/^\p{L}-?\d+$/u.test(text.slice(first.start, first.end))) return scan;
  const lead = text.slice(0, first.start);
  const colon = text.indexOf(":", first.end);
  const inName = others[0]
    ? colon >= 0 && colon < others[0].start && others.some(({ field }) => field === first.field)
    : !isFiller(lead) && !lead.includes(":");
  return inName ? { ...scan, figures: others } : scan;
}

/** A number that touches a figure ("HP 1 200"), or hit points without one ("HP fifty"). */
function looseEnd(text: string, { figures, loose }: Scan, line: number): Problem | undefined {
  const needed = figures.filter((figure) => isAttribute(figure) || /hp/i.test(figure.field));
  if (loose.length === 0) return undefined;
  const edges = new Set(needed.flatMap(({ start, end }) => [start, end]));
  const hasHitPoints = figures.some(({ field }) => /hp/i.test(field));
  for (const { kind, start, end } of loose) {
    const [found, next] = [text.slice(start, end), text.slice(end, end + 2)];
    const gap = (kind === "hp" ? /[\s|;/,]*$/ : /[\s|;/]*$/).exec(text.slice(Math.max(0, start - 4), start))?.[0] ?? "";
    const touches = edges.has(start - gap.length);
    if (kind === "hp" && touches && !hasHitPoints && found.length < 4 && wordsOf(text.slice(end, end + 9)).length > 0)
      return problem("noNumber", line, { field: "HP" });
    const splitsNumber = edges.has(end + 1) && /^ \d/.test(next);
    if (kind === "number" && (splitsNumber || (touches && !/^ ?\p{L}/u.test(next))))
      return problem("strayNumber", line, { value: found });
  }
  return undefined;
}
