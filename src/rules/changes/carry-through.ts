// Carries an adjusted hit through to the rules that it set off, or now would. No die is rolled.
import { attributesOf } from "../abilities/kinds/attribute.ts";
import { isImmune, shrugsOff } from "../abilities/kinds/immune.ts";
import { ruleFormula } from "../abilities/rule-formula.ts";
import type { TriggeredRule } from "../abilities/rule.ts";
import { hangsOnDamage, isWounded } from "../abilities/tests.ts";
import { afterSave, carryOut, isForOther, reachesTheDown } from "../abilities/triggers.ts";
import { hitWalker } from "../core/current-events.ts";
import { isImpact, type Followed, type GameEvent, type Hit } from "../core/events.ts";
import type { Fight, Fighter } from "../core/fight.ts";
import { followersOf, type Follower } from "../core/followers.ts";
import { outcomesOf, pairKey } from "../core/history.ts";
import { keptSum } from "../core/rolls.ts";
import { ATTRIBUTES, clamp, recordOf } from "../core/vocabulary.ts";
import { evaluate } from "../formula/evaluate.ts";
import { catchProblem } from "../formula/syntax.ts";
import { activeInstancesOf, instancesIn } from "./conditions.ts";
import { Past } from "./past.ts";
import { restateCounters } from "./restate-counters.ts";
import { restate, withTotal } from "./restate.ts";
import { reverse } from "./reverse.ts";
import { makeChange } from "./table.ts";

/** The hit points that a hit took, and those of its target as a rule is read. */
interface Harm {
  lost: number;
  hp: number;
  maxHp: number;
}

/** Whether all that a rule asks of the damage holds. Its other tests stay as they were read. */
function isDue(rule: TriggeredRule, harm: Harm): boolean {
  const stopsForTheDown = rule.on === "hurt" || (isForOther(rule) && !reachesTheDown(rule));
  if (stopsForTheDown && !harm.hp) return false;
  const tests = rule.if?.filter((test) => hangsOnDamage(rule, test)) ?? [];
  return tests.every(({ attack, is, not }) => {
    if (attack) return harm.lost > 0 === !not;
    return (is === "down" ? !harm.hp : isWounded(harm)) === !not;
  });
}

/** What a rule's formula comes to with this DMG, and the dice that it has rolled. Null if it needs others. */
function amountWith(fight: Fight, follower: Follower, damage: number): Pick<Followed, "total" | "recounted"> | null {
  const { rule, cause, roll: old, saved, event } = follower;
  if (!("formula" in rule)) return {};
  if (saved && !(rule.do === "damage" && rule.save?.half)) return { total: 0 };
  const [formula, by] = [ruleFormula(rule.formula, damage), fight.fighter(cause.holder)];
  if ("cause" in formula) return { total: 0 };
  if (event.type === "skipped" && formula.dice.length) return null;
  const now = by && attributesOf(fight, by);
  const attributes = recordOf(ATTRIBUTES, (letter) => old?.formula?.attributes[letter] ?? now?.[letter] ?? 0);
  const value = catchProblem(() => evaluate(formula, attributes, old?.dice.map(keptSum) ?? []));
  const total = typeof value === "number" ? value : 0;
  const recounted = old?.formula && { ...old, total, formula: { ...old.formula, text: formula.text } };
  return { total: afterSave(rule.do === "resource" ? total : Math.max(0, total), saved), recounted };
}

/** What a shield or resource rule would have added at the time. */
function gainOf({ rule, had = 0 }: Follower, recipient: Fighter | undefined, total = 0): number | undefined {
  if (rule.do === "shield") return Math.max(0, total - had);
  return rule.do === "resource" ? clamp(had + total, 0, recipient?.resources?.[rule.key]?.max ?? 0) - had : undefined;
}

/** `harm` is null after a strike that no longer happens. */
function follow(fight: Fight, follower: Follower, harm: Harm | null, first: Harm): Followed {
  const { index, rule, event, who } = follower;
  const base = { type: "followed", index } as const;
  const [recipient, isSkipped] = [fight.fighter(who), event.type === "skipped"];
  // Where the damage makes no difference, something else decided it, such as the narrator's mark of Down.
  const runs = harm && (isDue(rule, harm) === isDue(rule, first) ? !isSkipped : isDue(rule, harm));
  if (!runs) return { ...base, state: "void" };
  const amount = amountWith(fight, follower, harm.lost);
  const isBlocked = rule.do === "apply" && recipient && isImmune(fight, recipient, rule.condition);
  const lacksRoll = isSkipped && (rule.do === "strike" || (rule.save && !isBlocked));
  if (!amount || lacksRoll) return { ...base, state: "needsDice" };
  return { ...base, state: "runs", ...amount, by: gainOf(follower, recipient, amount.total) };
}

/** A rule's own damage or healing follows, unless the narrator has set it. */
function outcomeOf(fight: Fight, first: Hit, { state, total = first.total }: Followed): Hit {
  if (state === "runs") return withTotal(fight, first, total);
  return withTotal(fight, { ...first, against: 0, stages: undefined }, 0);
}

