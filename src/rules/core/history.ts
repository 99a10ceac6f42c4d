// What can be read from one card's events.
import type { Strike } from "../attack/strike.ts";
import type { GameEvent, Outcome, Pair } from "./events.ts";
import type { Fight } from "./fight.ts";
import type { Rolled } from "./rolls.ts";

export function pairKey({ by, who, line }: Pair): string {
  return `${by} ${who} ${line ?? ""}`;
}

/** A `line` that nothing on the card in play has yet. */
export function nextLine(fight: Fight): number {
  return Math.max(lastLine(fight.history(fight.card) ?? []), lastLine(fight.events)) + 1;
}

function lastLine(events: GameEvent[]): number {
  let last = 0;
  for (const event of events)
    last = Math.max(last, (event.type === "waiting" ? event.strike.line : "line" in event && event.line) || 0);
  return last;
}

export function isUndone(events: GameEvent[]): boolean {
  return events.some((event) => event.type === "undone");
}

/** The latest outcome of each pair. */
export function outcomesOf(events: GameEvent[]): Outcome[] {
  const outcomes = events.filter((event) => event.type === "outcome");
  return [...new Map(outcomes.map((outcome) => [pairKey(outcome), outcome])).values()];
}

export function waitingIn(events: GameEvent[]): Strike[] {
  if (isUndone(events)) return [];
  const settled = new Set(outcomesOf(events).map(pairKey));
  const strikes = events.flatMap((event) => (event.type === "waiting" ? [event.strike] : []));
  return strikes.filter((strike) => !settled.has(pairKey(strike)));
}

/** Those whom a request for a test still waits for. */
export function unansweredIn(events: GameEvent[]): string[] {
  const [request] = events;
  if (request?.type !== "deed" || request.deed !== "request" || isUndone(events)) return [];
  const outcomes = outcomesOf(events);
  return (request.targets ?? []).filter((id) => !outcomes.some((outcome) => outcome.who === id));
}

export function mainRollOf(events: GameEvent[]): Rolled | undefined {
  for (const event of events) {
    if (event.type === "contest" && event.main) return event.attacker;
    if ((event.type === "roll" || event.type === "check") && event.main) return event.roll;
  }
  return undefined;
}

/** The situational modifier of the main roll, as last adjusted. */
export function modifierOf(events: GameEvent[]): number {
  const adjusted = events.flatMap((event) => (event.type === "adjusted" ? (event.modifier ?? []) : []));
  return adjusted.at(-1) ?? mainRollOf(events)?.terms.find((term) => term.kind === "modifier")?.value ?? 0;
}
