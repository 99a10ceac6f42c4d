// A card's events as they stand after its adjustments, for whoever shows them.
import { isImpact, type GameEvent, type Impact } from "./events.ts";
import { modifierOf, outcomesOf, pairKey } from "./history.ts";
import { attackerWins, sumOfTerms, type Rolled, type Term } from "./rolls.ts";
import { clamp } from "./vocabulary.ts";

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

function startingAt<Hit extends Impact>(hit: Hit, from: number): Hit {
  if (from === hit.from) return hit;
  const { result, amount, max = Infinity } = hit;
  return { ...hit, from, to: clamp(from + (result === "hit" ? -amount : amount), 0, Math.max(from, max)) };
}

/** The main roll has its latest modifier, each pair its latest outcome, and one `adjusted` event stands for them all. */
export function currentEvents(events: GameEvent[]): GameEvent[] {
  const lastAdjustment = events.findLastIndex(({ type }) => type === "adjusted");
  if (lastAdjustment < 0) return events;
  const modifier = modifierOf(events);
  const isModified = events.some((event) => event.type === "adjusted" && event.modifier !== undefined);
  const latest = new Map(outcomesOf(events).map((outcome) => [pairKey(outcome), outcome]));
  /** Where the last hit or healing left each fighter: at first, and as adjusted. */
  const ends = new Map<string, { was: number; is: number }>();
  return events.flatMap((event, index): GameEvent[] => {
    if (event.type === "adjusted")
      return index === lastAdjustment ? [{ type: "adjusted", modifier: isModified ? modifier : undefined }] : [];
    if (event.type === "limit") return index > lastAdjustment ? [event] : [];
    if (event.type !== "outcome") return [rerolledWith(event, modifier)];
    const outcome = latest.get(pairKey(event));
    latest.delete(pairKey(event));
    if (!isImpact(event) || !isImpact(outcome)) return outcome ? [outcome] : [];
    const end = ends.get(event.who);
    const shown = end?.was === event.from ? startingAt(outcome, end.is) : outcome;
    ends.set(event.who, { was: event.to, is: shown.to });
    return [shown];
  });
}
