import type { Clock } from "./clock.ts";

/** One direction of a connection: messages may be slow, but never overtake each other. */
export class Wire {
  #at = 0;
  #isSevered = false;

  constructor(
    readonly clock: Clock,
    readonly latency: () => number,
  ) {}

  carry(deliver: () => void): void {
    this.finally(() => this.#isSevered || deliver());
  }

  /** Runs after everything that the wire carries, whether or not that arrives. */
  finally(run: () => void): void {
    this.#at = Math.max(this.#at, this.clock.now + this.latency());
    this.clock.schedule({ at: this.#at, isMessage: true, run });
  }

  /** Loses whatever is on its way. */
  sever(): void {
    this.#isSevered = true;
  }
}
