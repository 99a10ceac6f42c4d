import type { Rank, Range, Spent, Strike, TimedEffect } from "./fight.ts";
import type { Reason } from "./refusal.ts";
import type { Rolled } from "./rolls.ts";
import type { Status } from "./vocabulary.ts";

/** A token's top-left corner, in pixels. The rules only carry it. */
export interface Position {
  x: number;
  y: number;
  elevation: number;
}

/** A difference, never a new value, so that reversing it leaves later changes alone. */
export type Change = { who: string } & (
  | { type: "hp"; by: number }
  | { type: "spent"; seat: string; round: number; spent: Spent; refund: boolean }
  | { type: "status"; status: Status; on: boolean }
  | { type: "item"; item: string; name: string; field: "equipped" | "loaded"; on: boolean }
  | { type: "uses"; item: string; name: string; by: number }
  | { type: "effect"; effect: TimedEffect; on: boolean }
  | { type: "place"; seat: string; from: string; to: string }
  /** `walked`: a user has already moved the token, so there is nothing to write. */
  | { type: "position"; token: string; from: Position; to: Position; walked: boolean }
  | { type: "rank"; seat: string; from: Rank | null; to: Rank | null }
);

export const HEADINGS = [
  "attack",
  "freeAttack",
  "power",
  "parry",
  "evasion",
  "nothing",
  "disarm",
  "trip",
  "feint",
  "move",
  "reload",
  "equip",
  "unequip",
  "stand",
  "hide",
  "task",
  "other",
  "test",
  "request",
  "initiative",
  "damage",
  "heal",
  "rest",
] as const;

/** What is being done: a card's heading, or the start of a later part of it. */
export interface Heading {
  type: "deed";
  deed: (typeof HEADINGS)[number];
  /** Absent when the narrator does it. */
  who?: string;
  targets?: string[];
  item?: { name: string; img: string };
  /** The attribute or proficiency tested; a proficiency item is in `item`. */
  test?: string;
  difficulty?: number;
  boosted?: boolean;
  text?: string;
}

/** `against` came off the total; `amount` is the rest, and `from` and `to` are hit points. */
export interface Impact {
  result: "hit" | "healed";
  total: number;
  against: number;
  amount: number;
  from: number;
  to: number;
}

export interface Verdict {
  result: "rolled" | "trip" | "disarm" | "feint";
  total: number;
  /** The least total that succeeds, or null when there is nothing to beat. */
  needs: number | null;
  /** The weapon that a Disarm aims at. */
  weapon?: string;
}

/** How it ended between two. A later outcome for the same pair replaces an earlier one. */
export type Outcome = { type: "outcome"; by: string; who: string } & (
  Impact | Verdict | { result: "dodged" | "defended" | "dropped" }
);

/** The record of play: keys and numbers, never translated text. Cards store these, so their shape is a stored format. */
export type GameEvent =
  | Change
  | Heading
  | Outcome
  /** `main` marks the roll that the action's modifier belongs to. */
  | { type: "roll"; roll: Rolled; main?: boolean }
  | { type: "contest"; target: Rolled; attacker: Rolled; won: boolean; main?: boolean }
  | { type: "check"; roll: Rolled; needs: number; passed: boolean; main?: boolean }
  | { type: "range"; who: string; range: Range; named: boolean }
  | { type: "waiting"; strike: Strike }
  /** The narrator's last word: refusals set aside, or another cost. */
  | { type: "ruling"; overruled: Reason[]; cost?: number; slot?: "action" | "move" }
  /** Refusals that the world's options let pass. */
  | { type: "warning"; reasons: Reason[] }
  | { type: "adjusted"; modifier?: number }
  /** `missing`: something that the card changed no longer exists. */
  | { type: "undone"; missing: boolean };

const CHANGE_TYPES = new Set(["hp", "spent", "status", "item", "uses", "effect", "place", "position", "rank"]);

export function isChange(event: GameEvent): event is Change {
  return CHANGE_TYPES.has(event.type);
}

export function succeeded({ total, needs }: Verdict): boolean {
  return needs !== null && total >= needs;
}
