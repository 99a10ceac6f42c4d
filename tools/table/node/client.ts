import { format } from "node:util";
import type { Notice } from "../core/headless.ts";
import type { ClientMessage, Data, LineNews } from "../core/protocol.ts";
import type { WorldServer } from "../server/world-server.ts";
import type { BuiltSystem } from "./built-system.ts";
import type { Clock } from "./clock.ts";
import { FixedDice, seededRandom } from "./dice.ts";
import { createGlobals, storageOver, type Globals } from "./scope.ts";
import { Sleeper } from "./sleeper.ts";
import { TabLine, type CutOptions } from "./tab-line.ts";

/** What becomes of a message on its way to the server. Both drops close the sending tab. */
export type Verdict = "drop-before" | "drop-after" | "repeat" | undefined | void;

/** What a client needs of its table. */
export interface Venue {
  clock: Clock;
  server: WorldServer;
  system: BuiltSystem;
  nextSeed(): number;
  latency(client: Client, direction: "up" | "down"): number;
  /** Called as each message is sent. `depth` counts the trips to the server that led up to it, itself included. */
  observe(message: ClientMessage, client: Client, depth: number): Verdict;
  /** Runs the server's handling of a message, so that what it sends inherits the depth. */
  atDepth(depth: number, work: () => void): void;
  readonly depth: number;
}

/** What a reload replaces. */
interface Page {
  globals: Globals;
  receive(text: string): void;
}

/** One browser tab. */
export class Client {
  /** The tab's global object, with `game`, `Actor` and the rest. A reload replaces it, once the new page is ready. */
  scope: Data = {};
  /** The tab is open, whatever its line is doing. */
  connected = false;
  /** How often the page has reloaded itself. */
  reloads = 0;
  readonly notifications: Notice[] = [];
  /** What the tab wrote to `console.error`, which includes errors in hooks and timers. */
  readonly errors: string[] = [];
  readonly warnings: string[] = [];
  readonly dice = new FixedDice();
  /** The depth of the deepest message that has reached this tab. */
  depth = 0;
  readonly #storage = new Map<string, string>();
  readonly #sessionStorage = new Map<string, string>();
  readonly #venue: Venue;
  #sleeper: Sleeper;
  #page?: Page;
  #line?: TabLine;
  #closed?: Promise<void>;
  /** When a broken line comes back. */
  #returnsAt = 0;

  constructor(
    venue: Venue,
    readonly userId: string,
    readonly name: string,
    readonly language: string,
  ) {
    this.#venue = venue;
    this.#sleeper = new Sleeper(venue.clock);
  }

  /** The page is loaded and awake, so that its user can act. */
  get isUsable(): boolean {
    return this.connected && this.#page?.globals.scope === this.scope && !this.#sleeper.isAsleep;
  }

  /** Closes the tab. What it has already sent still arrives; its timers and waiting promises never finish. */
  drop(): void {
    this.#leavePage();
    this.connected = false;
  }

  /** Opens the tab again, with the same client settings, and runs the table until it is ready. */
  async reload(): Promise<void> {
    this.drop();
    await this.#venue.clock.run(this.#closed);
    await this.#venue.clock.run(this.open());
  }

  /**
   * Breaks the line for so long. What was on its way to the tab is lost, and so is all that happens meanwhile. What the
   * tab sends meanwhile waits, and goes out when the line is back.
   */
  cut(milliseconds: number, options?: CutOptions): void {
    const { clock } = this.#venue;
    const page = this.#page;
    if (!page) return;
    const at = (this.#returnsAt = Math.max(this.#returnsAt, clock.now + milliseconds));
    const line = this.#line;
    this.#line = undefined;
    // After the present task, so that a message which `tap` is looking at has been sent.
    if (line) clock.schedule({ at: clock.now, isMessage: true, run: () => void (this.#closed = line.close(options)) });
    if (line) this.#tell(page, { kind: "lineDown" });
    const comeBack = (): void => {
      if (this.#page !== page || this.#returnsAt > at || this.#line) return;
      // A page that broke while it was loading starts again.
      if (page.globals.scope !== this.scope) return this.#reloadItself();
      this.#connect(page);
      this.#tell(page, { kind: "lineUp" });
    };
    clock.schedule({ at, isMessage: false, run: () => this.#sleeper.whenAwake(comeBack) });
  }

  /** Freezes the tab for so long. Its line holds, and its messages and timers wait. */
  sleep(milliseconds: number): void {
    this.#sleeper.sleep(milliseconds);
  }

  async open(): Promise<void> {
    const venue = this.#venue;
    const { clock, system } = venue;
    this.#sleeper = new Sleeper(clock);
    const globals = createGlobals(clock, this.#sleeper, seededRandom(venue.nextSeed()), this);
    const page: Page = { globals, receive: () => {} };
    Object.assign(globals.scope, {
      sessionStorage: storageOver(this.#sessionStorage),
      location: { reload: () => this.#reloadItself() },
    });
    this.#page = page;
    this.#returnsAt = 0;
    this.connected = true;
    this.#connect(page);
    await system.core(globals.scope).startTab({
      send: (text) => this.#page === page && this.#send(text),
      isUp: () => Boolean(this.#line),
      listen: (listener) => (page.receive = listener),
      fixedFace: (faces) => this.dice.next(faces),
      language: this.language,
      notices: this.notifications,
      storage: storageOver(this.#storage),
      loadText: async (path) => system.readText(path),
      dictionaries: system.dictionaries,
      loadSystem: async () => {
        for (const script of system.scripts) await script(globals.scope);
      },
      beforeReady: () => void (this.scope = globals.scope),
    });
  }

  #leavePage(): void {
    this.#page?.globals.silence();
    this.#closed = this.#line?.close() ?? this.#closed;
    this.#page = this.#line = undefined;
  }

  /** With its line down a page cannot load, and a browser does not try again. */
  #reloadItself(): void {
    const isOffline = this.#venue.clock.now < this.#returnsAt;
    this.drop();
    if (isOffline) return void this.errors.push("The page reloaded itself while its line was down.");
    this.reloads++;
    this.open().catch((error: unknown) => this.errors.push(format(error)));
  }

  #connect(page: Page): void {
    const venue = this.#venue;
    const line: TabLine = new TabLine({
      clock: venue.clock,
      latency: (direction) => venue.latency(this, direction),
      connect: (send) => venue.server.connect(this.userId, send),
      toTab: (text) => {
        const { depth } = venue;
        return () => this.#line === line && this.#hear(page, text, depth);
      },
    });
    this.#line = line;
  }

  #tell(page: Page, news: LineNews): void {
    const { clock } = this.#venue;
    clock.schedule({ at: clock.now, isMessage: true, run: () => this.#hear(page, JSON.stringify(news), 0) });
  }

  #hear(page: Page, text: string, depth: number): void {
    this.#sleeper.whenAwake(() => {
      if (this.#page !== page) return;
      this.depth = Math.max(this.depth, depth);
      try {
        page.receive(text);
      } catch (error) {
        this.errors.push(format(error));
      }
    });
  }

  #send(text: string): void {
    const [venue, line] = [this.#venue, this.#line];
    const depth = this.depth + 1;
    const verdict = venue.observe(JSON.parse(text), this, depth);
    const copies = verdict === "drop-before" ? 0 : verdict === "repeat" ? 2 : 1;
    for (let copy = 0; copy < copies; copy++) line?.send(text, (work) => venue.atDepth(depth, work));
    if (verdict === "drop-before" || verdict === "drop-after") this.drop();
  }
}
