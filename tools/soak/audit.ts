// What must hold on a quiet table. Each check returns its failures.
import { isDeepStrictEqual } from "node:util";
import { tabOf, type TabCard } from "../scenarios/tab.ts";
import type { Client } from "../table/node/client.ts";
import { DODGES, fightersOf, POINTS } from "./world.ts";

type Step = NonNullable<TabCard["system"]["steps"]>[number];
type Tally = Record<"points" | "actions" | "moves" | "dodges", number>;

export interface Sent {
  client: Client;
  /** The sender's id and the request's. Absent when it never went over the socket. */
  key?: string;
  /** "ok" or a reason. Absent while it waits. */
  end?: string;
  /** Its tab has been closed since, so that there may have been nobody to tell. */
  wasClosed?: boolean;
}

const PARTS = ["points", "actions", "moves", "dodges"] as const;

export function stepsOf(client: Client): Step[] {
  const steps = tabOf(client).game.messages.contents.flatMap(({ system }) => system.steps ?? []);
  return steps.sort((a, b) => a.serial - b.serial);
}

function writtenEvents({ events, unwritten = [] }: Step): Step["events"] {
  return events.filter((_event, index) => !unwritten.includes(index));
}

function keyOf({ sender, id }: Step): string {
  return `${sender}.${id}`;
}

export function hitPointsOf(client: Client): Map<string, number> {
  return new Map(fightersOf(client).map(({ uuid, system }) => [uuid, system.hp.value]));
}

/** Whether a tab has the request's step, and every change to hit points that it holds. */
export function isWhole(client: Client, key: string | undefined): boolean {
  const step = stepsOf(client).find((each) => keyOf(each) === key);
  const isSaved = (who: string): boolean =>
    fightersOf(client).some(({ uuid, flags }) => uuid === who && (flags.embate?.receipt ?? 0) >= (step?.serial ?? 0));
  return !key || Boolean(step?.events.every((event) => event.type !== "hp" || isSaved(event.who)));
}

function viewOf(client: Client): unknown {
  const { combats, scenes, system } = tabOf(client).game;
  const view = {
    fighters: fightersOf(client).map((actor) => [actor.toObject(), actor.system.ap.value]),
    places: scenes.contents.flatMap(({ tokens }) => tokens.contents.map(({ x, y }) => [x, y])),
    combats: combats.contents.map((combat) => [combat.toObject(), combat.turns.map(({ id }) => id)]),
    waiting: system.api
      .waiting()
      .map((attack) => Object.values(attack).join())
      .sort(),
    steps: stepsOf(client),
  };
  return JSON.parse(JSON.stringify(view));
}

export function disagreements(first: Client, clients: Client[]): string[] {
  const expected = viewOf(first);
  const others = clients.filter((client) => client !== first && !isDeepStrictEqual(viewOf(client), expected));
  return others.map(({ name }) => `${name} and ${first.name} see different worlds`);
}

export function wrongHitPoints(client: Client, steps: Step[], start: Map<string, number>, fight: string): string[] {
  const changes = steps.flatMap(writtenEvents).filter((event) => event.type === "hp");
  return fightersOf(client).flatMap(({ uuid, name, flags, system: { hp }, statuses }) => {
    const typed = Object.values(flags.soak?.[fight] ?? {});
    const differences = [...typed, ...changes.filter(({ who }) => who === uuid).map(({ by }) => by)];
    const expected = differences.reduce((sum, by) => sum + by, start.get(uuid) ?? 0);
    if (hp.value !== expected) return `${name} has ${hp.value} hit points, but cards and typing make it ${expected}`;
    return statuses.has("down") === (hp.value === 0) ? [] : `${name}'s Down status does not fit ${hp.value} hit points`;
  });
}

/** Shields and mana, by fighter. Nobody types into them, so the cards explain every change. */
export function reservesOf(client: Client): Map<string, number> {
  return new Map(
    fightersOf(client).flatMap(({ uuid, system: { hp, resources } }): [string, number][] => [
      [`${uuid} shield`, hp.shield],
      [`${uuid} resource`, resources.mana?.value ?? 0],
    ]),
  );
}

