import type { Position } from "./events.ts";
import type { Fighter } from "./fight.ts";
import type { Zone } from "./vocabulary.ts";

/** The narrator's last word on one action. */
export interface Ruling {
  overrule?: boolean;
  /** The whole cost in points. Without action points, 0 makes the action free. */
  cost?: number;
  slot?: "action" | "move";
  zone?: Zone;
}

export interface Circumstances {
  modifier?: number;
  complication?: boolean;
}

interface Action {
  by: string;
  ruling?: Ruling;
}

/** `test` is an attribute's letter, one of the five proficiencies, or the id of a proficiency item. */
export interface TestRequest {
  test: string;
  difficulty?: number;
}

export interface UseCommand extends Action, Circumstances {
  do: "use";
  /** Absent: unarmed. */
  item?: string;
  targets?: string[];
  boost?: boolean;
  stealthModifier?: number;
}

export interface ReactCommand extends Action, Circumstances {
  do: "react";
  with: "parry" | "evasion" | "nothing";
  boost?: boolean;
  /** Which waiting attack; the oldest if neither is given. */
  card?: string;
  attacker?: string;
}

export interface FeintCommand extends Action, Circumstances {
  do: "feint";
  /** `disarm`, `trip` or the id of a proficiency item. */
  with: string;
  targets?: string[];
  weapon?: string;
}

export interface MoveCommand extends Action {
  do: "move";
  /** A place on the board. */
  to?: string;
  /** Where to put the token on a map. Narrators only, as it goes through walls. */
  position?: Position;
}

export interface SpendCommand extends Action, Circumstances, Partial<TestRequest> {
  do: "spend";
  action: "task" | "other";
  cost?: number;
  text?: string;
}

export interface AdjustCommand {
  do: "adjust";
  card: string;
  modifier?: number;
  /** The new damage or healing: of every outcome, or of those that `target` and `attacker` pick. */
  amount?: number;
  target?: string;
  attacker?: string;
}

export interface InitiativeCommand {
  do: "initiative";
  targets: string[];
  first?: "party" | "enemy";
}

/** Plain intent: who does what to whom. */
export type Command =
  | UseCommand
  | ReactCommand
  | FeintCommand
  | MoveCommand
  | SpendCommand
  | AdjustCommand
  | InitiativeCommand
  | (Action & { do: "reload"; item: string })
  | (Action & { do: "equip"; item: string; equipped?: boolean; instead?: string })
  | (Action & { do: "stand" })
  | (Action & { do: "hide" })
  | (Action & Circumstances & TestRequest & { do: "test" })
  | (Action & Circumstances & { do: "answer"; card: string })
  | (TestRequest & { do: "request"; targets: string[] })
  | { do: "damage"; targets: string[]; amount: number }
  | { do: "heal"; targets: string[]; amount: number }
  | { do: "rest"; targets: string[] }
  | { do: "undo"; card: string };

export type CommandOf<Name extends Command["do"]> = Extract<Command, { do: Name }>;

/** A token's way across a map, measured from where its Move began. */
export interface Journey {
  token: string;
  walked: boolean;
  /** This step alone. */
  from: Position;
  to: Position;
  metres: number;
  /** The card of the Move that this step continues. */
  continues: string | null;
  /** By distance alone. */
  zones(other: Fighter): [start: Zone, end: Zone];
  /** Near at the start, with no wall between. */
  wasInMelee(other: Fighter): boolean;
}

/** A token's step. The referee builds it from the map, so nobody can send one. */
export interface StrideCommand extends Action {
  do: "stride";
  journey: Journey;
  /** Objections become a warning on the card. */
  lenient: boolean;
}

export type Order = Command | StrideCommand | { do: "expire"; card: string; attacker: string; target: string };
