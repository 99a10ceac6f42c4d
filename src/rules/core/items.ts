// What a fighter carries and knows, in plain data.
import type { Rule } from "../abilities/rule.ts";
import type { Rules } from "../content/rulesets.ts";
import type { Formula, FormulaProblem } from "../formula/syntax.ts";
import type { BonusName, PowerEffect, Reach } from "./vocabulary.ts";

export interface Bonus {
  name: BonusName;
  value: number;
  /** The name of the item or effect that gives it; blank for the actor's own. */
  source: string;
  /** The timed effect that it ends with. */
  effect?: string;
}

/** Gear has no maximum to rest back to. */
export interface Uses {
  left: number;
  max: number | null;
}

interface Possession {
  id: string;
  name: string;
  img: string;
  bonuses: Bonus[];
  rules?: readonly Rule[];
  /** Whether its bonuses and rules count. Only weapons and gear are ever unequipped. */
  equipped: boolean;
  /** Of gear: where it is worn. Only one piece is worn in each slot. */
  slot?: string;
}

interface Usable extends Possession {
  /** Absent: physical. */
  damageType?: string;
  /** Amounts of resources, by key. */
  spends?: Record<string, number>;
}

export interface Weapon extends Usable {
  type: "weapon";
  reach: "melee" | "ranged";
  die: number;
  reload: number | "round";
  loaded: boolean;
  /** The id of the gear of which each attack uses one. */
  ammo?: string;
  /** Fangs or claws, which never change hands. */
  natural?: boolean;
}

/** What a power leaves on its targets for some rounds. */
export interface Grant {
  rounds: number;
  bonuses: Partial<Record<BonusName, number>>;
  /** A condition's key. */
  status: string | null;
}

/** A skill, a spell or a consumable. */
export interface Power extends Usable {
  type: "skill" | "spell" | "consumable";
  effect: PowerEffect;
  /** Null when a utility power has none. */
  formula: Formula | FormulaProblem | null;
  /** Takes its place where an attack is a damage die. Read both with `formulaOf`. */
  tacticalFormula?: Formula | FormulaProblem;
  reach: Reach;
  cost: number;
  targets: number;
  dodgeable: boolean;
  /** Null when unlimited. */
  uses: Uses | null;
  grant: Grant | null;
  text: string;
  /** For how many rounds after this one a use rules out another. */
  cooldown?: number;
  /** It also takes those who are Near its target. */
  area?: boolean;
}

export interface ProficiencyItem extends Possession {
  type: "proficiency";
  /** The same in every language, for an item from a compendium. */
  key: string;
  die: number;
  feint: boolean;
  cost: number;
  text: string;
}

/** A class, a passive skill, or gear that is never used. `uses` is the gear's quantity. */
interface Passive extends Possession {
  type: "passive";
  uses?: Uses;
}

export type FighterItem = Weapon | Power | ProficiencyItem | Passive;

export function isPower(item: FighterItem | undefined): item is Power {
  return item?.type === "skill" || item?.type === "spell" || item?.type === "consumable";
}

export function formulaOf({ attack }: Pick<Rules, "attack">, power: Power): Power["formula"] {
  return (attack === "damageDie" && power.tacticalFormula) || power.formula;
}

export function usesOf(item: FighterItem | undefined): Uses | undefined {
  return (isPower(item) || item?.type === "passive" ? item.uses : undefined) ?? undefined;
}

/** Whether its bonuses and rules count: not while it is unequipped, nor for gear of which none is left. */
export function isInEffect(item: FighterItem): boolean {
  const isGear = item.type === "consumable" || item.type === "passive";
  return item.equipped && !(isGear && item.uses?.left === 0);
}
