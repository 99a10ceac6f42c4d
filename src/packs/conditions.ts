import { CONDITIONS, type ConditionType } from "../rules/content/conditions.ts";
import { RECIPES } from "../rules/content/recipes.ts";
import type { ConditionEntry } from "./entries.ts";

function copyOf(condition: ConditionType | undefined): ConditionEntry["system"] {
  if (!condition) throw new Error("A condition item copies a condition that does not exist.");
  return { harmful: Boolean(condition.harmful), rules: [...condition.rules] };
}

/**
 * Every world has all of these but Cursed, and a narrator imports one to change it. Hidden is left out, because its rule
 * cannot be stored.
 */
export const CONDITION_ITEMS = {
  prone: {
    icon: "falling",
    system: copyOf(CONDITIONS.prone),
    en: ["Prone", "The ceiling is rarely worth the look."],
    "pt-BR": ["Caído", "O teto raramente vale a olhada."],
    ru: ["Сбит с ног", "Потолок редко того стоит."],
  },
  bleeding: {
    icon: "bleeding-wound",
    system: copyOf(CONDITIONS.bleeding),
    en: ["Bleeding", "That shirt is done for."],
    "pt-BR": ["Sangrando", "Essa camisa já era."],
    ru: ["Кровотечение", "Рубаху уже не спасти."],
  },
  burning: {
    icon: "small-fire",
    system: copyOf(CONDITIONS.burning),
    en: ["Burning", "Something smells of singed wool, and it is you."],
    "pt-BR": ["Em chamas", "Tem cheiro de lã queimada, e vem de você."],
    ru: ["Горение", "Пахнет палёной шерстью, и это от тебя."],
  },
  poisoned: {
    icon: "poison-bottle",
    system: copyOf(CONDITIONS.poisoned),
    en: ["Poisoned", "Cold sweat, and a taste of coins."],
    "pt-BR": ["Envenenado", "Suor frio e gosto de moeda."],
    ru: ["Отравление", "Холодный пот и привкус меди."],
  },
  regenerating: {
    icon: "regeneration",
    system: copyOf(CONDITIONS.regenerating),
    en: ["Regenerating", "Best not to watch."],
    "pt-BR": ["Regenerando", "É melhor não olhar."],
    ru: ["Регенерация", "Лучше не смотреть."],
  },
  stunned: {
    icon: "knocked-out-stars",
    system: copyOf(CONDITIONS.stunned),
    en: ["Stunned", "Bells, from no church nearby."],
    "pt-BR": ["Atordoado", "Sinos, e nenhuma igreja por perto."],
    ru: ["Оглушение", "Звонят колокола, а церкви рядом нет."],
  },
  held: {
    icon: "manacles",
    system: copyOf(CONDITIONS.held),
    en: ["Held", "Your boots have decided to stay."],
    "pt-BR": ["Imobilizado", "Suas botas resolveram ficar."],
    ru: ["Обездвиживание", "Сапоги решили остаться."],
  },
  silenced: {
    icon: "silence",
    system: copyOf(CONDITIONS.silenced),
    en: ["Silenced", "It was on the tip of your tongue."],
    "pt-BR": ["Silenciado", "Estava na ponta da língua."],
    ru: ["Немота", "Слово так и вертится на языке."],
  },
  blinded: {
    icon: "blindfold",
    system: copyOf(CONDITIONS.blinded),
    en: ["Blinded", "They were here a moment ago."],
    "pt-BR": ["Cego", "Eles estavam aqui agora mesmo."],
    ru: ["Ослепление", "Только что все были здесь."],
  },
  taunted: {
    icon: "enrage",
    system: copyOf(CONDITIONS.taunted),
    en: ["Taunted", "Nobody says that and walks away."],
    "pt-BR": ["Provocado", "Isso não vai ficar assim."],
    ru: ["Провокация", "Такого не прощают."],
  },
  slowed: {
    icon: "snail",
    system: copyOf(CONDITIONS.slowed),
    en: ["Slowed", "Like running in a dream."],
    "pt-BR": ["Lento", "É como correr num sonho."],
    ru: ["Замедление", "Как бег во сне."],
  },
  hasted: {
    icon: "sprint",
    system: copyOf(CONDITIONS.hasted),
    en: ["Hasted", "Why is everyone talking so slowly?"],
    "pt-BR": ["Acelerado", "Por que todo mundo fala tão devagar?"],
    ru: ["Ускорение", "Почему все так медленно говорят?"],
  },
  cursed: {
    icon: "cursed-star",
    system: copyOf(RECIPES.curse.conditions.cursed),
    en: ["Cursed", "Milk turns, dogs howl, and the bread lands butter down."],
    "pt-BR": ["Amaldiçoado", "O leite talha, o cão uiva e o pão cai com a manteiga para baixo."],
    ru: ["Проклятие", "Молоко киснет, собаки воют, хлеб падает маслом вниз."],
  },
} satisfies Record<string, ConditionEntry>;
