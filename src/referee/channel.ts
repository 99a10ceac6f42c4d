// The system socket: the only channel that names its sender on both v13 and v14.
import type { Position } from "../rules/core/events.ts";
import type { Refusal } from "../rules/core/refusal.ts";

export type Result = { ok: true; card: string } | ({ ok: false } & Refusal);

interface Messages {
  request: { id: string; command: unknown; mode: unknown };
  answer: { id: string; to: string; result: Result; walk: boolean };
  /** A step's writes are all made. */
  played: { card: string; serial: number };
  /** A token's walk that the leading tab may have opened too late to see. */
  walk: { id: string; sender: string; token: string; from: Position; to: Position };
  /** Another tab of the active narrator asks whether the leading one is still there, and gets a `pong`. */
  ping: object;
  pong: object;
  /** A tab that has lost the lead has finished its last job. */
  released: { tab: string };
}

type Listener<Kind extends keyof Messages> = (message: Messages[Kind], sender: User.Implementation) => void;

const CHANNEL = "system.embate";
const listeners: { kind: string; listener: Listener<never> }[] = [];

function deliver(payload: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || typeof payload !== "object" || !payload || !("kind" in payload)) return;
  // A player sends requests and nothing else.
  if (payload.kind !== "request" && !sender.isGM) return;
  for (const { kind, listener } of listeners) if (kind === payload.kind) listener(payload as never, sender);
}

export function openChannel(): void {
  game.socket.on(CHANNEL, deliver);
}

export function listen<Kind extends keyof Messages>(kind: Kind, listener: Listener<Kind>): void {
  listeners.push({ kind, listener });
}

/** Reaches every tab, this one included, which the socket itself leaves out. */
export function broadcast<Kind extends keyof Messages>(kind: Kind, message: Messages[Kind]): void {
  game.socket.emit(CHANNEL, { kind, ...message });
  deliver({ kind, ...message }, game.user.id);
}

export function refused(refusal: Refusal): Result {
  return { ok: false, ...refusal };
}
