import { tabOf } from "../scenarios/tab.ts";
import type { ClientMessage, Data, Generation } from "../table/core/protocol.ts";
import type { Client, Verdict } from "../table/node/client.ts";
import { openTable, type Table } from "../table/node/table.ts";
import {
  disagreements,
  hitPointsOf,
  isWhole,
  reservesOf,
  stepsOf,
  untoldOutcomes,
  wrongBudgets,
  wrongHitPoints,
  wrongRequests,
  wrongReserves,
  type Sent,
} from "./audit.ts";
import { chooseCommand } from "./intent.ts";
import { Luck } from "./luck.ts";
import { Mishaps } from "./mishaps.ts";
import { Resumption } from "./resumption.ts";
import { CELL, fightersOf, isSturdy, populate, startFight, USERS } from "./world.ts";

export interface SoakOptions {
  seed: number;
  count: number;
  generation: Generation;
}

export interface SoakReport {
  figures: Record<string, number>;
  /** How many commands ended in each way. */
  ends: Record<string, number>;
  failures: string[];
}

const COMMANDS_PER_FIGHT = 100;
/** Fights take turns at these. Each message takes from half of it to all of it, each way. */
const LATENCIES = [40, 3000, 300, 0, 1000];
const MOST_IN_FLIGHT = 2;
/** Longer than any mishap lasts and any sender waits, together. */
const QUIET_MS = 240_000;
/** A run that stops making progress ends after this many ticks for each command. */
const TICKS_PER_COMMAND = 200;
/** A page's last write may arrive this long after the page has gone. */
const AFTER_RELOAD_MS = 10_000;

class Soak {
  readonly figures = { steps: 0, fights: 0, turns: 0, "token moves": 0, "typed changes": 0 };
  readonly failures: string[] = [];
  readonly sent: Sent[] = [];
  readonly mishaps: Mishaps;
  readonly resumption: Resumption;
  latency = 0;
  #inFlight: Sent[] = [];
  #lastRequest: string | undefined;
  /** By player: the page with a typed change on its way, and when she may type again. */
  readonly #typing = new Map<Client, { scope?: Data; from: number }>();

  constructor(
    readonly table: Table,
    readonly luck: Luck,
    readonly narrator: Client,
    readonly secondTab: Client,
  ) {
    this.resumption = new Resumption(table);
    this.mishaps = new Mishaps(table, luck, (client, kind, milliseconds) => {
      if (tabOf(client).game.user.isGM) this.resumption.narratorStops(client, kind === "break", milliseconds);
      if (kind !== "drop") return;
      for (const sent of this.sent.slice(-COMMANDS_PER_FIGHT)) if (sent.client === client) sent.wasClosed = true;
    });
  }

