// Finds the name among the lines above figures that come without one.
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { isHeading, isItalic, isListed, styleOf } from "./lines.ts";
import { nameTold, subjectOf, withoutSubtitle } from "./names.ts";
import type { Part } from "./parts.ts";
import { isDescriptive, isFiller, isOnlyTitle, isTitle, ITEM_TYPES, likelySection, wordsOf } from "./vocabulary.ts";

export interface Candidate {
  name: string;
  /** Its place among the parts. */
  index: number;
  paragraph: number;
  style: string;
  heading: boolean;
  /** Taken only if there is nothing better. */
  weak: boolean;
}

export interface Choice extends Candidate {
  /** Another line that could be the name just as well. */
  rival?: string;
  guessed?: boolean;
}

const DESCRIPTION = /[.!?…]$|: *\S|^.{81}|(?: \p{Ll}+){4}/u;

export function isBlank({ text, label, line }: Part): boolean {
  return !text && !label && !line.known;
}

export function isSection({ meaning, value, figures }: Part): boolean {
  return !value && figures.length === 0 && (meaning === "note" || meaning === "stats" || isOneOf(ITEM_TYPES, meaning));
}

/** The name that a line would give, if it is shaped like one. */
function titleOf(part: Part, heading: boolean): string | undefined {
  const { text, meaning, figures, lead, line } = part;
  // "Boss" labels a name, and alone is one.
  if ((meaning && (meaning !== "kind" || part.value)) || line.known || part.isCell || isFiller(text)) return undefined;
  const name = figures.length > 0 ? lead : withoutSubtitle(text);
  if (
    !/\p{L}/u.test(name) ||
    (figures.length > 0 && /^ ?\p{Ll}+ /u.test(text.slice(lead.length)) && !/^[^,(]*[,(]/.test(text))
  )
    return undefined;
  const isLabelled = figures.length === 0 && /: *\S/.test(text);
  if (heading && !isLabelled) return name;
  const isAside = isItalic(line.text) || (isListed(line.text) && !/^\s*\d|\*\*|\[b\]/i.test(line.text));
  return isAside ||
    isLabelled ||
    DESCRIPTION.test(name) ||
    /[.!?]$/.test(text) ||
    (text.endsWith(":") && wordsOf(name).length > 3)
    ? undefined
    : name;
}

/** The lines from `from` up to `to` that could name the figures at `to`. */
export function candidatesIn(parts: Part[], from: number, to: number): Candidate[] {
  const candidates: Candidate[] = [];
  const sectionStyles = new Set<string>();
  let [paragraph, inSection, isEmpty] = [0, false, false];
  for (const [offset, part] of parts.slice(from, to).entries()) {
    const { line, text } = part;
    if (isBlank(part)) {
      paragraph++;
      inSection &&= isEmpty;
      continue;
    }
    const style = styleOf(line.text);
    isEmpty = isSection(part);
    if (isEmpty) {
      inSection = part.meaning !== "stats";
      if (style) sectionStyles.add(style);
    }
    // In "**Armour** 12" the bold part is a label, not a heading.
    const isLeadIn =
      /(?:\*\*|__|\[\/b\]) ?[-–—:]? *[\p{L}\d]/iu.test(
        line.text.replace(/^[^\p{L}]*(?:\[\w+(?:=[^[\]]*)?\][^\p{L}]*){0,4}/u, ""),
      ) && part.figures.length === 0;
    const heading = !isLeadIn && (isHeading(line.text) || /^[=-]{3,}$/.test(parts[from + offset + 1]?.line.text ?? ""));
    const told = nameTold(text);
    const title = told ?? (isLeadIn && isListed(line.text) ? undefined : titleOf(part, heading));
    const name = title ?? (part.meaning || line.known ? undefined : subjectOf(text));
    if (!name || isOnlyTitle(name)) continue;
    const weak =
      !told &&
      (!title ||
        part.meaning === "kind" ||
        isTitle(name) ||
        (inSection && !style.includes("#")) ||
        likelySection(name) !== undefined);
    candidates.push({ name, index: from + offset, paragraph, style, heading: heading || Boolean(told), weak });
  }
  // A heading of the same rank as "Attributes" is another section, if one of another rank is there.
  const hasOther = candidates.some(({ style, heading, weak }) => heading && !weak && !sectionStyles.has(style));
  return candidates.map((each) => ({
    ...each,
    weak: each.weak || (hasOther && sectionStyles.has(each.style) && each.style !== ""),
  }));
}

/** The nearest paragraph holds the name: the heading that ends it, or its only line, unless that is a subtitle. */
export function chooseName(candidates: Candidate[]): Choice | undefined {
  const good = candidates.filter(({ weak }) => !weak);
  const last = good.at(-1);
  if (!last) {
    const fallback = candidates.at(-1);
    return fallback && { ...fallback, guessed: true };
  }
  const heading = good.findLast((each) => each.heading && each !== last);
  const above = good.find((each) => each.paragraph === last.paragraph && each !== last);
  const isSubtitle = isDescriptive(last.name) || last.name.includes(",");
  if (last.heading)
    return above?.heading && isSubtitle && above.style !== last.style ? { ...above, guessed: true } : last;
  const over = heading && heading.paragraph >= last.paragraph - 1 ? heading : undefined;
  if (over && (isSubtitle || (over.paragraph === last.paragraph && / \p{Ll}+$/u.test(last.name))))
    return { ...over, guessed: true };
  if (above && isSubtitle) return { ...above, guessed: true };
  return above ? { ...last, rival: above.name } : { ...last, guessed: Boolean(over) };
}
