// A sheet as text to post on a forum. Every string that comes in is plain text, in the user's language.
import { escapeFor, type LogFormat } from "../fight-log.ts";
import { splitLines } from "./lines.ts";
import { type ActorExtras, type ItemData, type Role, writeCode } from "./sheet-code.ts";
import type { ItemType } from "./vocabulary.ts";

type Pair = [label: string, value: string];

export interface SheetText {
  name: Pair;
  /** Read back from the text, so that they can be changed there. */
  figures: Pair[];
  /** Read back from `system`. */
  details: Pair[];
  groups: { type: ItemType; heading: string; items: { summary: string; sentences: string[]; data: ItemData }[] }[];
  notes: Pair;
  system: ActorExtras["system"];
}

interface Markup {
  bold: (text: string) => string;
  /** Markdown runs plain lines together. */
  lineEnd: string;
  item: string;
  sentence: string;
  code: (code: string) => string;
}

const MARKUP: Record<LogFormat, Markup> = {
  text: { bold: (text) => text, lineEnd: "", item: "- ", sentence: "    ", code: (code) => code },
  markdown: {
    bold: (text) => `**${text}**`,
    lineEnd: "  ",
    item: "- ",
    sentence: "  - ",
    code: (code) => `\`\`\`\n${code}\n\`\`\``,
  },
  bbcode: {
    bold: (text) => `[b]${text}[/b]`,
    lineEnd: "",
    item: "• ",
    sentence: "    ◦ ",
    code: (code) => `[code]${code}[/code]`,
  },
};

/** A space keeps a name or a note from passing for a code or a table's row. */
const STRUCTURE = /EMBATE1(?=:)|\[(?=\/?tr\])/gi;

/** Without its code the sheet is shorter, and an import gets only what the words say. */
export function writeSheet(sheet: SheetText, format: LogFormat, withCode = true): string {
  const markup = MARKUP[format];
  const inline = (text: string): string =>
    escapeFor(
      format,
      text
        .replace(/[\s\u0085]+/g, " ")
        .replace(STRUCTURE, "$& ")
        .trim(),
    );
  const lines: { text: string; role?: Role }[] = [];
  const add = (text: string, role?: Role): number => lines.push({ text, ...(role && { role }) });
  const addPair = ([label, value]: Pair, role?: Role): number =>
    add(`${markup.bold(`${inline(label)}:`)} ${inline(value)}${markup.lineEnd}`, role);
  const addHeading = (text: string, role: Role): number =>
    add("") + add(markup.bold(inline(text)) + markup.lineEnd, role);

  addPair(sheet.name, { name: sheet.name[1] });
  for (const pair of sheet.figures) addPair(pair);
  for (const pair of sheet.details) addPair(pair, {});
  for (const { type, heading, items } of sheet.groups) {
    addHeading(heading, { section: type });
    for (const { summary, sentences, data } of items) {
      add(markup.item + markup.bold(inline(data.name)) + (summary && ` (${inline(summary)})`), { item: data });
      for (const sentence of sentences) add(markup.sentence + inline(sentence), {});
    }
  }
  const notes = sheet.notes[1].split("\n").filter((note) => note.trim());
  if (notes.length > 0) addHeading(sheet.notes[0], {});
  for (const note of notes) add(inline(note) + markup.lineEnd, { isNote: true });

  // The code is for the lines as the reader will see them.
  const coded = lines.flatMap(({ text, role }) =>
    role ? splitLines(text).map((line, index) => ({ text: line.text, role: index && !role.isNote ? {} : role })) : [],
  );
  const code = withCode ? ["", markup.code(writeCode(sheet.system, coded))] : [];
  return `${[...lines.map(({ text }) => text), ...code].join("\n")}\n`;
}
