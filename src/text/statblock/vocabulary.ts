import { ATTRIBUTE_NAMES, fold } from "../../rules/core/attribute-names.ts";
import { type Attribute, ATTRIBUTES } from "../../rules/core/vocabulary.ts";

/** What a number can stand for. */
export type Field = Attribute | "hp" | "currentHp";
/** A `kind` ("NPC", "Monster") labels the name unless a `name` does. A `note` labels text that is not read. */
export type Meaning = Field | "name" | "kind" | "note";

const CYRILLIC = "авекмнорстухі";
const LATIN = "abekmhopctyxi";

/** One spelling for all the ways to type a phrase: any case, accents, spacing and look-alike letters. */
export function keyOf(phrase: string): string {
  if (/^[a-z]*$/i.test(phrase)) return phrase.toLowerCase();
  return fold(phrase)
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/[а-яі]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

function list(phrases: string): string[] {
  return phrases.split(",");
}

function qualify(phrases: string[], qualifiers: string): string[] {
  return phrases.flatMap((phrase) => list(qualifiers).flatMap((word) => [word + phrase, phrase + word]));
}

const HIT_POINTS = list(
  "hp,hit points,hit point,health,health points,life,life points,pv,pvs,vida,pontos de vida,ponto de vida,saúde," +
    "оз,хп,хиты,хитов,здоровье,здоровья,очки здоровья,очков здоровья,очка здоровья,очко здоровья,жизнь,жизни",
);

const PHRASES: [Meaning, readonly string[]][] = [
  ...ATTRIBUTES.map((letter): [Meaning, string[]] => [letter, ATTRIBUTE_NAMES[letter]]),
  // A Russian sentence counts "3 ловкости" or has someone "с ловкостью 3".
  ...ATTRIBUTES.map((letter): [Meaning, string[]] => [letter, ATTRIBUTE_NAMES[letter].flatMap(declined)]),
  ["hp", [...HIT_POINTS, ...qualify(HIT_POINTS, "max,maximum,total,máximo,máximos,máxima,макс,максимум")]],
  ["currentHp", qualify(HIT_POINTS, "current,atual,atuais,текущие,текущее")],
  ["name", list("name,character name,npc name,nome,nome do personagem,имя,имя персонажа,название")],
  ["kind", list("character,npc,actor,creature,monster,personagem,pdm,criatura,monstro,персонаж,нип,существо,монстр")],
  [
    "note",
    list(
      "note,notes,description,weapon,gear,skills,spells,nota,notas,descrição,arma,equipamento,magias," +
        "заметки,описание,оружие,снаряжение,приёмы,заклинания",
    ),
  ],
];

function declined(noun: string): string[] {
  if (noun.endsWith("ь")) return [`${noun.slice(0, -1)}и`, `${noun}ю`];
  if (noun.endsWith("а")) return [`${noun.slice(0, -1)}ы`, `${noun.slice(0, -1)}ой`];
  return noun.endsWith("т") ? [`${noun}а`, `${noun}ом`] : [];
}

export const MEANINGS = new Map(
  PHRASES.flatMap(([meaning, phrases]) => phrases.map((phrase) => [keyOf(phrase), meaning] as const)),
);

export function isField(meaning: Meaning | undefined): meaning is Field {
  return meaning !== undefined && meaning !== "name" && meaning !== "kind" && meaning !== "note";
}

const FILLERS = new Set(
  list(
    "and,with,has,he,she,it,they,have,his,her,its,their,also,attribute,attributes,value,stats,statistics,combat," +
      "e,com,tem,possui,ele,ela,seu,seus,sua,também,atributo,atributos,valor,estatísticas,combate," +
      "и,с,имеет,он,она,его,её,у,него,неё,также,характеристика,характеристики,значение,атрибуты,параметры,статы,бой",
  ).map(keyOf),
);

/** Whether text names nobody: "He has", "Attributes:" or bare punctuation. */
export function isFiller(text: string): boolean {
  return (text.match(/[\p{L}\d]+/gu) ?? []).every((word) => FILLERS.has(keyOf(word)));
}
