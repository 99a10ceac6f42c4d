// What the interface should tell its user, when no button is waiting for a result.
import type { RollMode } from "../compat/roll-mode.ts";
import type { Command } from "../rules/core/commands.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import type { Failure, Result } from "./result.ts";

interface News {
  /** The result of a command that its sender was told is pending. */
  lateResult: (result: Result) => void;
  /** This user's token has been put back. */
  moveRefused: (failure: Failure) => void;
  /** On narrators' tabs: anyone's command has been refused. */
  refusal: (command: Command, refusal: Refusal, mode: RollMode) => void;
  /** Some of a step's changes could not be saved. */
  unwritten: (sender: string) => void;
  /** `refereeStatus` may have changed. */
  status: () => void;
  lineBroke: () => void;
  lineBack: () => void;
}

const watchers: { kind: keyof News; watcher: (...details: never) => void }[] = [];

export function onNews<Kind extends keyof News>(kind: Kind, watcher: News[Kind]): void {
  watchers.push({ kind, watcher });
}

export function announce<Kind extends keyof News>(kind: Kind, ...details: Parameters<News[Kind]>): void {
  for (const each of watchers) if (each.kind === kind) Reflect.apply(each.watcher, undefined, details);
}
