import { ATTRIBUTE_ALIASES, ATTRIBUTE_NAMES, fold } from "../../rules/core/attribute-names.ts";
import { type Attribute, ATTRIBUTES, isOneOf } from "../../rules/core/vocabulary.ts";

/** What a number can stand for. A plain `hp` or `mana` is the maximum, unless one is given beside it. */
const FIELDS = [...ATTRIBUTES, "hp", "currentHp", "maxHp", "mana", "currentMana", "maxMana", "level"] as const;
export type Field = (typeof FIELDS)[number];

export const ITEM_TYPES = ["class", "weapon", "skill", "spell", "gear", "proficiency"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/**
 * A `kind` ("NPC", "Sheet") labels the name unless a `name` does. `stats` heads figures, `note` heads text in which
 * no figure counts, and `detail` tells more of the item above it.
 */
export type Meaning = Field | ItemType | "name" | "kind" | "stats" | "note" | "detail";

const CYRILLIC = "авекмнорстухі";
const LATIN = "abekmhopctyxi";
/** Every word is looked up many times. */
const KNOWN_KEYS = new Map<string, string>();
const [MOST_KEYS, LONGEST_KEPT] = [5000, 40];

/** One spelling for all the ways to type a phrase: any case, accents, spacing and look-alike letters. */
export function keyOf(phrase: string): string {
  let key = KNOWN_KEYS.get(phrase);
  if (key !== undefined) return key;
  key = fold(phrase)
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/[а-яі]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
  if (KNOWN_KEYS.size >= MOST_KEYS) KNOWN_KEYS.clear();
  if (phrase.length <= LONGEST_KEPT) KNOWN_KEYS.set(phrase, key);
  return key;
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\d]+/gu) ?? [];
}

function list(phrases: string): string[] {
  return phrases.split(",");
}

/** The tables here are filled on first use: they are slow to make, and most pages never read a statblock. */
function keys(phrases: string): Pick<Set<string>, "has"> {
  let known: Set<string> | undefined;
  return { has: (key) => (known ??= new Set(list(phrases).map(keyOf))).has(key) };
}

function qualify(phrases: string[], qualifiers: string): string[] {
  return phrases.flatMap((phrase) => list(qualifiers).flatMap((word) => [word + phrase, phrase + word]));
}

/** A Russian sentence counts "3 ловкости" or has someone "с ловкостью 3". */
function declined(noun: string): string[] {
  if (noun.endsWith("ь")) return [`${noun.slice(0, -1)}и`, `${noun}ю`];
  if (noun.endsWith("а")) return [`${noun.slice(0, -1)}ы`, `${noun.slice(0, -1)}ой`];
  return noun.endsWith("кт") ? [`${noun}а`, `${noun}ом`] : [];
}

const HIT_POINTS = list(
  "hp,hps,hit points,hit point,health,health points,life,life points,pv,pvs,pdv,pdvs,vida,pontos de vida,ponto de vida," +
    "saúde,оз,хп,ож,хиты,хитов,здоровье,здоровья,очки здоровья,очков здоровья,очка здоровья,очко здоровья,жизнь,жизни," +
    "очки жизни,очков жизни",
);
const MANA = list(
  "mana,mp,mana points,magic points,pm,pms,pdm,pontos de mana,pontos de magia,мана,маны,ману,мп,ом,очки маны,очков маны",
);
const MOST = "max,maximum,total,máximo,máximos,máxima,totais,макс,максимум,максимальное,максимальная";
const CURRENT = "current,atual,atuais,текущие,текущее,текущая";

/** Other games' words that may as well mean something else, as "Stamina: 40" does. Formulas do not take them. */
const DISTANT_ALIASES: Record<Attribute, string[]> = {
  h: list("agl,agil,dext,dest,проворство"),
  f: list("frc,forc,might"),
  v: list("stamina,sta,endurance,toughness,vitality,vit,resistência,vitalidade,стк,телосложение,тел,живучесть,вынос"),
  i: list("intellect,intelecto,разум,интел"),
  m: list("accuracy,acc,marksmanship,precisão,pdf,poder de fogo,точность,мтк"),
};

