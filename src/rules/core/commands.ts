// Every command, with its type and its validation, from the actions' descriptors.
import * as v from "valibot";
import { ACTIONS } from "../actions/index.ts";
import type { Action, CommandFor } from "./action.ts";
import type { Moment } from "./fight.ts";
import type { TokenMove } from "./movement.ts";
import type { Refusal } from "./refusal.ts";

/** Plain intent: who does what to whom. */
export type Command = CommandFor<(typeof ACTIONS)[number]>;
export type CommandOf<Name extends Command["do"]> = Extract<Command, { do: Name }>;

export type UseCommand = CommandOf<"use">;
export type ReactCommand = CommandOf<"react">;
export type MoveCommand = CommandOf<"move">;
export type AdjustCommand = CommandOf<"adjust">;
export type InitiativeCommand = CommandOf<"initiative">;

/** What time does. `combat` may be left out where there is only one. Nobody can send these to the referee. */
export type ClockOrder =
  /** Starts the fight, or passes the turn: to the next who is not Down, or to wherever the tracker was wound. */
  | { do: "nextTurn"; combat?: string; to?: Moment }
  /** Catches up with whatever was changed by hand. */
  | { do: "settle"; combat?: string; mayBeRewound?: boolean }
  | { do: "endFight"; combat?: string };

export type Order = Command | (MoveCommand & { tokenMove: TokenMove });

const BY_NAME = new Map<unknown, Action<Command>>(ACTIONS.map((action) => [action.name, action]));

export const COMMAND_NAMES = ACTIONS.map(({ name }) => name) as Command["do"][];

export const HEADINGS = [
  ...ACTIONS.flatMap(({ headings }) => headings),
  "freeAttack",
  "strike",
  "turnStart",
  "turnEnd",
];

/** The actions that need nothing but a fighter, and have a button on its sheet. */
export const BUTTON_ACTIONS: string[] = ACTIONS.filter(({ hasButton }) => hasButton).map(({ name }) => name);

export function actionFor(order: { do?: unknown }): Action<Command> | undefined {
  return BY_NAME.get(order.do);
}

/** Anything can arrive over a socket. A command passes only if every field is known and of the right shape. */
export function validate(payload: unknown): Command | Refusal {
  const action = typeof payload === "object" && payload && actionFor(payload);
  if (!action) return { reason: "malformed", name: "do" };
  const { issues } = v.safeParse(action.schema, payload, { abortEarly: true });
  return issues ? { reason: "malformed", name: String(issues[0].path?.[0].key).slice(0, 40) } : (payload as Command);
}
