// A fight's log as a journal page. Every string that comes in is plain text, and stays so.
import type { LogEntry, LogSection } from "./fight-log.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Foundry makes links and rolls of `@UUID[…]`, `[[…]]` and web addresses. An unseen word joiner breaks each of them. */
function escape(text: string): string {
  return text.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? "").replace(/\[|\/\/|(?<=www)\./gi, "\u2060$&");
}

function entryHtml({ title, lines, isSpeech, isNote }: LogEntry): string {
  const heading = isNote ? escape(title) : `<b>${escape(title)}</b>`;
  const html = `<p>${[heading, ...lines.map(escape)].join("<br>")}</p>`;
  return isSpeech ? `<blockquote>${html}</blockquote>` : html;
}

export function journalHtml(sections: LogSection[]): string {
  return sections
    .map(({ heading, entries }) => `<h2>${escape(heading)}</h2>${entries.map(entryHtml).join("")}`)
    .join("");
}
