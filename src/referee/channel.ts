// The system socket: the only channel that names its sender on both v13 and v14.
import type { RollMode } from "../compat/roll-mode.ts";
import type { Command } from "../rules/core/commands.ts";
import type { Position } from "../rules/core/events.ts";
import { isFit } from "./line.ts";
import type { Result } from "./result.ts";

/** A request as its sender keeps it. */
export interface Outgoing {
  id: string;
  command: Command;
  mode: RollMode;
  /** Set when the command stands for a token move that has already been made. */
  move?: { from: Position; to: Position };
}

/** What a narrator wants done with a declaration. `next` plays it only if it is still the next of its turn. */
export interface Verdict {
  id: string;
  declaration: string;
  verdict: "next" | "play" | "overrule" | "decline";
  word?: string;
}

interface Messages {
  /** An `Outgoing`, with the `term` that it is meant for and the time when it was `sent`. Nothing in it is trusted. */
  request: Partial<Record<keyof Outgoing | "term" | "sent", unknown>>;
  /** A drag that the mover's own tab has stopped. */
  stoppedMove: { token: unknown; to: unknown };
  /** `asked` comes with a refusal, so that any narrator can overrule it. */
  answer: { id: string; to: string; term?: string; result: Result; asked?: Pick<Outgoing, "command" | "mode"> };
  verdict: Verdict;
  /** The leader's answer to a verdict. */
  settled: { id: string; result: Result };
  /** A step's writes are all made. */
  played: { card: string; serial: number };
  /** Another narrator's tab asks whether the leader is still there. */
  ping: Record<never, never>;
  pong: { term: string };
  /** A new leader has started work. */
  working: { term: string };
  /** A tab that has lost the lead has finished its last job. */
  released: { term: string };
  /** A narrator's tab that finds the self-check's actors asks whether another tab is still using them. */
  selfCheckPing: Record<never, never>;
  selfCheckPong: { tab: string };
}

type Listener<Kind extends keyof Messages> = (message: Messages[Kind], sender: User.Implementation) => void;

const CHANNEL = "system.embate";
const FROM_PLAYERS: unknown[] = ["request", "stoppedMove"];
const listeners: { kind: string; listener: Listener<never> }[] = [];

function deliver(payload: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || typeof payload !== "object" || !payload || !("kind" in payload)) return;
  if (!sender.isGM && !FROM_PLAYERS.includes(payload.kind)) return;
  for (const { kind, listener } of listeners) if (kind === payload.kind) listener(payload as never, sender);
}

export function openChannel(): void {
  game.socket.on(CHANNEL, deliver);
}

export function listen<Kind extends keyof Messages>(kind: Kind, listener: Listener<Kind>): void {
  listeners.push({ kind, listener });
}

/** Reaches every tab, this one included, which the socket itself leaves out. A tab that is not fit says nothing. */
export function broadcast<Kind extends keyof Messages>(kind: Kind, message: Messages[Kind]): void {
  if (!isFit()) return;
  game.socket.emit(CHANNEL, { kind, ...message });
  deliver({ kind, ...message }, game.user.id);
}
