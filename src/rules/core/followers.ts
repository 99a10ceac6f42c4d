// The rules that a card's hits set off, or would have with other damage, as its adjustments have left them.
import { isImpact, type Followed, type GameEvent, type Hit, type RuleRecord } from "./events.ts";
import { pairKey } from "./history.ts";
import type { Rolled } from "./rolls.ts";

export interface Follower extends RuleRecord {
  index: number;
  /** The `rule`, the `skipped` or the strike's heading. */
  event: GameEvent;
  /** The `pairKey` of the hit that it follows. */
  hit: string;
  saved?: boolean;
  /** Its formula's roll. */
  roll?: Rolled;
  /** Its rolls and results, from every time that it ran. */
  results: GameEvent[];
  /** Those of the last time. */
  lastResults: GameEvent[];
  /** The damage or healing that it dealt, as first recorded. */
  outcome?: Hit;
  /** The `pairKey` of its own outcome, which for a strike may be a miss. */
  pair?: string;
  state: Followed["state"];
  followed?: Followed;
}

export function isRollForRule(event: GameEvent): boolean {
  return (event.type === "roll" || event.type === "check") && ["rule", "save"].includes(event.roll.purpose);
}

/** The rolls and results of the rule or strike that begins at `index`. */
export function resultsAt(events: GameEvent[], index: number): GameEvent[] {
  const isStrike = events[index]?.type === "deed";
  const results: GameEvent[] = [];
  for (const event of events.slice(index + 1)) {
    const isCaused = "cause" in event && event.cause && !("rule" in event);
    if (!isStrike && !isCaused && !isRollForRule(event)) break;
    results.push(event);
    if (event.type === "outcome" || event.type === "waiting") break;
  }
  return results;
}

function followerAt(event: GameEvent, index: number): Follower | null {
  if (!("after" in event) || !event.after || !event.cause || !event.rule) return null;
  const { cause, rule } = event;
  const record = event.type === "deed" ? { who: event.targets?.[0] ?? "", cause, rule } : event;
  const state = event.type === "skipped" ? "void" : "runs";
  return { ...record, index, event, hit: pairKey(event.after), results: [], lastResults: [], state };
}

function addResults(follower: Follower, results: GameEvent[], events: GameEvent[]): void {
  const last = results.at(-1);
  follower.results.push(...results);
  follower.lastResults = results;
  if (!last) return;
  follower.roll ??= follower.event.type === "rule" ? results.find((each) => each.type === "roll")?.roll : undefined;
  if (last.type !== "outcome" && last.type !== "waiting") return;
  follower.pair = pairKey(last.type === "waiting" ? last.strike : last);
  follower.outcome = events.filter(isImpact).find((outcome) => pairKey(outcome) === follower.pair);
}

export function followersOf(events: GameEvent[]): Follower[] {
  const followers: Follower[] = [];
  for (const [at, event] of events.entries()) {
    const follower = event.type === "followed" ? followers[event.index] : followerAt(event, followers.length);
    if (!follower) continue;
    if (event.type === "followed") Object.assign(follower, { state: event.state, followed: event });
    else followers.push(follower);
    if (event.type !== "skipped") addResults(follower, resultsAt(events, at), events);
  }
  return followers;
}
