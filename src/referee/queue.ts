import { giveUpTerm, isLeading } from "./leader.ts";
import { catchUpAfterSleep, inTime, Interrupted } from "./line.ts";

type Job = () => Promise<void>;

/** Longer than any command takes on the slowest line that can be played on. */
const JOB_LIMIT_MS = 120_000;

export function logError(error: unknown): void {
  console.error("Embate |", error);
}

/** An interrupted job ends this tab's term, since nobody knows what it has stored. */
export function reportFailure(error: unknown): void {
  if (error instanceof Interrupted) giveUpTerm();
  else logError(error);
}

function limited(job: Job): Job {
  return () => inTime(job(), JOB_LIMIT_MS);
}

/** Runs one job at a time. Lanes take turns, so one busy user holds nobody else up; urgent jobs go first. */
class Queue {
  readonly #urgent: Job[] = [];
  readonly #lanes = new Map<string, Job[]>();
  #running = false;

  add(lane: string, job: Job): void {
    this.#lanes.set(lane, [...(this.#lanes.get(lane) ?? []), limited(job)]);
    void this.#drain();
  }

  addUrgent(job: Job): void {
    this.#urgent.push(limited(job));
    void this.#drain();
  }

  /** Goes before all others. It may take any time in all, so it must limit each of its own waits. */
  addFirst(job: Job): void {
    this.#urgent.unshift(job);
    void this.#drain();
  }

  #next(): Job | undefined {
    if (this.#urgent.length) return this.#urgent.shift();
    const [lane, [job, ...rest] = []] = this.#lanes.entries().next().value ?? [""];
    this.#lanes.delete(lane);
    if (rest.length) this.#lanes.set(lane, rest);
    return job;
  }

  async #drain(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    while (this.#urgent.length || this.#lanes.size) {
      if (isLeading()) await catchUpAfterSleep().catch(reportFailure);
      await this.#next()?.().catch(reportFailure);
    }
    this.#running = false;
  }
}

export const queue = new Queue();
