// The record of play: keys and numbers, never translated text. Cards store these, so their shape is a stored format.
import type { Stage } from "../abilities/damage.ts";
import type { TriggeredRule } from "../abilities/rule.ts";
import type { Strike } from "../attack/strike.ts";
import type { Advance } from "../heroes/growth.ts";
import type { Condition, Moment, Range, Rank, Spent, TimedEffect } from "./fight.ts";
import type { Reason } from "./refusal.ts";
import type { Rolled } from "./rolls.ts";

/** A token's top-left corner, in pixels. The rules only carry it. */
export interface Position {
  x: number;
  y: number;
  elevation: number;
}

/** A difference in a number. Undo reads `from`, and `wanted` where 0 or the maximum cut the difference short. */
export interface Difference {
  by: number;
  from?: number;
  wanted?: number;
  /** Of a rise: the maximum at the time. */
  max?: number;
}

/** What holds a rule. `name` is an item's name or a condition's key. */
export interface RuleSource {
  kind: "house" | "own" | "item" | "condition";
  name: string;
}

/** The rule behind an event, and who holds it. */
export interface Cause extends RuleSource {
  holder: string;
}

/** A difference, never a new value, so that reversing it leaves later changes alone. */
export type Change = { who: string; cause?: Cause } & (
  | ({ type: "hp" } & Difference)
  | ({ type: "shield" } & Difference)
  | ({ type: "resource"; key: string } & Difference)
  | ({ type: "uses"; item: string; name: string } & Difference)
  | { type: "xp"; by: number }
  /** `healed`: the difference in current hit points. */
  | { type: "level"; advance: Advance; on: boolean; healed: number }
  /** An item that a level gives: a copy of the one at `uuid`. */
  | { type: "granted"; id: string; name: string; uuid?: string; on: boolean }
  | { type: "defeated"; on: boolean }
  | { type: "spent"; seat: string; round: number; restarts?: number; spent: Spent; refund: boolean }
  /** `instances`: those that it puts the condition on, or lifts it from. Format 1 has none. */
  | { type: "status"; status: string; on: boolean; instances?: (Condition | TimedEffect)[] }
  | { type: "effect"; effect: TimedEffect; on: boolean }
  | { type: "item"; item: string; name: string; field: "equipped" | "loaded"; on: boolean }
  /** `amount` of the item `given` passes from `who` to `to`, as the item `into`. `merges`: that stack is there already. */
  | ({ type: "transfer"; to: string; given: string; into: string; name: string; amount: number } & Record<
      "merges" | "wasEquipped" | "equipped",
      boolean
    >)
  /** Money passes from `who` to `to`. */
  | { type: "payment"; to: string; amount: number }
  /** `areas`: the names that the two areas had then, by their numbers. Only a card has them. */
  | { type: "place"; seat: string; from: string; to: string; areas?: Record<string, string> }
  /** `walked`: a user has already moved the token, so there is nothing to write. */
  | { type: "position"; token: string; from: Position; to: Position; walked: boolean }
  | { type: "rank"; seat: string; from: Rank | null; to: Rank | null }
  /** The clock's own changes. Nothing undoes them. */
  | { type: "timer"; effect: TimedEffect }
  | { type: "clock"; combat: string; to: Moment; restarts: number }
  | { type: "phase"; combat: string; seat: string; round: number; phase: "turnStart" | "turnEnd" }
);

export type ChangeOf<Type extends Change["type"]> = Extract<Change, { type: Type }>;

/** What is being done: a card's heading, or the start of a later part of it. */
export interface Heading {
  type: "deed";
  /** One of `HEADINGS`. */
  deed: string;
  /** Absent when the narrator does it. */
  who?: string;
  targets?: string[];
  item?: { name: string; img: string };
  /** The attribute or proficiency tested; a proficiency item is in `item`. */
  test?: string;
  difficulty?: number;
  boosted?: boolean;
  text?: string;
  cause?: Cause;
  /** Of a strike: the rule that gave it. */
  rule?: TriggeredRule;
  /** Of a strike: the hit that set it off. */
  after?: Pair;
}

/** `against` came off the total first; `amount` is what all the stages left, and `from` and `to` are hit points. */
export interface Impact {
  result: "hit" | "healed";
  total: number;
  against: number;
  amount: number;
  from: number;
  to: number;
  /** Absent for physical damage. */
  damageType?: string;
  /** Read them with `stagesOf`. */
  stages?: Stage[];
  /** Of a healing: the maximum at the time. */
  max?: number;
  /** The narrator set the amount. */
  set?: boolean;
}

export interface Verdict {
  result: "rolled" | "trip" | "disarm" | "feint";
  total: number;
  /** The least total that succeeds, or null when there is nothing to beat. */
  needs: number | null;
  /** The weapon that a Disarm aims at. */
  weapon?: string;
  /** The target cannot be made Prone. */
  immune?: boolean;
}

/** One meeting of two on a card. `line` tells apart the further ones that rules bring about. */
export interface Pair {
  by: string;
  who: string;
  line?: number;
}

/** How it ended between two. A later outcome for the same pair replaces an earlier one. */
export type Outcome = { type: "outcome"; cause?: Cause } & Pair &
  (Impact | Verdict | { result: "dodged" | "defended" | "dropped" });

/** A hit or a healing. */
export type Hit = Outcome & Impact;

/** A triggered rule and its recipient. */
export interface RuleRecord {
  who: string;
  cause: Cause;
  rule: TriggeredRule;
  /** The hit that set it off. Only then are the next two kept, for Adjust. */
  after?: Pair;
  /** The shield or the resource that the recipient had. */
  had?: number;
  /** When its condition's rounds begin. */
  start?: TimedEffect["start"];
}

/** What Adjust made of a rule that a hit set off, or would have. */
export interface Followed {
  type: "followed";
  /** The rule's place among the card's events that have `after`. */
  index: number;
  /** `needsDice`: it is due, but was never rolled. */
  state: "runs" | "void" | "needsDice";
  /** What its formula comes to, and its old dice added up anew. */
  total?: number;
  recounted?: Rolled;
  /** The difference that it makes to a shield or a resource. */
  by?: number;
  /** The ids of the condition's instances that it no longer gives. */
  withdrawn?: string[];
}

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
  /** A triggered rule runs on `who`. `saved`: it passed its save. */
  | ({ type: "rule"; saved?: boolean } & RuleRecord)
  /** A rule that did not run, but would have after another amount of damage. */
  | ({ type: "skipped" } & RuleRecord)
  | Followed
  /** A condition did not take. `source` holds the immunity, and `cause` is the rule that tried. */
  | { type: "immune"; who: string; condition: string; source: RuleSource; cause?: Cause }
  /** The narrator's last word: refusals set aside, or another cost. */
  | { type: "ruling"; overruled: Reason[]; cost?: number; slot?: "action" | "move" }
  /** Refusals that the world's options let pass. */
  | { type: "warning"; reasons: Reason[] }
  | { type: "adjusted"; modifier?: number }
  /** So many hit points of a correction made no difference, because of 0 or the maximum. */
  | { type: "limit"; who: string; swallowed: number }
  /** `missing`: something that the card changed no longer exists. */
  | { type: "undone"; missing: boolean };

export function succeeded({ total, needs }: Verdict): boolean {
  return needs !== null && total >= needs;
}

export function isImpact(event: GameEvent | undefined): event is Outcome & Impact {
  return event?.type === "outcome" && "amount" in event;
}
