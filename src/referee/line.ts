// This tab's connection. Foundry never sends again what a tab has missed, so after a break only a reload makes it fit.
import { announce } from "./news.ts";

/** How long the server may take to confirm a write. */
const PATIENCE_MS = 30_000;
const TICK_MS = 1000;
/** A timer that is this late shows that the browser had put the tab to sleep. */
const SLEEP_MS = 3000;

/** A wait was given up, because the line broke or the server took too long. The write may still arrive. */
export class Interrupted extends Error {}

const waits = new Set<() => void>();
let hasBroken = false;
let lastTick = Date.now();
let hasSlept = false;

/** False once this tab may have missed something. */
export function isFit(): boolean {
  return !hasBroken && game.socket.connected;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => void setTimeout(resolve, milliseconds));
}

/** Waits for a write, and throws `Interrupted` rather than wait for ever. */
export function inTime<T>(work: Promise<T>, limit = PATIENCE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const interrupt = (): void => reject(new Interrupted("The server did not confirm a write."));
    const timer = setTimeout(interrupt, limit);
    waits.add(interrupt);
    void work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      waits.delete(interrupt);
    });
  });
}

/** A round trip to the server. When it ends, this tab has heard everything that happened before it began. */
export async function catchUp(): Promise<void> {
  await inTime(game.user.setFlag("embate", "check", foundry.utils.randomID()));
}

function noteSleep(): void {
  hasSlept ||= Date.now() - lastTick > SLEEP_MS;
  lastTick = Date.now();
}

/** A tab that wakes hears old messages first, and must not act on them before it has heard the rest. */
export async function catchUpAfterSleep(): Promise<void> {
  for (noteSleep(); hasSlept; noteSleep()) {
    hasSlept = false;
    await catchUp();
  }
}

export function watchForSleep(): void {
  lastTick = Date.now();
  setInterval(noteSleep, TICK_MS);
}

function onBreak(): void {
  hasBroken = true;
  announce("lineBroke");
  announce("status");
  for (const interrupt of waits) interrupt();
  waits.clear();
}

export function watchLine(): void {
  hasBroken = !game.socket.connected;
  game.socket.on("disconnect", onBreak);
  game.socket.on("connect", () => {
    if (!hasBroken) onBreak();
    announce("lineBack");
  });
}