const phrasesByMeaning = (): [Meaning, string[]][] => [
  ...ATTRIBUTES.map((letter): [Meaning, string[]] => {
    const names = [...ATTRIBUTE_NAMES[letter], ...ATTRIBUTE_ALIASES[letter], ...DISTANT_ALIASES[letter]];
    return [letter, [...names, ...names.flatMap(declined)]];
  }),
  ["hp", HIT_POINTS],
  ["maxHp", qualify(HIT_POINTS, MOST)],
  ["currentHp", qualify(HIT_POINTS, CURRENT)],
  ["mana", MANA],
  ["maxMana", qualify(MANA, MOST)],
  ["currentMana", qualify(MANA, CURRENT)],
  ["level", list("level,lvl,lv,nível,nv,nvl,уровень,уровня,ур,лвл")],
  ["name", list("name,nome,имя,название,фио,имя и фамилия,имя фамилия,фамилия имя,nome e sobrenome")],
  [
    "kind",
    list(
      "character,npc,pc,actor,creature,monster,enemy,boss,sheet,personagem,criatura,monstro,inimigo,ficha," +
        "hero,herói,героя,персонаж,персонажа,нип,существо,монстр,противник,анкета,лист",
    ),
  ],
  [
    "stats",
    list(
      "attribute,attributes,stats,stat,statblock,statistics,status,scores,vitals,combat,physical,mental,value," +
        "atributo,atributos,características,estatísticas,combate,físicos,mentais,valor,pontos,distribuição," +
        "характеристика,характеристики,атрибуты,параметры,статы,показатели,бой,значение,физические,ментальные",
    ),
  ],
  ["class", list("class,classes,classe,класс,классы")],
  [
    "weapon",
    list(
      "weapon,weapons,attack,attacks,actions,arma,armas,ataque,ataques,ações,оружие,вооружение,атака,атаки,действия",
    ),
  ],
  [
    "skill",
    list(
      "skill,skills,abilities,powers,techniques,talents,feats,moves,habilidades,técnica,técnicas,poder,poderes,golpes," +
        "habilidade especial,habilidade única,special ability,talentos,vantagens,приём,приёмы,умение,умения,способность,способности,навык,навыки,техники,таланты,скиллы",
    ),
  ],
  ["spell", list("spell,spells,magic,magia,magias,feitiços,заклинание,заклинания,магия")],
  [
    "gear",
    list(
      "gear,equipment,inventory,items,equipamento,equipamentos,inventário,itens,mochila,pertences," +
        "снаряжение,инвентарь,экипировка,предметы,вещи,имущество",
    ),
  ],
  ["proficiency", list("proficiencies,perícia,perícias")],
  [
    "detail",
    list(
      "damage,cost,effect,formula,range,cooldown,dano,custo,gasto,efeito,alcance,recarga," +
        "урон,стоимость,цена,затраты,эффект,формула,дальность,перезарядка",
    ),
  ],
  [
    "note",
    list(
      "note,notes,description,tactics,background,backstory,history,bio,appearance,personality,race,age,player,loot," +
        "treasure,tesouro,armor class,weaknesses,nota,notas,obs,descrição,táticas,tática,história,aparência,personalidade,raça,idade,jogador," +
        "classe de armadura,fraquezas,desvantagens,заметки,описание,тактика,история,биография,внешность,характер,раса," +
        "возраст,игрок,добыча,класс доспеха,класс брони,слабости",
    ),
  ],
];

let meaningsByKey: Map<string, Meaning> | undefined;

export function meaningOfKey(key: string): Meaning | undefined {
  meaningsByKey ??= new Map(
    phrasesByMeaning().flatMap(([meaning, phrases]) => phrases.map((phrase) => [keyOf(phrase), meaning] as const)),
  );
  return meaningsByKey.get(key);
}

const ALIASES = [ATTRIBUTE_ALIASES, DISTANT_ALIASES].map((aliases) => keys(Object.values(aliases).join()));

/** 0 for a field's own name, more for an abbreviation or another game's word. Of two labels, the nearer one counts. */
export function distanceOf(label: string): number {
  return ALIASES.findIndex((aliases) => aliases.has(keyOf(label))) + 1;
}

/** How a copied sheet labels the counts that are stored in its code. */
export const COUNTS = { xp: keys("experience,experiência,опыт"), purse: keys("purse,bolsa,кошелёк") };

export function isField(meaning: Meaning | undefined): meaning is Field {
  return isOneOf(FIELDS, meaning);
}

