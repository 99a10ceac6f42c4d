// A card's events as they stand after its adjustments, for whoever shows them.
import type { GameEvent } from "./events.ts";
import { modifierOf, outcomesOf, pairKey } from "./history.ts";
import { attackerWins, sumOfTerms, type Rolled, type Term } from "./rolls.ts";

function withModifier(roll: Rolled, value: number): Rolled {
  const others = roll.terms.filter(({ kind }) => kind !== "modifier");
  const terms: Term[] = value ? [...others, { kind: "modifier", source: "", value }] : others;
  return { ...roll, terms, total: roll.total - sumOfTerms(roll.terms) + sumOfTerms(terms) };
}

function rerolledWith(event: GameEvent, modifier: number): GameEvent {
  if (event.type === "roll" && event.main) return { ...event, roll: withModifier(event.roll, modifier) };
  if (event.type === "check" && event.main) {
    const roll = withModifier(event.roll, modifier);
    return { ...event, roll, passed: roll.total >= event.needs };
  }
  if (event.type !== "contest" || !event.main) return event;
  const attacker = withModifier(event.attacker, modifier);
  return { ...event, attacker, won: attackerWins(event.target.total, attacker.total) };
}

/** The main roll has its latest modifier, each pair its latest outcome, and one `adjusted` event stands for them all. */
export function currentEvents(events: GameEvent[]): GameEvent[] {
  const lastAdjustment = events.findLastIndex(({ type }) => type === "adjusted");
  if (lastAdjustment < 0) return events;
  const modifier = modifierOf(events);
  const isModified = events.some((event) => event.type === "adjusted" && event.modifier !== undefined);
  const latest = new Map(outcomesOf(events).map((outcome) => [pairKey(outcome), outcome]));
  return events.flatMap((event, index): GameEvent[] => {
    if (event.type === "adjusted")
      return index === lastAdjustment ? [{ type: "adjusted", modifier: isModified ? modifier : undefined }] : [];
    if (event.type === "limit") return index > lastAdjustment ? [event] : [];
    if (event.type !== "outcome") return [rerolledWith(event, modifier)];
    const outcome = latest.get(pairKey(event));
    latest.delete(pairKey(event));
    return outcome ? [outcome] : [];
  });
}
