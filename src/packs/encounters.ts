import type { Wording } from "./entries.ts";
import type { NPCS } from "./npcs.ts";

export interface Encounter extends Wording {
  foes: Partial<Record<keyof typeof NPCS, number>>;
}

/** For the four ready characters. test/packs/encounters.test.ts holds each to its name. */
export const ENCOUNTERS = {
  easy: {
    foes: { bandit: 3, thug: 2, goblin: 1 },
    en: [
      "Easy: The toll",
      "A rope across the road, a misspelt sign, and people who have not thought this through. They run once the outcome is plain.",
    ],
    "pt-BR": [
      "Fácil: O pedágio",
      "Uma corda atravessando a estrada, uma placa mal escrita e gente que não pensou direito no plano. Eles fogem quando o resultado fica claro.",
    ],
    ru: [
      "Лёгкая: Пошлина",
      "Верёвка поперёк дороги, вывеска с ошибками и люди, которые плохо всё обдумали. Они разбегутся, как только исход станет ясен.",
    ],
  },
  even: {
    foes: { captain: 1, ogre: 2, bandit: 2, goblin: 1 },
    en: [
      "Even: The old mill",
      "The chief has heard about the toll, and has hired something large, and its brother. It could go either way; the ogres will change sides for a better offer.",
    ],
    "pt-BR": [
      "Parelho: O moinho velho",
      "O chefe soube do pedágio e contratou uma coisa bem grande, com o irmão junto. Pode dar qualquer lado; os ogros viram a casaca por uma oferta melhor.",
    ],
    ru: [
      "Равная: Старая мельница",
      "Атаман прослышал о пошлине и нанял кое-кого покрупнее, да ещё с братом. Победить может любая сторона; огры переметнутся, если предложить больше.",
    ],
  },
  hard: {
    foes: { "ash-king": 1, cultist: 3, skeleton: 3 },
    en: [
      "Hard: The burnt throne",
      "Under the mill, a stair; under the stair, a court still in session. A head-on fight usually goes badly: let the party scout, hide, or find a way out.",
    ],
    "pt-BR": [
      "Difícil: O trono queimado",
      "Sob o moinho, uma escada; sob a escada, uma corte ainda reunida. A luta de frente costuma acabar mal: deixe o grupo espiar, esconder-se ou achar uma saída.",
    ],
    ru: [
      "Трудная: Обгоревший трон",
      "Под мельницей лестница, под лестницей — двор, который всё ещё заседает. Бой в лоб обычно кончается плохо: дайте отряду разведать, спрятаться или найти выход.",
    ],
  },
} satisfies Record<string, Encounter>;

export const ENCOUNTERS_PAGE: Wording = {
  en: [
    "Three encounters",
    "For the narrator. Each is measured against these four characters, rested, in all three rulesets, with the two sides starting Close. The link under each opens it, to start it or to balance it for another party.",
  ],
  "pt-BR": [
    "Três encontros",
    "Para o Narrador. Cada um foi medido contra estes quatro personagens, descansados, nos três conjuntos de regras, com os dois lados começando Perto. O link abaixo de cada um o abre, para iniciá-lo ou equilibrá-lo para outro grupo.",
  ],
  ru: [
    "Три стычки",
    "Для Судьи. Каждая рассчитана на этих четырёх отдохнувших персонажей и на любой из трёх наборов правил; стороны начинают в зоне «Близко». По ссылке под каждой стычкой её можно начать или подогнать под другой отряд.",
  ],
};
