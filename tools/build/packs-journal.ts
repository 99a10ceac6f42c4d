// The journals: the rules, with a page for each chapter of the rules page in docs/, and the narrator's encounters.
import { readFileSync } from "node:fs";
import { marked } from "marked";
import { CHARACTERS } from "../../src/packs/characters.ts";
import { ACTORS, filed, paragraph, uuidOf, type PackDocument } from "../../src/packs/documents.ts";
import { ENCOUNTERS, ENCOUNTERS_PAGE, type Encounter } from "../../src/packs/encounters.ts";
import type { Language } from "../languages.ts";

interface Page {
  key: string;
  name: string;
  html: string;
}

/** One for each `##` heading, in order. They make the pages' ids, so a link outlives a new chapter or a new title. */
const CHAPTERS = [
  "rulesets",
  "characters",
  "rolls",
  "initiative",
  "budget",
  "zones",
  "attacks",
  "powers",
  "feints",
  "effects",
  "giving",
  "narrator",
  "example",
];

const HTML_FORMAT = 1;

function toHtml(markdown: string): string {
  // A page's title is its first-level heading.
  return marked.parse(markdown.replace(/^### /gm, "## "), { async: false });
}

/** The line that links the translations means nothing inside Foundry, and is left out. */
function readChapters(language: Language): { title: string; pages: Page[] } {
  const file = `docs/rules${language === "en" ? "" : `.${language}`}.md`;
  const text = readFileSync(file, "utf8").replace(/^.*\]\(rules[\w.-]*\.md\).*$/m, "");
  const [opening, ...chapters] = text
    .split(/^##? /m)
    .slice(1)
    .map((part) => {
      const [name = "", ...body] = part.split(/\r?\n/);
      return { name, html: toHtml(body.join("\n")) };
    });
  if (!opening || chapters.length !== CHAPTERS.length) {
    throw new Error(
      `${file} has ${chapters.length} chapters, and tools/build/packs-journal.ts lists ${CHAPTERS.length}.`,
    );
  }
  const pages = chapters.map((chapter, index) => ({ ...chapter, key: CHAPTERS[index] ?? "" }));
  return { title: opening.name, pages: [{ ...opening, key: "opening" }, ...pages] };
}

function skillsPage(language: Language): Page {
  const text = readFileSync(`docs/skills${language === "en" ? "" : `.${language}`}.md`, "utf8");
  const [title = "", ...body] = text.replace(/^.*\]\(skills[\w.-]*\.md\).*$/m, "").split(/\r?\n/);
  return { key: "skills", name: title.replace("# ", ""), html: toHtml(body.join("\n")) };
}

function actorLink(type: keyof typeof ACTORS, key: string, language: Language): string {
  return `@UUID[${uuidOf(`${type}s`, language, key)}]{${ACTORS[type][key]?.[language][0]}}`;
}

function encounterSection(id: string, encounter: Encounter, language: Language): string {
  const [name, text] = encounter[language];
  const foes = Object.entries(encounter.foes).map(
    ([key, count]) => `<li>${count} × ${actorLink("npc", key, language)}</li>`,
  );
  const link = `@UUID[${uuidOf("fights", language, id)}]{${name}}`;
  return `<h2>${name}</h2>${paragraph(text)}<ul>${foes.join("")}</ul><p>${link}</p>`;
}

function encountersPage(language: Language): Page {
  const [name, text] = ENCOUNTERS_PAGE[language];
  const party = Object.keys(CHARACTERS).map((key) => actorLink("character", key, language));
  const sections = Object.entries(ENCOUNTERS).map(([key, encounter]) => encounterSection(key, encounter, language));
  return { key: "encounters", name, html: [paragraph(text), paragraph(party.join(" ")), ...sections].join("") };
}

function journal(journalKey: string, title: string, pages: Page[]): PackDocument {
  return {
    ...filed("journal", journalKey, title, 0),
    pages: pages.map(({ key, name, html }, index) => ({
      ...filed("journal.pages", key, name, index, journalKey),
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: html },
    })),
  };
}

export function rulesJournal(language: Language): PackDocument {
  const { title, pages } = readChapters(language);
  return journal("rules", title, [...pages, skillsPage(language)]);
}

/** In a pack of its own, because Foundry sets what players may read for a whole pack. */
export function encountersJournal(language: Language): PackDocument {
  const page = encountersPage(language);
  return journal("encounters", page.name, [page]);
}
