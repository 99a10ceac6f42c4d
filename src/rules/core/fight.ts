import type { GameEvent } from "./events.ts";
import type { Formula, FormulaProblem } from "../formula/syntax.ts";
import type { Rules } from "../content/rulesets.ts";
import type {
  Attributes,
  Band,
  BonusName,
  PowerEffect,
  Proficiency,
  Reach,
  Reaction,
  Side,
  Status,
  Zone,
} from "./vocabulary.ts";

export interface Bonus {
  name: BonusName;
  value: number;
  /** The name of the item or effect that gives it; blank for the actor's own. */
  source: string;
  /** The timed effect that it ends with. */
  effect?: string;
}

interface Possession {
  id: string;
  name: string;
  img: string;
  bonuses: Bonus[];
  /** Whether its bonuses count. Only weapons and gear are ever unequipped. */
  equipped: boolean;
}

export interface Weapon extends Possession {
  type: "weapon";
  reach: "melee" | "ranged";
  die: number;
  reload: number | "round";
  loaded: boolean;
}

/** What a power leaves on its targets for some rounds. */
export interface Grant {
  rounds: number;
  bonuses: Partial<Record<BonusName, number>>;
  status: Status | null;
}

/** A skill, a spell or a consumable. */
export interface Power extends Possession {
  type: "skill" | "spell" | "consumable";
  effect: PowerEffect;
  /** Null when a utility power has none. */
  formula: Formula | FormulaProblem | null;
  reach: Reach;
  cost: number;
  targets: number;
  dodgeable: boolean;
  /** Null when unlimited. A consumable has no maximum to rest back to. */
  uses: { left: number; max: number | null } | null;
  grant: Grant | null;
  text: string;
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

export type FighterItem = Weapon | Power | ProficiencyItem | (Possession & { type: "passive" });

export interface TimedEffect extends Grant {
  id: string;
  name: string;
  img: string;
  /** When it began, and on whose turn it ends. Null outside combat: its rounds start with the next fight. */
  start: { combat: string; round: number; seat: string } | null;
}

export interface Spent {
  points: number;
  actions: number;
  moves: number;
  dodges: number;
  /** The actions taken, none of which may be repeated under action points. */
  deeds: string[];
}

export interface Rank {
  /** Of the side that the narrator said starts. */
  lead: boolean;
  initiative: number;
  tiebreak: number;
  band: Band | null;
}

/** A fighter's part in a combat. */
export interface Seat {
  id: string;
  combat: string;
  /** 0 until the combat starts; nothing is counted before then. */
  round: number;
  hasTurn: boolean;
  /** In this round. */
  spent: Spent;
  rank: Rank | null;
  /** Its place on the board, or null when the fight is on a map. */
  place: string | null;
}

export interface Fighter {
  id: string;
  name: string;
  side: Side;
  attributes: Attributes;
  hp: number;
  maxHp: number;
  maxAp: number;
  proficiencies: Record<Proficiency, number>;
  reaction: Reaction;
  statuses: Record<Status, boolean>;
  /** Kept from the players by the narrator. That is not the Hidden status. */
  secret?: boolean;
  /** In sheet order. */
  items: FighterItem[];
  /** Those that no item gives. */
  bonuses: Bonus[];
  timed: TimedEffect[];
  seat: Seat | null;
}

export interface Range {
  zone: Zone;
  /** In the scene's own units, when a map gave the zone. */
  distance?: number;
  units?: string;
  /** The units were not recognised, and were read as metres. */
  unknownUnits?: boolean;
  /** Out of reach only because a wall or a closed door is in the way. */
  wall?: boolean;
}

/** An attack that has been rolled, on its way to one target. */
export interface Strike {
  by: string;
  who: string;
  total: number;
  dodgeable: boolean;
  effect: TimedEffect | null;
}

export interface WaitingAttack extends Strike {
  card: string;
}

/** The world as the rules see it. They change its fighters in place, and record all that happens in `events`. */
export interface Fight {
  readonly rules: Rules;
  /** The id of the card that the events are for. */
  card: string;
  events: GameEvent[];
  /** Oldest first. */
  waiting: WaitingAttack[];
  fighter(id: string): Fighter | undefined;
  /** Everyone in this fighter's combat, from the top of the order. */
  roster(fighter: Fighter): Fighter[];
  /** Null between two who share neither a scene nor a fight. */
  range(from: Fighter, to: Fighter): Range | null;
  /** The events of an earlier card. */
  history(card: string): GameEvent[] | undefined;
}

export function isDown(fighter: Fighter): boolean {
  return fighter.hp <= 0;
}

export function areEnemies(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

export function itemOf(fighter: Fighter, id: string | undefined): FighterItem | undefined {
  return fighter.items.find((item) => item.id === id);
}

export function weaponsOf(fighter: Fighter): Weapon[] {
  return fighter.items.filter((item) => item.type === "weapon");
}

export function isPower(item: FighterItem | undefined): item is Power {
  return item?.type === "skill" || item?.type === "spell" || item?.type === "consumable";
}