/** Reads the card's rules again in order, and adds their own damage and healing to `restated`. */
function review(
  fight: Fight,
  events: GameEvent[],
  followers: Follower[],
  restated: Map<string, Hit>,
): Map<Follower, Followed> {
  const latest = new Map(
    outcomesOf(events)
      .filter(isImpact)
      .map((outcome) => [pairKey(outcome), outcome]),
  );
  const walk = hitWalker();
  /** Each hit, and each fighter's last one, as first played and as adjusted. */
  const hits = new Map<string, [was: Hit, is: Hit]>();
  const voided = new Set<string | undefined>();
  const verdicts: Map<Follower, Followed> = new Map();
  for (const event of events) {
    if (isImpact(event) && !hits.has(pairKey(event))) {
      const key = pairKey(event);
      const both: [Hit, Hit] = [event, walk(event, restated.get(key) ?? latest.get(key) ?? event)];
      hits.set(key, both).set(event.who, both);
    }
    const follower = followers.find((each) => each.event === event);
    const hit = follower && hits.get(follower.hit);
    if (!follower || !hit) continue;
    const last = hits.get(hit[0].who) ?? hit;
    const maxHp = fight.fighter(hit[0].who)?.maxHp ?? 0;
    const harmAt = (side: 0 | 1): Harm => ({ lost: hit[side].from - hit[side].to, hp: last[side].to, maxHp });
    const verdict = follow(fight, follower, voided.has(follower.hit) ? null : harmAt(1), harmAt(0));
    verdicts.set(follower, verdict);
    const { pair = "", outcome: first } = follower;
    const current = restated.get(pair) ?? latest.get(pair);
    if (!first || !current || current.set) continue;
    if (verdict.state === "void") voided.add(pair);
    const outcome = outcomeOf(fight, first, verdict);
    if (outcome.total !== current.total || outcome.amount !== current.amount) restated.set(pair, outcome);
  }
  return verdicts;
}

/** Runs a rule that is due after all, as of the hit. A later rest or cure has had the last word. */
function runLate(fight: Fight, past: Past, { rule, cause, who, start }: Follower, amount: number): void {
  const [holder, recipient] = [fight.fighter(cause.holder), fight.fighter(who)];
  if (!holder || !recipient || rule.do === "strike" || rule.do === "shield" || rule.do === "resource") return;
  const since = past.standingSinceAction();
  if (since.some((event) => past.isRestOf(event, recipient))) return;
  const theirs = since.filter((event) => "who" in event && past.names(event.who ?? "", recipient));
  if (rule.do === "remove") {
    const newer = new Set(
      theirs.flatMap((event) => ("on" in event && event.on ? instancesIn(event) : [])).map(({ id }) => id),
    );
    const instances = activeInstancesOf(recipient, rule.condition).filter(({ id }) => !newer.has(id));
    if (instances.length)
      makeChange(fight, recipient, { type: "status", who, status: rule.condition, on: false, instances, cause });
    return;
  }
  if (rule.do === "apply") {
    const isCured = theirs.some((event) => event.type === "status" && event.status === rule.condition && !event.on);
    if (isCured || past.isOver(start ?? null) || shrugsOff(fight, recipient, rule.condition, cause)) return;
  }
  carryOut(rule, cause, { fight, holder, recipient, amount, start });
}

/** Takes back the condition that a rule gave or lifted. Numbers are restated elsewhere. */
function withdraw(fight: Fight, past: Past, { rule, lastResults }: Follower, verdict: Followed): void {
  if ("condition" in rule) reverse(fight, past.card, lastResults);
  const withdrawn = rule.do === "apply" ? lastResults.flatMap(instancesIn).map(({ id }) => id) : undefined;
  fight.events.push({ ...verdict, withdrawn });
}

/** A cure that found nothing to lift has work to do once the cure before it is taken back. */
function takesOver({ rule, who, lastResults }: Follower, stopped: Follower[]): boolean {
  if (rule.do !== "remove" || lastResults.some(({ type }) => type === "status")) return false;
  return stopped.some(
    (each) => each.who === who && each.rule.do === "remove" && each.rule.condition === rule.condition,
  );
}

/** Applies the difference that `restated`, a card's hits with their new numbers, makes to all that the card did. */
export function carryThrough(fight: Fight, card: string, restated: Map<string, Hit>): void {
  const past = new Past(fight, card);
  const events = past.events.filter((entry) => entry.card === card).map(({ event }) => event);
  const followers = followersOf(events);
  const before = review(fight, events, followers, new Map());
  const after = review(fight, events, followers, restated);
  restateCounters(fight, past, { hits: new Map(), rules: before }, { hits: restated, rules: after });
  restate(fight, past, events, restated);
  const stopped = followers.filter((each) => each.state === "runs" && after.get(each)?.state === "void");
  for (const [follower, verdict] of after) if (stopped.includes(follower)) withdraw(fight, past, follower, verdict);
  for (const [follower, verdict] of after) {
    const { state, outcome, saved } = follower;
    if (stopped.includes(follower)) continue;
    const starts = verdict.state === "runs" && (state !== "runs" || takesOver(follower, stopped));
    if (starts || verdict.state !== state || verdict.total !== before.get(follower)?.total) fight.events.push(verdict);
    if (starts && !outcome && !saved) runLate(fight, past, follower, verdict.total ?? 0);
  }
}
