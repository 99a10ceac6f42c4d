import { format } from "node:util";
import { deflateSync, inflateSync } from "node:zlib";
import type { Data } from "../core/protocol.ts";
import type { Clock, Task } from "./clock.ts";
import { newScope } from "./realm.ts";
import type { Sleeper } from "./sleeper.ts";

type Callback = (...args: unknown[]) => void;

type Log = Record<"errors" | "warnings", string[]>;

export interface Globals {
  scope: Data;
  /** Cancels the tab's timers, now and from here on. */
  silence(): void;
}

export function storageOver(values: Map<string, string>): Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
}

/** Node's own streams work on another thread, and the table's clock would run on meanwhile. */
function zlibStream(work: (data: Buffer) => Buffer): new (format: string) => TransformStream<Uint8Array> {
  return class extends TransformStream<Uint8Array> {
    constructor(name: string) {
      if (name !== "deflate") throw new Error(`A tab in Node has no compression by "${name}".`);
      const chunks: Uint8Array[] = [];
      super({
        transform: (chunk) => void chunks.push(chunk),
        flush: (out) => out.enqueue(work(Buffer.concat(chunks))),
      });
    }
  };
}

/** A tab's global object: the language, timers on the table's clock, and only what a page has over plain HTTP. */
export function createGlobals(
  clock: Clock,
  sleeper: Sleeper,
  random: () => number,
  { errors, warnings }: Log,
): Globals {
  const scope = newScope(() => clock.now, random);
  const timers = new Map<number, Task>();
  const opened = clock.now;
  let [lastId, silent] = [0, false];

  const start = (id: number, callback: Callback, delay: number, repeat: boolean, args: unknown[]): number => {
    const fire = (): void => {
      if (!timers.delete(id)) return;
      if (repeat) start(id, callback, Math.max(delay, 1), repeat, args);
      try {
        callback(...args);
      } catch (error) {
        errors.push(format(error));
      }
    };
    const run = (): void => sleeper.whenAwake(fire);
    if (!silent) timers.set(id, clock.schedule({ at: clock.now + Math.max(delay || 0, 0), isMessage: false, run }));
    return id;
  };
  const stop = (id: number): void => {
    const timer = timers.get(id);
    if (timer) clock.cancel(timer);
    timers.delete(id);
  };

  Object.assign(scope, {
    setTimeout: (callback: Callback, delay = 0, ...args: unknown[]) => start(++lastId, callback, delay, false, args),
    setInterval: (callback: Callback, delay = 0, ...args: unknown[]) => start(++lastId, callback, delay, true, args),
    clearTimeout: stop,
    clearInterval: stop,
    performance: { now: () => clock.now - opened },
    console: {
      ...console,
      error: (...args: unknown[]) => void errors.push(format(...args)),
      warn: (...args: unknown[]) => void warnings.push(format(...args)),
    },
    navigator: {},
    ROUTE_PREFIX: "table",
    queueMicrotask,
    structuredClone,
    TextDecoder,
    atob,
    btoa,
    TextEncoder,
    URL,
    AbortController,
    Response,
    CompressionStream: zlibStream(deflateSync),
    DecompressionStream: zlibStream(inflateSync),
  });
  return {
    scope,
    silence() {
      silent = true;
      for (const id of timers.keys()) stop(id);
    },
  };
}
