// Which rules hold for a fighter at one moment. Every use of a rule goes through here.
import type { ConditionType } from "../content/conditions.ts";
import type { RuleSource } from "../core/events.ts";
import { itemOf, type Fight, type Fighter } from "../core/fight.ts";
import { isInEffect, isPower, type FighterItem } from "../core/items.ts";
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

/** Null when there are no rules, so that a plain fighter pays next to nothing. */
export type RuleIndex = Partial<Record<Topic, HeldRule[]>> | null;

export const NOWHERE: Situation = Object.freeze({});
/** Not frozen: a loop that meets both frozen and plain arrays is slower. */
const NONE: readonly never[] = [];

function indexOf(held: HeldRule[]): RuleIndex {
  if (!held.length) return null;
  const index: RuleIndex = {};
  for (const each of held) (index[each.rule.on ?? each.rule.do] ??= []).push(each);
  return index;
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

const conditionIndexes = new WeakMap<ConditionType, RuleIndex>();

function conditionIndex(fight: Fight, key: string): RuleIndex {
  if (!Object.hasOwn(fight.rules.conditions, key)) return null;
  const type = fight.rules.conditions[key];
  if (!type) return null;
  if (!conditionIndexes.has(type))
    conditionIndexes.set(type, indexOf(heldBy({ kind: "condition", name: key }, type.rules)));
  return conditionIndexes.get(type) ?? null;
}

export function conditionsOf({ statuses }: Fighter): readonly string[] {
  let keys: string[] | undefined;
  for (const key in statuses) if (statuses[key]) (keys ??= []).push(key);
  return keys?.sort() ?? NONE;
}

function itemCounts(item: FighterItem | undefined, topic: Topic, using: FighterItem | undefined): boolean {
  if (!item) return false;
  const isUsable = item.type === "weapon" || isPower(item);
  if (!isUsable || (topic !== "use" && topic !== "hit" && topic !== "pierce"))
    return topic !== "use" && isInEffect(item);
  // A consumable counts even when using it spent the last one.
  return item.id === using?.id && (item.equipped || item.type !== "weapon");
}

/** The rules on a topic in the holder's order, before their tests are read. */
export function listRules<About extends Topic>(
  fight: Fight,
  holder: Fighter,
  topic: About,
  using?: FighterItem,
): readonly HeldRule<RuleAbout<About>>[] {
  const lasting = lastingIndex(fight, holder);
  const conditions = topic === "use" ? NONE : conditionsOf(holder);
  if (!lasting && !conditions.length) return NONE;
  let found: readonly HeldRule[] =
    lasting?.[topic]?.filter(({ item }) =>
      item === undefined ? topic !== "use" : itemCounts(itemOf(holder, item), topic, using),
    ) ?? NONE;
  for (const key of conditions) {
    const more = conditionIndex(fight, key)?.[topic];
    if (more) found = [...found, ...more];
  }
  return found as readonly HeldRule<RuleAbout<About>>[];
}

/** The standing rules of one kind that hold now. */
export function gather<Kind extends StandingRule["do"]>(
  fight: Fight,
  holder: Fighter,
  kind: Kind,
  situation: Situation = NOWHERE,
): readonly HeldRule<RuleAbout<Kind>>[] {
  const listed = listRules(fight, holder, kind, situation.using);
  return listed.length ? listed.filter((held) => testsHold(fight, holder, held, situation)) : listed;
}
