// Checks that some tab referees again soon after a narrator's line comes back.
import type { ClientMessage, Data } from "../table/core/protocol.ts";
import type { Client } from "../table/node/client.ts";
import type { Table } from "../table/node/table.ts";

const LIMIT_MS = 15_000;

export class Resumption {
  readonly failures: string[] = [];
  checked = 0;
  /** The longest time from a line's return until a leader was at work. */
  slowest = 0;
  #leader?: { client: Client; scope: Data; since: number };
  /** Until when a narrator's tab is stopped, as far as is known. */
  #troubledUntil = 0;
  #mishaps = 0;

  constructor(readonly table: Table) {}

  observe(message: ClientMessage, client: Client): void {
    if (message.kind === "socket" && (message.payload as Data).kind === "working")
      this.#leader = { client, scope: client.scope, since: this.table.clock.now };
  }

  #isRefereed(): boolean {
    const { client, scope } = this.#leader ?? {};
    return Boolean(client?.isUsable && client.scope === scope);
  }

  /** A break is timed only if no other mishap strikes a narrator's tab from shortly before it until the limit. */
  narratorStops(client: Client, isBreak: boolean, milliseconds: number): void {
    const { clock } = this.table;
    const isAlone = clock.now > this.#troubledUntil + LIMIT_MS && this.#isRefereed() && client.isUsable;
    const [number, returnsAt] = [++this.#mishaps, clock.now + milliseconds];
    this.#troubledUntil = Math.max(this.#troubledUntil, returnsAt);
    if (!isBreak || !isAlone) return;
    const run = (): void => {
      if (this.#mishaps !== number) return;
      this.checked++;
      this.slowest = Math.max(this.slowest, (this.#leader?.since ?? 0) - returnsAt);
      if (!this.#isRefereed() || client.scope === scope)
        this.failures.push(`refereeing had not resumed ${LIMIT_MS} ms after the ${client.name}'s line came back`);
    };
    const { scope } = client;
    clock.schedule({ at: returnsAt + LIMIT_MS, isMessage: false, run });
  }
}
