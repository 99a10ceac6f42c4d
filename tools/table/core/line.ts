/** This tab's end of the connection: requests that wait for an answer, and the system's socket. */
import { guarded } from "./hooks.ts";
import type { ClientMessage, Connection, Write } from "./protocol.ts";

type Request = { kind: "write"; write: Write } | { kind: "readPack"; pack: string };
type Listener = (payload: unknown, senderId: string) => unknown;

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const listeners = new Map<string, Listener[]>();
let connection: Connection;
let lastRequestId = 0;

export function openLine(opened: Connection): void {
  connection = opened;
}

function send(message: ClientMessage): void {
  if (socket.connected && !socket.sendBuffer.length) connection.send(message);
  else socket.sendBuffer.push(JSON.parse(JSON.stringify(message)));
}

/** As in Socket.IO, what the tab missed is never sent again, and a request in flight is never answered. */
export function lineChanged(isUp: boolean): void {
  if (isUp) for (const message of socket.sendBuffer.splice(0)) send(message);
  hear(isUp ? "connect" : "disconnect", isUp ? undefined : "transport close", "");
}

export function request<T>(message: Request): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastRequestId, { resolve, reject });
    send({ ...message, requestId: lastRequestId });
  });
}

export function answer(requestId: number, result: unknown): void {
  const asker = waiting.get(requestId);
  waiting.delete(requestId);
  if (result instanceof Error) asker?.reject(result);
  else asker?.resolve(result);
}

export function hear(channel: string, payload: unknown, senderId: string): void {
  for (const listener of listeners.get(channel) ?? []) guarded(`socket ${channel}`, () => listener(payload, senderId));
}

export const socket = {
  get connected(): boolean {
    return connection.isUp();
  },
  /** What was sent while the line was down. */
  sendBuffer: [] as ClientMessage[],
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener?: Listener): void {
    listeners.set(channel, listener ? (listeners.get(channel) ?? []).filter((other) => other !== listener) : []);
  },
  emit(channel: string, payload: unknown): void {
    send({ kind: "socket", channel, payload });
  },
};