const FILLERS = keys(
  "and,with,has,is,he,she,it,they,have,his,her,its,their,also,a,an,the,of,in,total,left,base,basic,main,primary,secondary," +
    "starting,special,known,full,block,point,points,ponto,e,é,com,tem,possui,ele,ela,seu,seus,sua,suas,são,também,de,do,da,no,o,os,as," +
    "básicos,básicas,principal,principais,secundária,secundários,inicial,iniciais,especial,especiais,completo,pessoais,slot," +
    "ativas,passivas,и,с,имеет,он,она,его,её,у,него,неё,также,всего,основные,основное,базовые,боевые,особые,полное," +
    "each,pool,cada,reserva,каждый,каждого,запас,количество,real,true,verdadeiro,настоящее,начальное,стартовое,активные,пассивные",
);

/** Whether text names nobody and nothing: "He has", "Base stats:" or bare punctuation. */
export function isFiller(text: string): boolean {
  return wordsOf(text).every((word) => FILLERS.has(keyOf(word)) || meaningOfKey(keyOf(word)) === "stats");
}

/** "Atributos de fatiga" is a heading whatever follows, but "Combat Droid" is a name. */
const HEADS_FIGURES = /^\P{L}*(?:at+ribut|caracter|stats|характеристик|параметр)/iu;

/** What a label means as a whole, as "Arma inicial" and "Skills and spells" do. */
export function meaningOf(label: string): Meaning | undefined {
  const exact = meaningOfKey(keyOf(label));
  // One word has no other reading.
  if (exact || /^\p{L}*$/u.test(label)) return exact;
  const meanings = wordsOf(label)
    .filter((word) => !FILLERS.has(keyOf(word)) && !/^\d+$/.test(word))
    .map((word) => meaningOfKey(keyOf(word)));
  // "Nome da arma" and "Player name" are not the character's.
  if (meanings.includes("name") && meanings.every(Boolean))
    return meanings.every((each) => each === "name" || each === "kind") ? "name" : "note";
  const [first] = meanings;
  if (meanings.includes("stats") && (HEADS_FIGURES.test(label) || meanings.every(Boolean))) return "stats";
  if (!meanings.every(Boolean) || isField(first) || (first === "kind" && meanings.some(isField))) return undefined;
  return first;
}

/** The section that a heading such as "Favourite weapons" may begin. It may as well be a name: "Weapon Master". */
export function likelySection(label: string): Meaning | undefined {
  const meanings = wordsOf(label).map((word) => meaningOfKey(keyOf(word)));
  return meanings.find((meaning) => meaning === "note" || (meaning !== "class" && isOneOf(ITEM_TYPES, meaning)));
}

const TITLES = keys(
  "sheet,character,npc,ficha,personagem,анкета,персонаж,персонажа,лист,bestiary,monsters,npcs,characters,enemies,creatures,party,sheets,chapter,encounter,info,information,general,profile," +
    "bestiário,monstros,personagens,inimigos,criaturas,fichas,capítulo,encontro,informações,dados,geral,perfil," +
    "бестиарий,монстры,персонажи,противники,враги,анкеты,глава,информация,общее,сведения,данные",
);

/** "Bestiário da campanha" and "General information" head a page, and name nobody. */
export function isTitle(text: string): boolean {
  return wordsOf(text).some((word) => TITLES.has(keyOf(word)));
}

export function isOnlyTitle(text: string): boolean {
  return wordsOf(text).every((word) => TITLES.has(keyOf(word)) || isFiller(word));
}

const COMPANIONS = keys(
  "mount,steed,pet,companion,familiar,minion,summon,montaria,mascote,companheiro,invocação,скакун,питомец,спутник,фамильяр",
);

export function isCompanion(label: string): boolean {
  const words = wordsOf(label);
  return words.length < 3 && words.some((word) => COMPANIONS.has(keyOf(word)));
}

const SORTS = keys(
  "tiny,small,medium,large,huge,humanoid,beast,undead,human,elf,dwarf,orc,warrior,fighter,mage,wizard,rogue,ranger,cleric," +
    "pequeno,médio,grande,humanoide,fera,animal,humano,humana,elfo,elfa,anão,guerreiro,guerreira,mago,maga,ladino,ladina," +
    "маленький,средний,крупный,большой,гуманоид,зверь,нежить,человек,эльф,эльфийка,гном,дварф,орк,воин,маг,плут",
);

/** Whether text says what someone is, as the line under a name does. */
export function isDescriptive(text: string): boolean {
  return wordsOf(text).some((word) => SORTS.has(keyOf(word)) || meaningOfKey(keyOf(word)) === "level");
}
