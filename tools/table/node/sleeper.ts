import type { Clock } from "./clock.ts";

/** Holds a frozen tab's timers and messages, and lets them run one by one, in order, when it wakes. */
export class Sleeper {
  #wakeAt = 0;
  readonly #backlog: (() => void)[] = [];

  constructor(readonly clock: Clock) {}

  get isAsleep(): boolean {
    return this.clock.now < this.#wakeAt || this.#backlog.length > 0;
  }

  sleep(milliseconds: number): void {
    this.#wakeAt = Math.max(this.#wakeAt, this.clock.now + milliseconds);
  }

  whenAwake(run: () => void): void {
    if (!this.isAsleep) return run();
    if (this.#backlog.push(run) === 1) this.#scheduleNext();
  }

  #scheduleNext(): void {
    const run = (): void => {
      if (this.clock.now >= this.#wakeAt) this.#backlog.shift()?.();
      if (this.#backlog.length) this.#scheduleNext();
    };
    const at = Math.max(this.clock.now, this.#wakeAt);
    this.clock.schedule({ at, isMessage: at === this.clock.now, run });
  }
}
