import { RECIPES } from "../rules/content/recipes.ts";
import type { ItemEntry } from "./entries.ts";

export const CLASSES = {
  guardian: {
    icon: "visored-helm",
    system: { bonuses: { defense: 1 } },
    en: ["Guardian", "Stands where the trouble will have to come through."],
    "pt-BR": ["Sentinela", "Fica bem onde a encrenca vai ter de passar."],
    ru: ["Страж", "Стоит там, где беде придётся пройти."],
  },
  duelist: {
    icon: "fencer",
    system: { rules: RECIPES.counterAttack.rules, bonuses: { accuracy: 1, parry: 1 } },
    en: ["Duelist", "Has never started a fight, only been insulted first."],
    "pt-BR": ["Duelista", "Nunca começou uma briga: a ofensa sempre veio antes."],
    ru: ["Дуэлянт", "Никогда не начинает драку. Только отвечает на оскорбление."],
  },
  hunter: {
    icon: "archery-target",
    system: { rules: RECIPES.critical.rules, bonuses: { ranged: 1, notice: 1 } },
    en: ["Hunter", "Waits all day for one good second."],
    "pt-BR": ["Caçador", "Espera o dia inteiro por um bom segundo."],
    ru: ["Охотник", "Целый день ждёт одной удачной секунды."],
  },
  rogue: {
    icon: "domino-mask",
    system: { rules: RECIPES.flanking.rules, bonuses: { dodge: 1, stealth: 2 } },
    en: ["Rogue", "Was somewhere else at the time, and has witnesses."],
    "pt-BR": ["Ladino", "Estava em outro lugar na hora, e tem testemunhas."],
    ru: ["Плут", "В это время был в другом месте. Есть свидетели."],
  },
  mage: {
    icon: "spell-book",
    system: {
      bonuses: { skill: 1 },
      rules: [
        {
          on: "hit",
          if: [{ attack: "spell" }, { of: "other", is: "down" }],
          do: "resource",
          who: "self",
          key: "mana",
          formula: "2",
        },
      ],
    },
    en: ["Mage", "Read the warning, and then the rest of the book."],
    "pt-BR": ["Mago", "Leu o aviso e, depois, o resto do livro."],
    ru: ["Маг", "Прочёл предупреждение, а затем и всю книгу."],
  },
  healer: {
    icon: "candle-light",
    system: {
      bonuses: { check: 1, i: 1 },
      rules: [{ on: "avoid", do: "resource", who: "self", key: "mana", formula: "1" }],
    },
    en: ["Healer", "Steady hands, and no patience for heroics."],
    "pt-BR": ["Curandeiro", "Mãos firmes e nenhuma paciência para heroísmo."],
    ru: ["Лекарь", "Твёрдая рука и никакого терпения к геройству."],
  },
} satisfies Record<string, ItemEntry>;
