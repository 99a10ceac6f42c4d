// A fight and its fighters, in plain data. A field is optional where `embate/rules` was released without it.
import type { RuleIndexes } from "../abilities/gather.ts";
import type { Rule } from "../abilities/rule.ts";
import type { Strike } from "../attack/strike.ts";
import type { Rules } from "../content/rulesets.ts";
import type { Growth } from "../heroes/growth.ts";
import type { GameEvent } from "./events.ts";
import type { Bonus, FighterItem, Grant, Weapon } from "./items.ts";
import type { Memo } from "./memo.ts";
import type { Attributes, Band, Proficiency, Reaction, Side, Status, Temperament, Zone } from "./vocabulary.ts";

/** A turn of a combat. */
export interface Moment {
  /** 0 until the combat starts. */
  round: number;
  /** Whose turn it is; blank for nobody's. */
  seat: string;
}

/** One instance of a condition. A fighter has the condition while any instance gives it. */
export interface Condition {
  id: string;
  /** The condition's key. */
  status: string | null;
  /** Who applied it. One set by hand has no source. */
  source?: string;
  /** Grows with each application of the same condition. */
  order?: number;
}

/** Bonuses, a condition or both, for some rounds. */
export interface TimedEffect extends Grant, Condition {
  name: string;
  img: string;
  /** It ends on this seat's turn, or at this rank if the seat has left. Null until its bearer's next fight. */
  start: (Moment & { combat: string; rank?: Rank | null }) | null;
  /** An effect that has run out is kept, since a rewound round brings it back. */
  ended?: boolean;
  /** Switched off by hand. */
  disabled?: boolean;
}

export interface Cost {
  points: number;
  actions: number;
  moves: number;
}

export interface Spent extends Cost {
  dodges: number;
  /** The actions taken, none of which may be repeated under action points, and the cooldowns begun. */
  deeds: string[];
  /** What the same would have cost under the other kind of budget. It counts if the ruleset is switched. */
  carried?: Cost;
}

export interface Rank {
  /** Of the side that the narrator said starts. */
  lead: boolean;
  initiative: number;
  tiebreak: number;
  band: Band | null;
  /** How far behind the first of its group it acts. Absent for that one, and for whoever is in no group. */
  member?: number;
}

/** A fighter's part in a combat: what Foundry calls its combatant. */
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
  /** What was spent in the other rounds, by round. */
  otherRounds?: Record<number, Spent>;
  /** The latest rounds in which its turn has started, and has ended. */
  turnStart?: number;
  turnEnd?: number;
  /** How often the combat has gone back to not started. */
  restarts?: number;
  /** Seats that name the same group share an initiative. */
  group?: string;
}

export interface Resource {
  value: number;
  max: number;
}

export interface Fighter {
  id: string;
  /** Shared by the fighters of one actor that has several turns in a round. */
  body?: string;
  name: string;
  side: Side;
  attributes: Attributes;
  hp: number;
  maxHp: number;
  shield?: number;
  /** Marked Down by the narrator, whatever its hit points. */
  defeated?: boolean;
  maxAp: number;
  proficiencies: Record<Proficiency, number>;
  reaction: Reaction;
  /** The conditions that it has, by key. They follow from `conditions` and `timed`. */
  statuses: Record<Status, boolean> & Record<string, boolean>;
  /** The instances that have no end. */
  conditions?: Condition[];
  timed: TimedEffect[];
  /** Kept from the players by the narrator. That is not the Hidden status. */
  secret?: boolean;
  /** In sheet order. */
  items: FighterItem[];
  purse?: number;
  /** Those that no item gives. */
  bonuses: Bonus[];
  rules?: readonly Rule[];
  tags?: readonly string[];
  resources?: Record<string, Resource>;
  /** For tactics alone. Without one it goes for the weakest, and never flees. */
  temperament?: Temperament;
  /** Also for tactics alone: the id of the enemy who last hurt it. */
  hurtBy?: string;
  growth?: Growth;
  /** The rules' own, on the copies that odds and forecasts play with. */
  memo?: Memo;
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

export interface WaitingAttack extends Strike {
  card: string;
}

export interface Handover {
  giver: Fighter;
  receiver: Fighter;
  item: FighterItem;
  amount: number;
}

/** The events of one order on one card. The clock's own bookkeeping has no card. */
export interface PlayedStep {
  card: string | null;
  events: GameEvent[];
}

/** The world as the rules see it. They change its fighters in place, and record all that happens in `events`. */
export interface Fight {
  readonly rules: Rules;
  /** The id of the card that the events are for. */
  card: string;
  events: GameEvent[];
  /** Oldest first. */
  waiting: WaitingAttack[];
  /** The rules of each fighter and condition. `gather` fills it. */
  readonly ruleIndex: RuleIndexes;
  fighter(id: string): Fighter | undefined;
  /** Everyone in this fighter's combat, from the top of the order. */
  roster(fighter: Fighter): Fighter[];
  /** The same for a combat, by its id. */
  fightersIn(combat: string): Fighter[];
  /** The roster or, outside combat, those who share the fighter's scene. */
  around(fighter: Fighter): Fighter[];
  /** Everyone who may bear a timed effect, in a combat or not. */
  bearers(): Fighter[];
  /** Null between two who share neither a scene nor a fight. */
  range(from: Fighter, to: Fighter): Range | null;
  /** The ids of the receiver's stacks that hold the very same gear, and have room. Absent: stacks never merge. */
  stacksFor?(handover: Handover): string[];
  /** The events of an earlier card. */
  history(card: string): GameEvent[] | undefined;
  /** The steps of all cards, oldest first. */
  timeline(): PlayedStep[];
  /** Sets `card`: to this one, or to a new one. */
  openCard(card?: string): void;
  /** An unused id, for an instance of a condition. */
  newId(): string;
  /** Takes each step as `play` finishes it. Absent where no history is kept. */
  keep?(step: PlayedStep): void;
}

export function isDown(fighter: Fighter): boolean {
  return fighter.hp <= 0 || fighter.defeated === true;
}

export function areEnemies(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

export function isFoe(fighter: Fighter, other: Fighter): boolean {
  return areEnemies(fighter, other) && !isDown(other);
}

/** Whether two fighters are one creature. */
export function isSame(a: Fighter, b: Fighter | undefined): boolean {
  return b !== undefined && (a.body ?? a.id) === (b.body ?? b.id);
}

/** The same for two ids. A fighter may go by several, and one that no longer exists is only itself. */
export function isSameId(fight: Fight, a: string, b: string | undefined): boolean {
  const fighter = fight.fighter(a);
  return a === b || (fighter !== undefined && b !== undefined && isSame(fighter, fight.fighter(b)));
}

/** The seat that a fighter's spending is counted on: none outside a running combat. */
export function countedSeat({ seat }: Fighter): Seat | null {
  return seat?.round ? seat : null;
}

export function itemOf(fighter: Fighter, id: string | undefined): FighterItem | undefined {
  return fighter.items.find((item) => item.id === id);
}

export function weaponsOf(fighter: Fighter): Weapon[] {
  return fighter.items.filter((item) => item.type === "weapon");
}

/** Those who are Near a fighter, from the top of the order. Nobody, where zones are not checked. */
export function nearTo(fight: Fight, fighter: Fighter): Fighter[] {
  if (!fight.rules.zones) return [];
  return fight
    .around(fighter)
    .filter((other) => !isSame(fighter, other) && fight.range(fighter, other)?.zone === "near");
}
