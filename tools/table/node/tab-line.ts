import type { Session } from "../server/world-server.ts";
import type { Clock } from "./clock.ts";
import { Wire } from "./wire.ts";

export interface CutOptions {
  /** Whether what the tab has sent, and the server has not yet taken, is lost. By default it arrives. */
  loseSent?: boolean;
}

export interface LineEnds {
  clock: Clock;
  latency(direction: "up" | "down"): number;
  connect(send: (text: string) => void): Session;
  /** Called as the server sends; gives what to do when the text arrives. */
  toTab(text: string): () => void;
}

/** One connection between a tab and the server. A line that comes back after a break is a new one. */
export class TabLine {
  readonly #up: Wire;
  readonly #down: Wire;
  readonly #session: Session;
  #closed?: Promise<void>;

  constructor(ends: LineEnds) {
    this.#up = new Wire(ends.clock, () => ends.latency("up"));
    this.#down = new Wire(ends.clock, () => ends.latency("down"));
    this.#session = ends.connect((text) => this.#closed || this.#down.carry(ends.toTab(text)));
  }

  send(text: string, around: (work: () => void) => void): void {
    this.#up.carry(() => around(() => this.#session.receive(text)));
  }

  /** The tab hears nothing more. Resolves when the server has noticed. */
  close({ loseSent = false }: CutOptions = {}): Promise<void> {
    this.#down.sever();
    if (loseSent) this.#up.sever();
    return (this.#closed ??= new Promise((resolve) => this.#up.finally(() => resolve(this.#session.close()))));
  }
}
