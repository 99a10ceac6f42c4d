import type { GameEvent, Outcome } from "./events.ts";
import type { Strike } from "./fight.ts";
import type { Rolled } from "./rolls.ts";

interface Pair {
  by: string;
  who: string;
}

/** On one card, one attacker meets one target once at most. */
function samePair(a: Pair, b: Pair): boolean {
  return a.by === b.by && a.who === b.who;
}

export function isUndone(events: GameEvent[]): boolean {
  return events.some((event) => event.type === "undone");
}

/** The latest outcome of each pair. */
export function outcomesOf(events: GameEvent[]): Outcome[] {
  const outcomes = events.filter((event) => event.type === "outcome");
  return [...new Map(outcomes.map((outcome) => [`${outcome.by} ${outcome.who}`, outcome])).values()];
}

export function waitingIn(events: GameEvent[]): Strike[] {
  if (isUndone(events)) return [];
  const outcomes = outcomesOf(events);
  return events
    .flatMap((event) => (event.type === "waiting" ? [event.strike] : []))
    .filter((strike) => !outcomes.some((outcome) => samePair(outcome, strike)));
}

/** Those whom a request for a test still waits for. */
export function unansweredIn(events: GameEvent[]): string[] {
  const [request] = events;
  if (request?.type !== "deed" || request.deed !== "request" || isUndone(events)) return [];
  const outcomes = outcomesOf(events);
  return (request.targets ?? []).filter((id) => !outcomes.some((outcome) => outcome.who === id));
}

function rollsIn(event: GameEvent): Rolled[] {
  if (event.type === "contest") return [event.target, event.attacker];
  return event.type === "roll" || event.type === "check" ? [event.roll] : [];
}

export function mainRollOf(events: GameEvent[]): Rolled | undefined {
  const event = events.find((each) => "main" in each && each.main);
  return event && rollsIn(event).at(-1);
}

/** The situational modifier of the main roll, as last adjusted. */
export function modifierOf(events: GameEvent[]): number {
  const adjusted = events.flatMap((event) => (event.type === "adjusted" ? (event.modifier ?? []) : []));
  return adjusted.at(-1) ?? mainRollOf(events)?.terms.find((term) => term.kind === "modifier")?.value ?? 0;
}