export function wrongReserves(client: Client, steps: Step[], start: Map<string, number>): string[] {
  const changes = steps.flatMap(writtenEvents).filter((event) => event.type === "shield" || event.type === "resource");
  return [...reservesOf(client)].flatMap(([key, value]) => {
    const own = changes.filter(({ who, type }) => `${who} ${type}` === key);
    const expected = own.reduce((sum, { by }) => sum + by, start.get(key) ?? 0);
    return value === expected ? [] : `${key} is ${value}, but the cards make it ${expected}`;
  });
}

/** Plays the current fight's spending again from the cards, step by step, and compares it with what is stored. */
export function wrongBudgets(client: Client): string[] {
  const spending = stepsOf(client)
    .flatMap(writtenEvents)
    .filter((event) => event.type === "spent");
  return (tabOf(client).game.combats.contents[0]?.turns ?? []).flatMap(({ uuid, name, system }) => {
    const failures = new Set<string>();
    const rounds = new Map<number, Tally>();
    for (const { round, spent, refund } of spending.filter(({ seat }) => seat === uuid)) {
      const sum = rounds.get(round) ?? { points: 0, actions: 0, moves: 0, dodges: 0 };
      for (const part of PARTS) sum[part] += refund ? -spent[part] : spent[part];
      rounds.set(round, sum);
      if (sum.points > POINTS || sum.dodges > DODGES || sum.actions > 1 || sum.actions + sum.moves > 2)
        failures.add(`${name} overspent in round ${round}`);
    }
    for (const [round, sum] of rounds) {
      const stored = system.spent.find((entry) => entry.round === round);
      if (PARTS.some((part) => stored?.[part] !== sum[part]))
        failures.add(`${name}'s stored spending in round ${round} differs from the cards'`);
    }
    return [...failures];
  });
}

/** What each answer allows: no step, a whole one, or one with unwritten changes. */
function agrees(end: string, step: Step | undefined): boolean {
  if (end === "pending") return true;
  if (!step) return end !== "ok" && end !== "incomplete";
  return end === (step.unwritten?.length ? "incomplete" : "ok");
}

export function wrongRequests(steps: Step[], sent: Sent[]): string[] {
  const byKey = new Map(steps.map((step) => [keyOf(step), step]));
  const doubled = steps.filter((step) => byKey.get(keyOf(step)) !== step);
  const misreported = sent.flatMap(({ key, end, wasClosed }) => {
    if (!end) return wasClosed ? [] : `request ${key} was never answered`;
    if (end === "failed") return `request ${key} failed`;
    if (!key || agrees(end, byKey.get(key))) return [];
    return `request ${key} was answered "${end}" and has ${byKey.has(key) ? "a" : "no"} step`;
  });
  return [...doubled.map((step) => `request ${keyOf(step)} has two steps`), ...misreported];
}

/** Whoever was told "pending" gets a notice later. A notice names no request, so they are counted. */
export function untoldOutcomes(client: Client, steps: Step[], sent: Sent[]): string[] {
  const text = (key: string): string => tabOf(client).game.i18n.localize(`EMBATE.Line.${key}`);
  const whole = new Set(steps.filter(({ unwritten }) => !unwritten?.length).map(keyOf));
  const pending = sent.filter((each) => each.client === client && (each.end ?? "pending") === "pending");
  return [true, false].flatMap((isDone) => {
    const told = client.notifications.filter(({ message }) => message.startsWith(text(isDone ? "lateDone" : "late")));
    const fitting = pending.filter(({ key }) => !key || whole.has(key) === isDone);
    const owed = fitting.filter(({ key, wasClosed }) => key && !wasClosed);
    if (told.length >= owed.length && told.length <= fitting.length) return [];
    return `${client.name} was told of ${told.length} late ${isDone ? "successes" : "refusals"}, and had ${fitting.length}`;
  });
}
