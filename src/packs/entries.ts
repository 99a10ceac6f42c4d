// The shapes of the compendia's source. Only the build reads this folder: none of it is in the script.
import type { Rule } from "../rules/abilities/rule.ts";
import type {
  Attributes,
  BonusName,
  PowerEffect,
  Proficiency,
  Reach,
  Reaction,
  Temperament,
  Status,
} from "../rules/core/vocabulary.ts";

type Bonuses = Partial<Record<BonusName, number>>;

/** A name and a line or two about it, as plain text. */
export type Wording = Record<"en" | "pt-BR" | "ru", readonly [name: string, text: string]>;

/** Tags are free text, so each has a word in every language. */
export const TAGS = {
  undead: { en: "undead", "pt-BR": "morto-vivo", ru: "нежить" },
  beast: { en: "beast", "pt-BR": "fera", ru: "зверь" },
};
export type Tag = keyof typeof TAGS;

interface Entry extends Wording {
  /** The name of a drawing from game-icons.net. */
  icon: string;
}

/** `system` holds only what differs from the data model's own starting values. */
export interface ItemEntry<System = object> extends Entry {
  system: System & { bonuses?: Bonuses; rules?: Rule[] };
}

interface Use {
  effect: PowerEffect;
  formula: string;
  tacticalFormula?: string;
  damageType?: string;
  area?: true;
  cooldown?: number;
  spends?: { mana: number };
  reach: Reach;
  cost: number;
  targets?: number;
  dodgeable?: boolean;
  grant?: { rounds: number; status?: Status; bonuses?: Bonuses };
}

export type WeaponEntry = ItemEntry<{
  reach: "melee" | "ranged";
  die: number;
  reload?: number;
  reloadRound?: true;
  damageType?: string;
  /** The key of a piece of gear. */
  ammo?: string;
  price?: number;
  natural?: true;
}>;
export type PowerEntry = ItemEntry<(Use & { uses?: { value: number; max: number } }) | { effect: "passive" }>;
export type GearEntry = ItemEntry<
  { price: number } & ({ consumable: false; quantity?: number; slot?: string } | (Use & { consumable: true }))
>;
export type ConditionEntry = ItemEntry<{ harmful: boolean }>;
export type ProficiencyEntry = ItemEntry<{ die: number; feint?: true; cost?: number }>;

export interface ActorEntry<ItemKey extends string = string> extends Entry {
  attributes: Attributes;
  hp: number;
  mana?: number;
  tags?: Tag[];
  rules?: Rule[];
  proficiencies?: Partial<Record<Proficiency, number>>;
  reaction?: Reaction;
  temperament?: Temperament;
  /** The token's side, in cells. */
  size?: number;
  /** In sheet order. */
  items: ItemKey[];
}

export const NO_ROLL = { effect: "utility", formula: "" } as const;

export function cures(...conditions: string[]): Rule[] {
  return conditions.map((condition) => ({ on: "use", do: "remove", who: "other", condition }));
}

export function uses(count: number): { value: number; max: number } {
  return { value: count, max: count };
}

/** The same in every language and every release, so that links and imports keep working. */
export function idOf(key: string): string {
  return key.replaceAll("-", "").slice(0, 16).padEnd(16, "0");
}
