import type { Attribute } from "./vocabulary.ts";

/** How people write each attribute, folded. Input accepts all of them whatever the reader's language. */
export const ATTRIBUTE_NAMES: Record<Attribute, string[]> = {
  h: ["h", "н", "ability", "habilidade", "ловкость"],
  f: ["f", "strength", "forca", "сила"],
  v: ["v", "vigor", "vigour", "стоикость"],
  i: ["i", "intelligence", "inteligencia", "интеллект"],
  m: ["m", "м", "aim", "mira", "меткость"],
};

/** Abbreviations, and what other games call the same thing. Formulas and statblocks take them too. */
export const ATTRIBUTE_ALIASES: Record<Attribute, string[]> = {
  h: ["hab", "abi", "abl", "dex", "des", "agi", "dexterity", "agility", "destreza", "agilidade", "лов", "ловк", "лвк"],
  f: ["for", "str", "сил"],
  v: ["vig", "con", "constitution", "constituicao", "сто", "стои", "стоик", "вын", "выносливость"],
  i: ["int", "intel", "инт"],
  m: ["mir", "pontaria", "мет", "метк"],
};

/** Lower case without accents. Russian й and ё lose their marks too. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}
