const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };
const LONGEST = 2000;

/** `@UUID[…]{label}` and `[[…]]{label}`. A formula may hold brackets of its own, as in `1d6[fire]`. */
const LABELLED_LINK = /(?:@\w+\[[^[\]]*\]|\[\[(?:[^[\]]|\[[^[\]]*\])*\]\])\{([^{}]*)\}/g;
const DOCUMENT_LINK = /@(\w+)\[([^[\]]*)\]/g;
const INLINE_ROLL = /\[\[(?:\/(\w+) )?((?:[^[\]]|\[[^[\]]*\])*)\]\]/g;

/** Sections are counted, since a secret can hold another. One that is never closed takes the rest. */
export function withoutSecrets(html: string): string {
  let depth = 0;
  const isShown = (piece: string): boolean => {
    if (!depth && !/^<section\b[^<>]*\bsecret\b/i.test(piece)) return true;
    if (/^<section\b/i.test(piece)) depth++;
    else if (/^<\/section\b/i.test(piece)) depth--;
    return false;
  };
  return html
    .split(/(<\/?section\b[^<>]*>)/i)
    .filter(isShown)
    .join("");
}

/** The words of a description, without its markup or its secrets. The result is text, to be escaped like any other. */
export function plainText(html: string, longest = LONGEST): string {
  return withoutSecrets(html)
    .replace(/<\/(p|li|h\d|div|tr)>|<br\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>(?=<t[dh]\b)/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(LABELLED_LINK, "$1")
    .replace(/&(#?\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? "") : entity))
    .trim()
    .slice(0, longest);
}

export interface LinkNames {
  documentName(uuid: string): string;
  testName(test: string): string;
}

function nameOfLink(type: string, target: string, names: LinkNames): string {
  const [id = ""] = target.split(/[#\s]/);
  if (type === "UUID" || type === "Embed") return names.documentName(id.replace(/^uuid=/, ""));
  // The older forms hold an id, as in `@Actor[…]`, or else a name.
  return type === "Compendium" || /^[a-z\d]{16}$/i.test(id) ? names.documentName(`${type}.${id}`) : target;
}

function nameOfTest(request: string, names: LinkNames): string {
  const [, test = "", difficulty = ""] = /^(.*?)( \d+)?$/s.exec(request.trim()) ?? [];
  return names.testName(test) + difficulty;
}

/** Turns the links that `plainText` leaves, which have no label, into words. */
export function replaceBareLinks(text: string, names: LinkNames): string {
  return text
    .replace(INLINE_ROLL, (_link, command: string | undefined, rest: string) =>
      command?.toLowerCase() === "test" ? nameOfTest(rest, names) : rest.trim(),
    )
    .replace(DOCUMENT_LINK, (_link, type: string, target: string) => nameOfLink(type, target, names));
}
