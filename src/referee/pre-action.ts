import type { Command } from "../rules/core/commands.ts";

/** Lets a module cancel an action. It gets a copy: the hook can refuse a command, but not change it. */
export function isCancelled(command: Command, user: User.Implementation): boolean {
  return !Hooks.call("embate.preAction", structuredClone(command), user);
}
