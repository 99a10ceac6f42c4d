import type { Rule } from "../abilities/rule.ts";
import { CONDITIONS, type ConditionType } from "./conditions.ts";

export const INITIATIVE_METHODS = ["rolled", "reflexes"] as const;

/** The choices that tell rulesets apart. Code asks for a choice, never for a ruleset's name. */
interface Ruleset {
  initiative: (typeof INITIATIVE_METHODS)[number];
  budget: "actionAndMove" | "actionPoints";
  defend: boolean;
  boost: boolean;
  reloading: boolean;
  /** Whether an attack rolls its weapon's die. Otherwise every attack rolls a d6. */
  weaponDice: boolean;
  feint: "contest" | "check";
  attack: "contest" | "damageDie";
  zones: boolean;
  disarm: boolean;
  characterHp: number;
  npcHp: number;
  levelHp: number;
}

/** What a world or a module adds to the game, as data. */
export interface Content {
  /** Everyone holds these. */
  houseRules: readonly Rule[];
  conditions: Record<string, ConditionType>;
}

/** How heroes are made, and how they grow. 0 switches each off. */
const HERO_OPTIONS = { attributeBudget: 12, attributeCap: 5, levelXp: 10, levelPoints: 1 };
type HeroOptions = typeof HERO_OPTIONS;

/** A ruleset with the world's options laid over it. Distances are in metres. */
export interface Rules extends Ruleset, Content, HeroOptions {
  checkTarget: number;
  near: number;
  close: number;
}

export const RULESET_NAMES = ["classic", "tactical", "combined"] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

const FROM_THE_RUSSIAN_BOOK = {
  budget: "actionPoints",
  defend: true,
  boost: true,
  reloading: true,
  weaponDice: true,
  feint: "check",
  zones: true,
  characterHp: 12,
  npcHp: 6,
  levelHp: 2,
} as const;

const RULESETS: Record<RulesetName, Ruleset> = {
  classic: {
    initiative: "rolled",
    budget: "actionAndMove",
    defend: false,
    boost: false,
    reloading: false,
    weaponDice: false,
    feint: "contest",
    attack: "contest",
    zones: false,
    disarm: false,
    characterHp: 50,
    npcHp: 50,
    levelHp: 5,
  },
  tactical: { ...FROM_THE_RUSSIAN_BOOK, initiative: "reflexes", attack: "damageDie", disarm: true },
  combined: { ...FROM_THE_RUSSIAN_BOOK, initiative: "rolled", attack: "contest", disarm: false },
};

export type WorldOptions = Partial<
  Pick<Rules, "initiative" | "disarm" | "characterHp" | "npcHp" | "checkTarget" | "near" | "close" | "levelHp"> &
    HeroOptions
>;

export function rulesOf(ruleset: RulesetName, options: WorldOptions = {}, content: Partial<Content> = {}): Rules {
  const { houseRules = [], conditions } = content;
  const usual = { checkTarget: 4, near: 1.5, close: 18, ...HERO_OPTIONS };
  return { ...RULESETS[ruleset], ...usual, ...options, houseRules, conditions: { ...CONDITIONS, ...conditions } };
}
