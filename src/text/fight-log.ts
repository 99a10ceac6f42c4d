// A fight's log as text to paste into a forum. Every string that comes in is plain text, and stays so in each format.

export const LOG_FORMATS = ["text", "markdown", "bbcode"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

export interface LogEntry {
  title: string;
  lines: string[];
  /** A player's own words, with the speaker as the title. */
  isSpeech?: boolean;
  /** A sentence that stands by itself. */
  isNote?: boolean;
}

export interface LogSection {
  heading: string;
  entries: LogEntry[];
}

interface Markup {
  extension: string;
  escape(text: string): string;
  heading(text: string): string;
  entry(title: string, lines: string[]): string[];
  speech(speaker: string, lines: string[]): string[];
}

const MARKUP: Record<LogFormat, Markup> = {
  text: {
    extension: "txt",
    escape: (text) => text,
    heading: (text) => `== ${text} ==`,
    entry: (title, lines) => [title, ...lines.map((line) => `    ${line}`)],
    speech: (speaker, lines) => [`${speaker}:`, ...lines.map((line) => `    > ${line}`)],
  },
  markdown: {
    extension: "md",
    escape: (text) => text.replace(/[\\`*_[\]<>#|~&@$]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/|\w+:)|(?<=www)\./gi, "\\$&"),
    heading: (text) => `## ${text}`,
    entry: (title, lines) => [`- **${title}**`, ...lines.map((line) => `  - ${line}`)],
    // Without two spaces at its end, a line runs into the next.
    speech: (speaker, lines) => [`- **${speaker}:**`, `  > ${lines.join("  \n  > ")}`],
  },
  bbcode: {
    extension: "txt",
    // Forums agree on no escape, so a name's brackets become their full-width twins.
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    heading: (text) => `[b][u]${text}[/u][/b]`,
    entry: (title, lines) => [
      `[b]${title}[/b]`,
      ...(lines.length ? ["[list]", ...lines.map((line) => `[*]${line}`), "[/list]"] : []),
    ],
    speech: (speaker, lines) => [`[b]${speaker}:[/b]`, `[quote]${lines.join("\n")}[/quote]`],
  },
};

export function escapeFor(format: LogFormat, text: string): string {
  return MARKUP[format].escape(text);
}

export function extensionOf(format: LogFormat): string {
  return MARKUP[format].extension;
}

export function formatLog(sections: LogSection[], format: LogFormat): string {
  const markup = MARKUP[format];
  const inline = (text: string): string => markup.escape(text.replace(/\s+/g, " ").trim());
  const linesOf = ({ title, lines, isSpeech, isNote }: LogEntry): string[] =>
    isNote ? ["", inline(title)] : markup[isSpeech ? "speech" : "entry"](inline(title), lines.map(inline));
  const blocks = sections.map(({ heading, entries }) =>
    [markup.heading(inline(heading)), "", ...entries.flatMap(linesOf)].join("\n"),
  );
  return blocks.map((block) => `${block}\n`).join("\n");
}