  #observe(message: ClientMessage, client: Client): Verdict {
    const payload = message.kind === "socket" ? (message.payload as Data) : {};
    if (payload.kind === "request") this.#lastRequest ??= `${client.userId}.${String(payload.id)}`;
    this.resumption.observe(message, client);
    return undefined;
  }

  #send(client: Client, command: Data): void {
    const { scope } = client;
    const sent: Sent = { client };
    this.sent.push(sent);
    this.#inFlight.push(sent);
    this.#lastRequest = undefined;
    const result = tabOf(client).game.system.api.send(command);
    sent.key = this.#lastRequest;
    void result.then(({ reason = "ok" }) => {
      sent.end = reason;
      if (reason === "ok" && client.scope === scope && !isWhole(client, sent.key))
        this.failures.push(`request ${sent.key} was answered "ok" before its changes were saved`);
    });
  }

  /** The write also notes its difference in a flag, from which the audit learns whether it arrived. */
  #typeHitPoints(client: Client): void {
    const { now } = this.table.clock;
    const last = this.#typing.get(client) ?? { from: 0 };
    if (last.scope && last.scope !== client.scope) this.#typing.set(client, { from: now + AFTER_RELOAD_MS });
    const hero = fightersOf(client).find((actor) => actor.isOwner && isSturdy(actor));
    if (!hero || last.scope || now < last.from) return;
    const by = this.luck.pick([-3, -1, 2, 5]) ?? 0;
    const flag = `flags.soak.fight${this.figures.fights}.change${this.figures["typed changes"]++}`;
    this.#typing.set(client, { scope: client.scope, from: now });
    const update = hero.update({ "system.hp.value": hero.system.hp.value + by, [flag]: by });
    void update.then(() => this.#typing.delete(client));
  }

  #act(): void {
    const { luck, figures } = this;
    this.#inFlight = this.#inFlight.filter(({ end, wasClosed }) => !end && !wasClosed);
    const client = luck.pick(this.table.clients.filter(({ isUsable }) => isUsable));
    if (!client) return;
    const { game } = tabOf(client);
    if (!game.user.isGM && luck.chance(0.15)) return this.#typeHitPoints(client);
    if (this.#inFlight.filter((sent) => sent.client === client).length >= MOST_IN_FLIGHT) return;
    // On a slow line, and while the referee is away, people try less often.
    if (!luck.chance(1 / (1 + this.#inFlight.length ** 2)) || (!game.socket.connected && luck.chance(0.9))) return;
    const combat = game.combats.contents[0];
    const token = combat?.combatant?.actor.isOwner ? combat.combatant.token : null;
    if (token && luck.chance(0.15)) {
      figures.turns++;
      void combat?.nextTurn();
    } else if (token && luck.chance(0.08)) {
      figures["token moves"]++;
      void token.move({ x: luck.between(0, 2) * CELL, y: luck.between(0, 2) * CELL }, { method: "dragging" });
    } else if (token || game.user.isGM || luck.chance(0.4)) {
      const command = chooseCommand(luck, client);
      if (command) this.#send(client, command);
    }
  }

  async playFight(until: number): Promise<void> {
    const { table, luck, narrator, mishaps } = this;
    const first = this.sent.length;
    this.latency = 0;
    table.tap = (message, client) => this.#observe(message, client);
    await table.run(startFight(narrator, this.figures.fights));
    await table.advance(10_000);
    const start = { hitPoints: hitPointsOf(narrator), reserves: reservesOf(narrator), steps: stepsOf(narrator).length };
    for (const client of table.clients) client.notifications.length = 0;
    this.latency = LATENCIES[this.figures.fights++ % LATENCIES.length] ?? 0;
    // Requests are repeated more often on a slow line, which would bring more mishaps for each command.
    const rarity = 1 + this.latency / 1000;
    table.tap = (message, client) => this.#observe(message, client) ?? mishaps.meddle(message, client, rarity);
    for (let ticks = (until - first) * TICKS_PER_COMMAND; this.sent.length < until && ticks > 0; ticks--) {
      mishaps.installVetoes();
      this.#act();
      await table.advance(luck.chance(0.25) ? 0 : luck.between(1, 400 + this.latency));
      mishaps.reopenTabs(this.secondTab);
    }
    table.tap = (message, client) => this.#observe(message, client);
    if (this.sent.length < until) this.failures.push("play came to a halt");
    await table.advance(4000);
    mishaps.reopenTabs(this.secondTab, true);
    await table.advance(QUIET_MS);
    const [steps, sent] = [stepsOf(narrator), this.sent.slice(first)];
    this.figures.steps += steps.length;
    this.failures.push(
      ...disagreements(narrator, table.clients),
      ...wrongRequests(steps, sent),
      ...table.clients.flatMap((client) => untoldOutcomes(client, steps, sent)),
      ...wrongBudgets(narrator),
      ...wrongHitPoints(narrator, steps.slice(start.steps), start.hitPoints, `fight${this.figures.fights}`),
      ...wrongReserves(narrator, steps.slice(start.steps), start.reserves),
      ...this.resumption.failures.splice(0),
    );
  }
}

/** Plays until `count` commands are sent, or to the end of the first fight that shows a failure. */
export async function soak({ seed, count, generation }: SoakOptions): Promise<SoakReport> {
  const luck = new Luck(seed);
  const table = await openTable({ generation, users: USERS, seed });
  const narrator = await table.join("Narrator");
  for (const { name } of USERS.slice(1)) await table.join(name);
  await table.run(populate(narrator, table.clients.slice(2)));
  const run = new Soak(table, luck, narrator, await table.join("Narrator"));
  table.latency = () => luck.between(run.latency / 2, run.latency);
  const { sent, failures, resumption } = run;
  while (sent.length < count && !failures.length)
    await run.playFight(Math.min(count, sent.length + COMMANDS_PER_FIGHT));

  failures.push(...table.clients.flatMap(({ name, errors }) => errors.map((error) => `${name}'s tab: ${error}`)));
  const ends: Record<string, number> = {};
  for (const { end = "tab closed" } of sent) ends[end] = (ends[end] ?? 0) + 1;
  const figures = {
    commands: sent.length,
    messages: table.traffic.messages,
    ...run.figures,
    ...run.mishaps.figures,
    "reloads after a break": table.clients.reduce((sum, { reloads }) => sum + reloads, 0),
    "timed returns": resumption.checked,
    "ms for the slowest": resumption.slowest,
  };
  return { figures, ends, failures };
}
