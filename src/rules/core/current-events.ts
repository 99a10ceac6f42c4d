// A card's events as they stand after its adjustments, for whoever shows them.
import { isImpact, type GameEvent, type Hit } from "./events.ts";
import { followersOf, type Follower } from "./followers.ts";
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

function startingAt(hit: Hit, from: number): Hit {
  if (from === hit.from) return hit;
  const { result, amount, max = Infinity } = hit;
  return { ...hit, from, to: clamp(from + (result === "hit" ? -amount : amount), 0, Math.max(from, max)) };
}

/** Give it a card's hits in order, as first played and as adjusted: each then starts where the one before it ends. */
export function hitWalker(): (first: Hit, adjusted: Hit) => Hit {
  const ends = new Map<string, { was: number; is: number }>();
  return (first, adjusted) => {
    const end = ends.get(first.who);
    const shown = end?.was === first.from ? startingAt(adjusted, end.is) : adjusted;
    ends.set(first.who, { was: first.to, is: shown.to });
    return shown;
  };
}

/** The events that stand for an adjusted rule, but for its outcome. */
function currentRun({ event, rule, who, cause, followed, results, lastResults }: Follower): GameEvent[] {
  if (followed?.state !== "runs") return followed?.state === "needsDice" ? [event] : [];
  const heading = event.type === "skipped" ? { ...event, type: "rule" as const } : event;
  if (rule.do === "strike") return [heading, ...results.filter(({ type }) => type !== "outcome")];
  const rolls = results.flatMap((each): GameEvent | [] => {
    if (each.type === "roll") return { ...each, roll: followed.recounted ?? each.roll };
    return each.type === "check" ? each : [];
  });
  const { by } = followed;
  if (by && rule.do === "shield") return [heading, ...rolls, { type: "shield", who, by, cause }];
  if (by && rule.do === "resource") return [heading, ...rolls, { type: "resource", who, key: rule.key, by, cause }];
  const changes = "condition" in rule ? lastResults.filter(({ type }) => type !== "check") : [];
  return [heading, ...rolls, ...changes];
}

/** Each rule as the last adjustment left it. Of those that did not run, only one that is due and needs dice is kept. */
function withCurrentRules(events: GameEvent[]): GameEvent[] {
  const followers = followersOf(events).filter(({ followed }) => followed);
  const latest = outcomesOf(events);
  const isSet = (pair?: string): boolean => latest.some((each) => pairKey(each) === pair && isImpact(each) && each.set);
  const voided = followers.filter(({ state, pair }) => state !== "runs" && !isSet(pair)).map(({ pair }) => pair);
  const replaced = new Set(followers.flatMap(({ results }) => results));
  return events.flatMap((event): GameEvent[] => {
    const follower = followers.find((each) => each.event === event);
    const outcomes = follower?.results.filter(({ type }) => type === "outcome") ?? [];
    if (follower) return [...currentRun(follower), ...(voided.includes(follower.pair) ? [] : outcomes)];
    const isVoid = event.type === "outcome" && voided.includes(pairKey(event));
    return isVoid || replaced.has(event) || event.type === "skipped" || event.type === "followed" ? [] : [event];
  });
}

/** The main roll has its latest modifier, each pair its latest outcome, and one `adjusted` event stands for them all. */
export function currentEvents(recorded: GameEvent[]): GameEvent[] {
  const events = withCurrentRules(recorded);
  const lastAdjustment = events.findLastIndex(({ type }) => type === "adjusted");
  if (lastAdjustment < 0) return events;
  const modifier = modifierOf(events);
  const isModified = events.some((event) => event.type === "adjusted" && event.modifier !== undefined);
  const latest = new Map(outcomesOf(events).map((outcome) => [pairKey(outcome), outcome]));
  const walk = hitWalker();
  return events.flatMap((event, index): GameEvent[] => {
    if (event.type === "adjusted")
      return index === lastAdjustment ? [{ type: "adjusted", modifier: isModified ? modifier : undefined }] : [];
    if (event.type === "limit") return index > lastAdjustment ? [event] : [];
    if (event.type !== "outcome") return [rerolledWith(event, modifier)];
    const outcome = latest.get(pairKey(event));
    latest.delete(pairKey(event));
    if (!isImpact(event) || !isImpact(outcome)) return outcome ? [outcome] : [];
    return [walk(event, outcome)];
  });
}
