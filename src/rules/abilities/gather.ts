// Which rules hold for a fighter at one moment. Every use of a rule goes through here.
import type { ConditionType } from "../content/conditions.ts";
import type { RuleSource } from "../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { isInEffect, isPower, type FighterItem } from "../core/items.ts";
import { memoOf } from "../core/memo.ts";
import type { TriggerName } from "./fields.ts";
import type { Rule, RuleOf, StandingRule, TriggeredRule } from "./rule.ts";
import { testsHold, type Situation } from "./tests.ts";

export interface HeldRule<Kind extends Rule = Rule> {
  rule: Kind;
  source: RuleSource;
  /** The id of the item that holds it. */
  item?: string;
}

/** A standing rule is filed under its kind, and a triggered one under its trigger. */
type Topic = StandingRule["do"] | TriggerName;
type RuleAbout<About extends Topic> = About extends StandingRule["do"] ? RuleOf<About> : TriggeredRule;

/** A list, as a fighter has rules on few topics. Null when it has none, so that a plain fighter pays next to nothing. */
export type RuleIndex = { topic: Topic; held: HeldRule[] }[] | null;

/** Of fighters, by id, and of conditions. */
export type RuleIndexes = Map<string | ConditionType, RuleIndex>;

export const NOWHERE: Situation = Object.freeze({});
/** Not frozen: a loop that meets both frozen and plain arrays is slower. */
const NONE: readonly never[] = [];

function indexOf(held: HeldRule[]): RuleIndex {
  if (!held.length) return null;
  const index: RuleIndex = [];
  for (const each of held) {
    const topic = each.rule.on ?? each.rule.do;
    // Only an item is used.
    if (topic === "use" && each.item === undefined) continue;
    const filed = filedUnder(index, topic);
    if (filed) filed.push(each);
    else index.push({ topic, held: [each] });
  }
  return index;
}

function filedUnder(index: RuleIndex, topic: Topic): HeldRule[] | undefined {
  return index?.find((entry) => entry.topic === topic)?.held;
}

function heldBy(source: RuleSource, rules: readonly Rule[] = NONE, item?: string): HeldRule[] {
  return rules.map((rule) => ({ rule, source, item }));
}

/** The house rules, its own and its items': all that stays the same through a fight. */
function lastingIndex(fight: Fight, fighter: Fighter): RuleIndex {
  let index = fight.ruleIndex.get(fighter.id);
  if (index !== undefined) return index;
  index = indexOf([
    ...heldBy({ kind: "house", name: "" }, fight.rules.houseRules),
    ...heldBy({ kind: "own", name: "" }, fighter.rules),
    ...fighter.items.flatMap(({ id, name, rules }) => heldBy({ kind: "item", name }, rules, id)),
  ]);
  fight.ruleIndex.set(fighter.id, index);
  return index;
}

function conditionIndex(fight: Fight, key: string): RuleIndex {
  if (!Object.hasOwn(fight.rules.conditions, key)) return null;
  const type = fight.rules.conditions[key];
  if (!type) return null;
  let index = fight.ruleIndex.get(type);
  if (index !== undefined) return index;
  index = indexOf(heldBy({ kind: "condition", name: key }, type.rules));
  fight.ruleIndex.set(type, index);
  return index;
}

export function conditionsOf({ statuses }: Fighter): readonly string[] {
  let keys: string[] | undefined;
  for (const key in statuses) if (statuses[key]) (keys ??= []).push(key);
  return keys?.sort() ?? NONE;
}

const joinedIndexes = new WeakMap<object, WeakMap<object, RuleIndex>>();

function joined(first: RuleIndex, second: RuleIndex): RuleIndex {
  if (!first || !second) return first ?? second;
  let known = joinedIndexes.get(first);
  if (!known) joinedIndexes.set(first, (known = new WeakMap()));
  if (!known.has(second)) known.set(second, indexOf([...first, ...second].flatMap(({ held }) => held)));
  return known.get(second) ?? null;
}

function readIndex(fight: Fight, holder: Fighter): RuleIndex {
  let index = lastingIndex(fight, holder);
  for (const key of conditionsOf(holder)) index = joined(index, conditionIndex(fight, key));
  const memo = memoOf(holder);
  if (memo) memo.rules = index;
  return index;
}

/** All the rules that a fighter holds, with its conditions' last. */
function indexFor(fight: Fight, holder: Fighter): RuleIndex {
  const index = memoOf(holder)?.rules;
  return index === undefined ? readIndex(fight, holder) : index;
}

export function holdsRules(fight: Fight, holder: Fighter): boolean {
  return indexFor(fight, holder) !== null;
}

function itemCounts(item: FighterItem | undefined, topic: Topic, using: FighterItem | undefined): boolean {
  if (!item) return false;
  const isUsable = item.type === "weapon" || isPower(item);
  if (!isUsable || (topic !== "use" && topic !== "hit" && topic !== "pierce"))
    return topic !== "use" && isInEffect(item);
  // A consumable counts even when using it spent the last one.
  return item.id === using?.id && (item.equipped || item.type !== "weapon");
}

/** Those whose items count and, given a situation, whose tests hold in it. */
function inForce(
  fight: Fight,
  holder: Fighter,
  topic: Topic,
  filed: HeldRule[],
  using?: FighterItem,
  situation?: Situation,
): readonly HeldRule[] {
  let found: HeldRule[] | undefined;
  for (const held of filed) {
    if (held.item !== undefined && !itemCounts(itemOf(holder, held.item), topic, using)) continue;
    if (!situation || testsHold(fight, holder, held, situation)) found = found ? [...found, held] : [held];
  }
  return found ?? NONE;
}

/** The rules on a topic in the holder's order, before their tests are read. */
export function listRules<About extends Topic>(
  fight: Fight,
  holder: Fighter,
  topic: About,
  using?: FighterItem,
): readonly HeldRule<RuleAbout<About>>[] {
  const filed = filedUnder(indexFor(fight, holder), topic);
  return (filed ? inForce(fight, holder, topic, filed, using) : NONE) as readonly HeldRule<RuleAbout<About>>[];
}

/** The standing rules of one kind that hold now. */
export function gather<Kind extends StandingRule["do"]>(
  fight: Fight,
  holder: Fighter,
  kind: Kind,
  situation: Situation = NOWHERE,
): readonly HeldRule<RuleAbout<Kind>>[] {
  const filed = filedUnder(indexFor(fight, holder), kind);
  const found = filed ? inForce(fight, holder, kind, filed, situation.using, situation) : NONE;
  return found as readonly HeldRule<RuleAbout<Kind>>[];
}
