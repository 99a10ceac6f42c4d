// Reads weapons, skills and the like from lists such as "Corte Duplo: H+F+2d (3 PM); Cura".
import { isOneOf } from "../../rules/core/vocabulary.ts";
import { parseFormula } from "../../rules/formula/parse.ts";
import { scanFigures } from "./figures.ts";
import { trimName } from "./names.ts";
import type { ItemData } from "./sheet-code.ts";
import { type ItemType, meaningOf, wordsOf } from "./vocabulary.ts";

/** Its formula and figures are as written, and blank where none is. */
export interface ItemDraft {
  name: string;
  type: ItemType;
  line: number;
  /** All that was written of it, but its name. */
  text: string;
  formula: string;
  mana: string;
  points: string;
  quantity: string;
  /** The formula stood in a sentence under the name, and may be about a side effect. */
  isFormulaLoose?: boolean;
  /** No label said that it is an item. */
  guessed?: boolean;
  /** A person has chosen its type, so nothing else decides it. */
  isTypeChosen?: boolean;
  /** From a copied sheet's code. */
  data?: ItemData;
}

const [MOST_WORDS, LONGEST_ITEM] = [6, 2000];
const NAME_END =
  / ?[:([=|]|[,;] (?=\d|\p{L}+(?::| \d| [HFVIM]\b))| [-–—] |[.!](?: |$)| [-+]\d| \d*[dкд]\d| \d+[dкд](?!\p{L})/iu;
export const NOTHING = /^(?:none|no|n\/a|nenhuma?|nada|não (?:tem|possui)|нет|отсутству[ею]т|пусто)$/i;
const COUNT = /^(\d{1,4}) ?[xх×]? (?=\p{L})| \(?[xх×] ?(\d{1,4})\)?(?!\d)/iu;
const TERM = String.raw`\(*(?:\d*[dкд]\d+|\d+[dкд]|\d+|\p{L}{1,12})\)*`;
const FORMULA = new RegExp(String.raw`(?<![\p{L}\d])${TERM}(?: ?[-+*/×xх] ?${TERM}){0,12}(?![\p{L}\d])`, "giu");
const POINTS = /(\d+) ?(?:AP|PAs?|ПД|ОД|action points?|pontos? de ação)(?!\p{L})/iu;
export const HEALS = /(?<!\p{L})(?:heal|restor|cura|recupera|restaura|леч|исцел|восстан)/iu;

/** The first dice or sum in a text that is a sound formula. */
function formulaIn(text: string): string {
  for (const [found] of text.matchAll(FORMULA)) {
    const tries = [found, found.replace(/\)$/, ""), found.replace(/^\(/, "")];
    const formula = (/^\([^()]*\)$/.test(found) ? [found.slice(1, -1)] : tries).find((each) => {
      const parsed = /[\d+]/.test(each) && parseFormula(each);
      return (
        parsed &&
        "root" in parsed &&
        (parsed.dice.length > 0 || (parsed.attributes.length > 0 && parsed.root.kind === "operation"))
      );
    });
    if (formula) return formula.replace(/(?<=\d)[dкд](?![\d\p{L}])/giu, "d6");
  }
  return "";
}

/** Adds to what is written of an item, and takes from it the figures that it still lacks. */
function describe(item: ItemDraft, text: string): void {
  item.text += (item.text && text ? "\n" : "") + text;
  const read = text.slice(0, LONGEST_ITEM);
  // The attribute that ends a formula must not take the number of the cost after it.
  const { figures } = scanFigures(read.replace(/[)\]]/g, ","));
  const healed = HEALS.test(`${item.name} ${read}`) ? figures.find(({ field }) => field === "hp")?.value : undefined;
  const restores = /(?:recupera|restaura|restores?|восстанавливает) \S+ (?:de )?(?:pm|mp|man|ман)/i.test(read);
  // On a piece of gear, "Strength +2" is a bonus and nothing to roll.
  const formula = formulaIn(read);
  const isBonus = item.type === "gear" && /^\p{L}+ ?[-+] ?\d+$/u.test(formula);
  item.formula ||= (isBonus ? "" : formula) || (healed && /^\d+$/.test(healed) ? healed : "");
  if (!restores)
    item.mana ||=
      figures.find(({ field, value }) => field === "mana" && /^-?\d+$/.test(value))?.value.replace("-", "") ?? "";
  item.points ||= POINTS.exec(read)?.[1] ?? "";
}

export function describeFurther(item: ItemDraft, text: string): void {
  if (!item.formula) item.isFormulaLoose = wordsOf(text.slice(0, LONGEST_ITEM)).length > MOST_WORDS;
  describe(item, text);
}

export function emptyItem(name: string, type: ItemType, line: number): ItemDraft {
  return { name, type, line, text: "", formula: "", mana: "", points: "", quantity: "" };
}

/** Undefined for what is no item: a sentence, a number, "none". */
export function readItem(written: string, type: ItemType, line: number): ItemDraft | undefined {
  const count = type === "gear" ? COUNT.exec(written) : null;
  const text = (count ? written.replace(count[0], "") : written).trim();
  const end = text.search(NAME_END);
  const name = trimName(end < 0 ? text : text.slice(0, end));
  if (
    !/^["«“]?\p{L}/u.test(name) ||
    wordsOf(name).length > MOST_WORDS ||
    NOTHING.test(name) ||
    formulaIn(name) === name
  )
    return undefined;
  const item = { ...emptyItem(name, type, line), quantity: count?.[1] ?? count?.[2] ?? "" };
  describe(item, end < 0 ? "" : text.slice(end).replace(/^(?:[\s:.,;!=|–—]|- )+/, ""));
  return item;
}

/** Whether text begins as "level 3", "damage: 2d6" or "8 MP" do, which tell of the item before them. */
function isDetail(text: string): boolean {
  const [, before, after] = /^ ?(?:(\p{L}+)(?::| \d| [HFVIM]\b)|\d+ ?(\p{L}+)(?! ?\p{L}))/u.exec(text) ?? [];
  return isOneOf(["detail", "level", "mana"], meaningOf(before ?? after ?? ""));
}

/** Splits at semicolons, or else at commas, outside brackets. What follows an item's colon or dash is its own. */
export function splitList(text: string): string[] {
  const masked = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => "_".repeat(aside.length));
  const isDescribed = /:| [-–—] |\. \S/.test(masked);
  const commas = isDescribed
    ? /, (?=\p{Lu}[\p{L} ]{1,30}(?::| [-–—] ))/gu
    : /, | (?:and|e|и) (?=\p{Lu})|(?<=, [\p{L}\d _]{1,40}) (?:and|e|и) /gu;
  const marks = /[;|•]| \/ /g;
  const separators = marks.test(masked) && !(isDescribed && /; \p{Ll}/u.test(masked)) ? new RegExp(marks) : commas;
  const cuts = [...masked.matchAll(separators)].filter(
    ({ 0: mark, index }) => !isDetail(text.slice(index + mark.length, index + mark.length + 40)),
  );
  const starts = [0, ...cuts.map(({ 0: mark, index }) => index + mark.length)];
  return starts.map((start, index) => text.slice(start, cuts[index]?.index).trim()).filter(Boolean);
}
