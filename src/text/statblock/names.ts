import { isDescriptive } from "./vocabulary.ts";

const VERB = / (?:has|is|was|tem|possui|é|era|имеет|обладает|это)(?= |$)| (?:with|com|с)(?: an?)? *$/i;
const AFTER_SUBJECT = new RegExp(`${VERB.source}| [–—] |: `, "i");
const CALLED =
  /(?:name is|name's|called|named|se chama|me chamo|chama-se|chamad[oa]|nome é|зовут|по имени) ((?:\p{Lu}[\p{L}'’-]*(?: d[aeo]s? (?=\p{Lu})| (?=\p{Lu}))?){1,4})/u;
const SHEET_OF = /^(?:ficha (?:d[aeo]|-)|character sheet (?:for|of)|анкета(?: персонажа)?) (?=\p{Lu})/iu;
const COUNT = /^\d{1,3} ?[xх×] (?=\p{L})/u;
const PRONOUN =
  /^ ?(?:he|she|it|they|his|her|its|i|ele|ela|eu|seus?|suas?|tem|possui|он|она|я|его|её|у не(?:го|ё))(?!\p{L})/iu;

/** The name in a sentence that tells it: "Meu personagem se chama Ana". */
export function nameTold(text: string): string | undefined {
  return CALLED.exec(text)?.[1];
}

/** Whom a sentence is about, if it begins "Ana is" or "Ana é". */
export function subjectOf(text: string): string | undefined {
  const [subject = "", rest] = text.slice(0, 80).split(AFTER_SUBJECT);
  return rest !== undefined && /^\p{Lu}\S*(?: \S+){0,3}$/u.test(subject) && !PRONOUN.test(subject)
    ? trimName(subject)
    : undefined;
}

/** The name in what leads up to a figure: "Ana:", "[Ana] tem", "Ana is a pirate. She has". */
export function nameInLead(lead: string): string {
  const told = nameTold(lead);
  if (told) return told;
  // A short word before a full stop is a title, as in "Dr. Vida".
  const sentences = lead.split(/(?<=\p{L}{4}[.!?]|[!?]) (?=\p{Lu})/u);
  const last = sentences.at(-1) ?? "";
  const sentence =
    PRONOUN.test(last) || /[.!?] +$/.test(last.slice(-9)) ? (sentences[0] ?? "").replace(/[.!?] *$/, "") : last;
  const colon = sentence.lastIndexOf(":");
  const named = colon < 0 ? sentence.replace(/^У /, "") : sentence.slice(0, colon);
  const subject =
    colon < 0 || /\p{Ll} \p{Ll}+ \p{Ll}+ \p{Ll}/u.test(named)
      ? named.split(VERB, 1)[0]
      : named.replace(/ (?:has|tem|possui|имеет)$/, "");
  return withoutSubtitle(subject ?? "");
}

/** "Javali, 12N" and "Ana (elf, level 3)" give the name alone; "Kael, o Bravo" stays whole. */
export function withoutSubtitle(title: string): string {
  const name = trimName(title).replace(SHEET_OF, "").replace(COUNT, "");
  const cut = name.search(/, | [(|[]| [-–—] /);
  const tail = cut < 0 ? "" : name.slice(cut);
  return /\d|^ \| |,.*,/.test(tail.slice(0, 200)) || isDescriptive(tail) ? trimName(name.slice(0, cut)) : name;
}

/** A name without the punctuation that sets it off. */
export function trimName(text: string): string {
  const start = text.search(/[^\s|:;,.=~•·–—-]/);
  let end = text.length;
  while (end > 0 && /[\s|:;,=([~•·#/–—-]/.test(text.charAt(end - 1))) end--;
  const name = start < 0 ? "" : text.slice(start, end).replace(/\s+/g, " ");
  // Where a whole cell or line is in quotes, the name gets only the first of them.
  if (name.lastIndexOf('"') === 0) return trimName(name.slice(1));
  return /^[["«“]([^[\]"«»“”]+)[\]"»”]$/.exec(name)?.[1]?.trim() ?? name;
}
