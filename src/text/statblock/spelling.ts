// Rewrites the many ways to lay out a label and its number as the few that the reader knows.
import { type Line, PLAIN, stripMarkup } from "./lines.ts";
import { isField, meaningOf, wordsOf } from "./vocabulary.ts";

const ARROW = /(?:[-=]{1,3}>|>{1,3}(?= )|(?<=^[^«]{1,60} )»(?= )|[→⇒⟶➔➜➝➞➡➤►▶▸])/gu;
const DOTS = /[●■★⬤◆▰]{1,10}[○□☆◯◇▱]{0,10}|[○□☆◯◇▱]{3,10}/gu;
const RATING = new RegExp(String.raw`(?<=\p{L}:?\s{1,20})(${DOTS.source})(?! ?\(?\d)`, "gu");
const COUNTED_RATING = new RegExp(String.raw`(?:${DOTS.source}|[█▓▒░]{1,30})(?= ?\(?\d)`, "gu");
const ORNAMENT = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\u2500-\u27bf【】《》〔〕『』「」]/gu;
const SLASHED = /(?<![\p{L}/])(\p{L}{1,12}(?: ?\/ ?\p{L}{1,12}){1,7})[ ):=|]{1,9}(\d{1,4}(?: ?[/,-] ?\d{1,4}){1,7})/gu;
/** Emoji's joiners, a number that is struck out, and a line break in HTML. */
const UNSEEN = /\u200d|\ufe0f|~~\d+~~|\[s\]\d+\[\/s\]|<br ?\/?>(?=\s*$)/gi;
/** Other HTML is the writer's own text. */
const HTML_LABEL = /<(?:b|strong)>([\p{L} ]{1,30}:?)<\/(?:b|strong)>/giu;
const TERM = String.raw`[\p{L}\d]{1,12}(?: ?\([^()]{1,30}\))?`;
/** "4 + 1 (race) = 5" is 5, with the terms as a remark. */
const SUM = new RegExp(
  String.raw`(?<=[:=] ?)(${TERM}(?: ?[-+*x×] ?${TERM}){1,4}) ?= ?(\d[\d.,/]*(?<=\d))(?![\p{L}\d]| ?[-+*×] ?\d)`,
  "gu",
);

/** "PV / PM: 20 / 5" as "PV 20, PM 5". */
function unslash(whole: string, labelList: string, valueList: string): string {
  const [labels, values] = [wordsOf(labelList), wordsOf(valueList)];
  const fields = new Set(labels.map(meaningOf).filter(isField));
  if (fields.size !== labels.length || labels.length !== values.length) return whole;
  return labels.map((label, index) => `${label}: ${values[index]}`).join(", ");
}

/** An arrow is a colon, except in "2 → 3", which must not pass for a 2. */
function plainArrow(arrow: string, at: number, line: string): string {
  const [before, after] = [line.slice(Math.max(0, at - 2), at), line.slice(at + arrow.length, at + arrow.length + 9)];
  if (/\d ?$/.test(before) && /^ ?\d+(?:$|[,;.)]| [(|])/.test(after)) return "->";
  return /^[ \d]/.test(after) || arrow > "~" ? ":" : arrow;
}

/** A line without markup or ornaments, and with its figures spelled plainly. */
export function respell(text: string): string {
  if (PLAIN.test(text)) return text.trim();
  return stripMarkup(
    text.replace(UNSEEN, "").replace(HTML_LABEL, (whole, label: string) => (meaningOf(label) ? label : whole)),
  )
    .replace(/(?<=\p{L})[│┃║]|[│┃║](?= )/gu, "|")
    .replace(COUNTED_RATING, "")
    .replace(RATING, (dots, _, at: number, line: string) =>
      isField(meaningOf(wordsOf(line.slice(Math.max(0, at - 40), at)).at(-1) ?? ""))
        ? String(dots.replace(/[○□☆◯◇▱]/gu, "").length)
        : dots,
    )
    .replace(ARROW, plainArrow)
    .replace(ORNAMENT, " ")
    .replace(/^[\s|:~=*•·-]+(?=[\p{L}[])/u, "")
    .replace(SLASHED, unslash)
    .replace(SUM, (_, terms: string, total: string) => `${total} (${terms.replace(/[()]/g, "")})`)
    .replace(/(?<=\d) \((?:max|máx|макс)\.?:? (\d+)\)/gi, "/$1")
    .trim();
}

const MAY_BE_LABEL = /^(?=.{1,80}$).*\p{L}\P{N}*$/u;

/** Joins a label that stands alone to the value under it. */
export function joinStacked(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const above = last && line.text && MAY_BE_LABEL.test(last.text) ? last : undefined;
    if (!above) {
      joined.push(line);
      continue;
    }
    const [label, value] = [respell(above.text), stripMarkup(line.text)];
    const meaning = /\d/.test(label) || line.known || above.known ? undefined : meaningOf(label);
    const isNumber = isField(meaning) && /^[-+]?\d[\d\s/(+−–)-]*$/.test(value);
    const isName = meaning === "name" && /^\p{L}[^:]*$/u.test(value) && !meaningOf(value);
    if (isNumber || isName)
      joined[joined.length - 1] = { ...above, text: `${label.replace(/[ :–—-]+$/, "")}: ${value}` };
    else joined.push(line);
  }
  return joined;
}
