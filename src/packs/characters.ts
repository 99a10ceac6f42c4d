import type { ActorEntry } from "./entries.ts";
import type { ItemKey } from "./items.ts";

export const CHARACTERS = {
  iara: {
    icon: "swordwoman",
    attributes: { h: 3, f: 4, v: 1, i: 1, m: 1 },
    hp: 18,
    items: ["sword", "mighty-blow", "shield-bash", "war-cry", "challenge", "guardian", "shield", "potion", "climbing"],
    en: [
      "Iara",
      "Kept a toll bridge for nine years, until the river moved. Walk up to the worst of them, and save a point to parry.",
    ],
    "pt-BR": [
      "Iara",
      "Guardou uma ponte por nove anos, até o rio mudar de lugar. Vá até o pior deles e guarde um ponto para aparar.",
    ],
    ru: [
      "Иара",
      "Девять лет стерегла мост, пока река не сменила русло. Подходите к самому опасному врагу и берегите пункт на парирование.",
    ],
  },
  vadim: {
    icon: "bowman",
    attributes: { h: 3, f: 2, v: 1, i: 2, m: 3 },
    hp: 14,
    proficiencies: { reflexes: 8, evasion: 8 },
    items: [
      "bow",
      "dagger",
      "aimed-shot",
      "volley",
      "light-sleeper",
      "hunter",
      "cloak",
      "arrows",
      "antidote",
      "tracking",
    ],
    en: [
      "Vadim",
      "Once the duke's gamekeeper, and before that the reason the duke needed one. Shoot, reload, and keep out of melee.",
    ],
    "pt-BR": [
      "Vadim",
      "Foi guarda-caça do duque e, antes disso, o motivo de o duque precisar de um. Atire, recarregue e fuja do corpo a corpo.",
    ],
    ru: [
      "Вадим",
      "Служил у герцога егерем, а до того был причиной, по которой егерь понадобился. Стреляйте, перезаряжайте и не лезьте в рукопашную.",
    ],
  },
  zoia: {
    icon: "witch-face",
    attributes: { h: 3, f: 1, v: 1, i: 4, m: 1 },
    hp: 14,
    proficiencies: { evasion: 8 },
    mana: 8,
    items: ["staff", "ember-dart", "fireball", "rime", "veil", "light-sleeper", "mage", "potion", "lore"],
    en: [
      "Zoya",
      "Left the academy by mutual agreement, through the new hole in its wall. Open with the fireball while they stand together.",
    ],
    "pt-BR": [
      "Zoia",
      "Saiu da academia de comum acordo, pelo buraco novo na parede. Abra com a bola de fogo enquanto eles estão juntos.",
    ],
    ru: [
      "Зоя",
      "Покинула академию по обоюдному согласию, через новую дыру в стене. Начинайте с огненного шара, пока враги стоят кучно.",
    ],
  },
  bento: {
    icon: "monk-face",
    attributes: { h: 3, f: 3, v: 1, i: 2, m: 1 },
    hp: 16,
    proficiencies: { trip: 8 },
    mana: 6,
    items: [
      "blessed-mace",
      "mend",
      "daybreak",
      "ward",
      "absolution",
      "light-sleeper",
      "healer",
      "jerkin",
      "persuasion",
      "sand-in-the-eyes",
    ],
    en: [
      "Bento",
      "A ferryman turned friar, who still hates to leave anyone behind. Ward the front line and get the fallen back up.",
    ],
    "pt-BR": [
      "Bento",
      "Barqueiro que virou frade e ainda detesta deixar alguém para trás. Proteja a linha de frente e levante quem cair.",
    ],
    ru: [
      "Бенту",
      "Паромщик, ушедший в монахи, до сих пор не любит никого оставлять на берегу. Прикрывайте передних и поднимайте упавших.",
    ],
  },
} satisfies Record<string, ActorEntry<ItemKey>>;
