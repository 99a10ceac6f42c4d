import type { Generation, Manifest } from "../core/protocol.ts";
import { LANGUAGES, wordsIn, type Language } from "../wording.ts";

export interface Look {
  language: Language;
  theme: "dark" | "light";
}

export interface Seat {
  id: string;
  name: string;
}

/** A system's styles go in the layer "system", above all of the table's own. */
const LAYERS = `@layer variables, elements, icons, applications, layouts, system, modules;
@import url("shell/fontawesome/css/all.min.css") layer(icons);`;

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function page({ language, theme }: Look, title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="icons/svg/d20.svg">
<style>${LAYERS}</style>
<link rel="stylesheet" href="shell/shell.css">
${head}
</head>
<body class="theme-${theme}">${body}</body>
</html>`;
}

function choice(text: string, name: string, options: [string, string][], chosen: string): string {
  const rows = options.map(
    ([value, shown]) =>
      `<option value="${escape(value)}"${value === chosen ? " selected" : ""}>${escape(shown)}</option>`,
  );
  return `<div class="form-group"><label><span>${text}</span><select name="${name}">${rows.join("")}</select></label></div>`;
}

export function joinPage(look: Look, seats: Seat[]): string {
  const words = wordsIn(look.language);
  return page(
    look,
    words.title,
    "",
    `<main id="join"><form class="standard-form" action="game">
  <h1>${words.title}</h1>
  <p>${words.notFoundry}</p>
  ${choice(
    words.user,
    "userid",
    seats.map(({ id, name }) => [id, name]),
    "",
  )}
  ${choice(words.language, "language", Object.entries(LANGUAGES), look.language)}
  ${choice(
    words.theme,
    "theme",
    [
      ["dark", words.dark],
      ["light", words.light],
    ],
    look.theme,
  )}
  <button type="submit" name="join">${words.join}</button>
  <p class="hint">${words.joinHint}</p>
</form></main>`,
  );
}

export function gamePage(
  look: Look,
  seat: Seat,
  manifest: Manifest,
  generation: Generation,
  scripts: string[],
): string {
  const words = wordsIn(look.language);
  const styles = (manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("systems/${manifest.id}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  const tags = [...scripts, "shell/shell.js"].map((src) => `<script type="module" src="${src}"></script>`);
  const head = [`<style>${styles.join("\n")}</style>`, ...tags].join("\n");
  return page(
    look,
    `${seat.name} · ${words.title}`,
    head,
    `<div id="interface" data-system="${manifest.id}">
  <header id="banner">
    <h1>${words.title}</h1>
    <p>${words.notFoundry} (API v${generation})</p>
    <strong>${escape(seat.name)}</strong>
    <a href="join?language=${look.language}&amp;theme=${look.theme}" target="_blank">${words.joinAnother}</a>
  </header>
  <main id="stage" aria-label="${words.map}">
    <div id="toolbar"></div>
    <template id="board"></template>
    <template id="hotbar"></template>
    <div id="chat-notifications"></div>
    <div id="windows"></div>
  </main>
  <template id="sidebar"></template>
</div>`,
  );
}
