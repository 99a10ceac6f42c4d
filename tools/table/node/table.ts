/** The practice table in Node: one server and any number of tabs, each in its own global scope, all on a virtual clock. */
import { fileURLToPath } from "node:url";
import type { ClientMessage, Generation, WorldData } from "../core/protocol.ts";
import { newWorld, type UserSeed } from "../server/new-world.ts";
import { WorldServer } from "../server/world-server.ts";
import { builtSystem, type BuiltSystem } from "./built-system.ts";
import { Client, type Venue, type Verdict } from "./client.ts";
import { Clock } from "./clock.ts";
import { seededRandom } from "./dice.ts";

export interface TableOptions {
  generation: Generation;
  /** For a new world. Role 4 is a narrator; the default is a player. */
  users?: UserSeed[];
  /** A snapshot to start from. It may leave its users to `users`. */
  world?: WorldData;
  /** The folder with the built system's `system.json`. */
  dist?: string;
  seed?: number;
  /** Milliseconds for one message to or from the server. */
  latency?: Venue["latency"];
}

export interface Traffic {
  messages: number;
  writes: number;
  /** The longest chain of messages to the server in which each was sent after hearing of the one before. */
  roundTrips: number;
}

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

export class Table implements Venue {
  readonly clock = new Clock();
  readonly server: WorldServer;
  readonly clients: Client[] = [];
  /** Sees each message as a tab sends it. `count` starts at 1, and again after `resetTraffic`. */
  tap?: (message: ClientMessage, client: Client, count: number) => Verdict;
  traffic: Traffic = { messages: 0, writes: 0, roundTrips: 0 };
  latency: Venue["latency"];
  depth = 0;
  readonly #random: () => number;
  readonly #world: WorldData;

  constructor(
    readonly system: BuiltSystem,
    { generation, users = [], world, seed = 1, latency = () => 1 }: TableOptions,
  ) {
    const fresh = newWorld(users);
    this.#world = { ...fresh, ...world, documents: { ...fresh.documents, ...world?.documents } };
    // A world opened again must not be handed the ids that it already holds.
    this.#random = seededRandom(seed + (world ? JSON.stringify(world).length : 0));
    this.latency = latency;
    const { manifest, packs } = system;
    this.server = new WorldServer({
      manifest,
      packs,
      generation,
      world: this.#world,
      now: () => Math.floor(this.clock.now),
      random: this.#random,
    });
  }

  /** Opens a tab and runs the table until it has fired "ready". Follow with `settle` for what "ready" began. */
  async join(userName: string, { language = "en" } = {}): Promise<Client> {
    const user = this.#world.documents.User?.find(({ name }) => name === userName);
    if (!user) throw new Error(`This world has no user named ${userName}.`);
    const client = new Client(this, user._id as string, userName, language);
    this.clients.push(client);
    await this.run(client.open());
    return client;
  }

  /** Runs the table until the promise settles, and throws if it never can. */
  run<T>(work: Promise<T> | T): Promise<T> {
    return this.clock.run(work);
  }
  /** Runs the table until no message is in flight. Later timers stay waiting. */
  settle(): Promise<void> {
    return this.clock.settle();
  }
  advance(milliseconds: number): Promise<void> {
    return this.clock.advance(milliseconds);
  }
  snapshot(): WorldData {
    return this.server.snapshot();
  }

  /** Starts counting afresh. Call it on a settled table. */
  resetTraffic(): void {
    this.traffic = { messages: 0, writes: 0, roundTrips: 0 };
    for (const client of this.clients) client.depth = 0;
  }

  nextSeed(): number {
    return Math.floor(this.#random() * 2 ** 31);
  }

  observe(message: ClientMessage, client: Client, depth: number): Verdict {
    this.traffic.messages++;
    if (message.kind === "write") this.traffic.writes++;
    this.traffic.roundTrips = Math.max(this.traffic.roundTrips, depth);
    return this.tap?.(message, client, this.traffic.messages);
  }

  atDepth(depth: number, work: () => void): void {
    this.depth = depth;
    work();
    this.depth = 0;
  }
}

export async function openTable(options: TableOptions): Promise<Table> {
  return new Table(await builtSystem(options.dist ?? DIST), options);
}
