// The shields and resources that an adjusted card touched: what its hits took from them, and what its rules gave.
import { reckon } from "../abilities/damage.ts";
import { isImpact, type Followed, type GameEvent, type Hit } from "../core/events.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import type { Follower } from "../core/followers.ts";
import { outcomesOf, pairKey } from "../core/history.ts";
import { distinct } from "../core/plan.ts";
import { MAX_HP } from "../core/vocabulary.ts";
import { changeResource, changeShield } from "./make.ts";
import type { Past } from "./past.ts";
import { correctionFor, movementOf, type Movement } from "./replay.ts";

/** One reading of a card: the hits that have new numbers, and how the rules that follow them come out. */
interface Reading {
  hits: Map<string, Hit>;
  rules: Map<Follower, Followed>;
}

/** The history of a resource or, with no `key`, the shield. The reading stands in for what the card recorded. */
function movementsOf(past: Past, fighter: Fighter, key: string | undefined, { hits, rules }: Reading): Movement[] {
  const own = past.events.filter(({ card }) => card === past.card).map(({ event }) => event);
  const latest = new Map(
    outcomesOf(own)
      .filter(isImpact)
      .map((outcome) => [pairKey(outcome), outcome]),
  );
  const followers = [...rules.keys()];
  const nothing = { card: past.card, from: undefined, by: 0, wanted: 0 };
  const isCounted = (kind: string, of: GameEvent | Follower["rule"]): boolean =>
    key === undefined ? kind === "shield" : kind === "resource" && "key" in of && of.key === key;

  return past.events.flatMap((entry): Movement | [] => {
    const { card, event, part } = entry;
    if (!("who" in event) || !past.names(event.who ?? "", fighter)) return [];
    if ((event.type === "shield" || event.type === "resource") && isCounted(event.type, event)) {
      const isAbsorbed = event.type === "shield" && event.by < 0;
      const isReplaced =
        part === "adjustment" || isAbsorbed || followers.some(({ results }) => results.includes(event));
      return movementOf(past, entry, card === past.card && isReplaced ? { ...event, wanted: 0 } : event);
    }
    if (isImpact(event) && card === past.card && part === "action" && key === undefined)
      return { ...nothing, wanted: -reckon(hits.get(pairKey(event)) ?? latest.get(pairKey(event)) ?? event).absorbed };
    const follower = followers.find((each) => each.event === event);
    if (!follower || !isCounted(follower.rule.do, follower.rule)) return [];
    const total = rules.get(follower)?.total ?? 0;
    return key === undefined ? { ...nothing, atLeast: total } : { ...nothing, wanted: total };
  });
}

export function restateCounters(fight: Fight, past: Past, before: Reading, after: Reading): void {
  const named = [...after.hits.values(), ...after.rules.keys()].flatMap(({ who }) => fight.fighter(who) ?? []);
  const since = past.standingSinceAction();
  for (const fighter of distinct([...new Set(named)])) {
    if (since.some((event) => past.isRestOf(event, fighter))) continue;
    const correction = (key: string | undefined, now: number, max: number): number =>
      correctionFor(movementsOf(past, fighter, key, before), movementsOf(past, fighter, key, after), now, max);
    changeShield(fight, fighter, correction(undefined, fighter.shield ?? 0, MAX_HP));
    for (const [key, { value, max }] of Object.entries(fighter.resources ?? {}))
      changeResource(fight, fighter, key, correction(key, value, max));
  }
}
