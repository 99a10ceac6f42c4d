// What goes wrong during a soak: closed tabs, broken lines, sleep, repeated messages and vetoed writes.
import { tabOf } from "../scenarios/tab.ts";
import type { ClientMessage, Data } from "../table/core/protocol.ts";
import type { Client, Verdict } from "../table/node/client.ts";
import type { Table } from "../table/node/table.ts";
import type { Luck } from "./luck.ts";

/** One step in so many has a write vetoed. It goes by the step's serial number, so that every tab vetoes the same. */
const VETO_EVERY = 29;
const VETOED = ["Actor", "Item", "Combatant"];

export class Mishaps {
  readonly figures = { repeats: 0, drops: 0, breaks: 0, sleeps: 0 };
  /** When each closed tab opens again. */
  readonly #returns = new Map<Client, number>();
  readonly #vetoing = new WeakSet<Data>();

  constructor(
    readonly table: Table,
    readonly luck: Luck,
    /** Told of each mishap that stops a tab, with how long it lasts. */
    readonly onStop: (client: Client, kind: "drop" | "break" | "sleep", milliseconds: number) => void,
  ) {}

  /** Short ones are the most frequent. */
  #duration(shortest: number, longest: number): number {
    return Math.round(shortest * (longest / shortest) ** (this.luck.between(0, 1000) / 1000));
  }

  /** Any message can be the one at which a line breaks: its sender's, or another tab's. */
  meddle(message: ClientMessage, sender: Client, rarity: number): Verdict {
    const { luck, figures } = this;
    const victim = (): Client => (luck.chance(0.7) ? sender : (luck.pick(this.table.clients) ?? sender));
    if (luck.chance(0.002 / rarity)) {
      this.onStop(sender, "drop", 0);
      return luck.pick(["drop-before", "drop-after"] as const);
    }
    if (luck.chance(0.009 / rarity)) {
      const [client, duration] = [victim(), this.#duration(100, 30_000)];
      figures.breaks++;
      this.onStop(client, "break", duration);
      client.cut(duration, { loseSent: luck.chance(0.5) });
    } else if (luck.chance(0.003 / rarity)) {
      const [client, duration] = [victim(), this.#duration(1000, 120_000)];
      figures.sleeps++;
      this.onStop(client, "sleep", duration);
      client.sleep(duration);
    }
    if (message.kind !== "socket" || !luck.chance(0.1)) return undefined;
    figures.repeats++;
    return "repeat";
  }

  /** Does as a module would on each narrator's page, again after every reload. */
  installVetoes(): void {
    for (const client of this.table.clients) {
      if (!client.isUsable || this.#vetoing.has(client.scope)) continue;
      this.#vetoing.add(client.scope);
      VETOED.forEach((name, index) => {
        tabOf(client).Hooks.on(`preUpdate${name}`, (_document, changes) => {
          const { flags } = changes as { flags?: { embate?: { receipt?: number } } };
          return (flags?.embate?.receipt ?? NaN) % VETO_EVERY !== index;
        });
      });
    }
  }

  /** `longStayer` stays closed for longer, so the narrator is in two tabs only at times. */
  reopenTabs(longStayer: Client, all = false): void {
    const { table, luck } = this;
    for (const client of table.clients.filter(({ connected }) => !connected)) {
      if (!this.#returns.has(client)) {
        this.figures.drops++;
        this.#returns.set(client, table.clock.now + luck.between(4000, client === longStayer ? 120_000 : 10_000));
      }
      if (!all && table.clock.now < (this.#returns.get(client) ?? 0)) continue;
      this.#returns.delete(client);
      this.onStop(client, "drop", 0);
      client.open().catch((error: unknown) => client.errors.push(String(error)));
    }
  }
}
