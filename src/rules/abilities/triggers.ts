// Runs the rules that something sets off.
import { isChange } from "../changes/table.ts";
import type { Cause, GameEvent, Pair, RuleRecord } from "../core/events.ts";
import { isDown, type Fight, type Fighter, type TimedEffect } from "../core/fight.ts";
import type { FighterItem } from "../core/items.ts";
import { attributeRoll, ruleRoll } from "../core/roll-specs.ts";
import { rollCheck, rollTotal, type Chance } from "../core/rolls.ts";
import type { TriggerName } from "./fields.ts";
import { listRules, NOWHERE, type HeldRule } from "./gather.ts";
import { conditionStart, runApply } from "./kinds/apply.ts";
import { runDamage } from "./kinds/damage.ts";
import { runHeal } from "./kinds/heal.ts";
import { isImmune, shrugsOff } from "./kinds/immune.ts";
import { runRemove } from "./kinds/remove.ts";
import { runResource } from "./kinds/resource.ts";
import { runShield } from "./kinds/shield.ts";
import { ruleFormula } from "./rule-formula.ts";
import type { RuleOf, TriggeredRule } from "./rule.ts";
import { hangsOnDamage, testsHold, type Situation } from "./tests.ts";

export interface Trigger extends Situation {
  on: TriggerName;
  holder: Fighter;
  /** Of a `use`. */
  targets?: Fighter[];
  /** The hit that sets off a `hit` or `hurt` rule. */
  after?: Pair;
  /** Makes a strike. It is absent within a strike, so there are no chains. */
  strike?: (holder: Fighter, other: Fighter, cause: Cause) => Chance;
}

/** Every field is spelled out: spreading a situation into a trigger costs more than most rules do. */
export function triggerOf(on: TriggerName, holder: Fighter, moment: Omit<Trigger, "on" | "holder"> = NOWHERE): Trigger {
  const { other, attack, using, landed, targets, after, strike } = moment;
  return { other, attack, using, landed, on, holder, targets, after, strike };
}

/** One rule that is carried out, with what its formula came to. */
export interface Run {
  fight: Fight;
  holder: Fighter;
  recipient: Fighter;
  amount: number;
  /** For a rule that Adjust runs late: when it should have run. */
  start?: TimedEffect["start"];
}

export type Effect = Exclude<TriggeredRule, { do: "strike" }>;

const EFFECTS: { [Kind in Effect["do"]]: (rule: RuleOf<Kind>, run: Run) => void } = {
  damage: runDamage,
  heal: runHeal,
  shield: runShield,
  resource: runResource,
  apply: runApply,
  remove: runRemove,
};

export function isForOther(rule: TriggeredRule): boolean {
  return rule.who === "other" || rule.do === "strike";
}

export function reachesTheDown(rule: TriggeredRule): boolean {
  return rule.do === "heal" || rule.do === "remove";
}

/** Null when the rule does nothing here, and rolls nothing. */
function recipientOf(fight: Fight, held: HeldRule<TriggeredRule>, trigger: Trigger): Fighter | null {
  const { rule } = held;
  const recipient = isForOther(rule) ? trigger.other : trigger.holder;
  const isKnown = rule.do === "strike" || Object.hasOwn(EFFECTS, rule.do);
  if (!recipient || !isKnown || isDown(trigger.holder) || !testsHold(fight, trigger.holder, held, trigger)) return null;
  return isDown(recipient) && !reachesTheDown(rule) ? null : recipient;
}

export function wouldRun(fight: Fight, trigger: Trigger): boolean {
  for (const held of listRules(fight, trigger.holder, trigger.on, trigger.using)) {
    const recipient = recipientOf(fight, held, trigger);
    if (recipient && !(held.rule.do === "apply" && isImmune(fight, recipient, held.rule.condition))) return true;
  }
  return false;
}

/** A formula that fails comes to 0. */
function* amountOf(fight: Fight, text: string, { holder, landed }: Trigger): Chance<number> {
  const formula = ruleFormula(text, landed?.lost ?? 0);
  if ("cause" in formula) return 0;
  if (formula.root.kind === "number") return formula.root.value;
  return yield* rollTotal(fight, ruleRoll(fight, holder, formula));
}

export function afterSave(amount: number, saved: boolean | undefined): number {
  return saved ? Math.ceil(amount / 2) : amount;
}

function recordOfRule(
  fight: Fight,
  rule: TriggeredRule,
  cause: Cause,
  recipient: Fighter,
  trigger: Trigger,
): RuleRecord {
  const record: RuleRecord = { who: recipient.id, cause, rule };
  if (!trigger.after) return record;
  record.after = trigger.after;
  if (rule.do === "shield") record.had = recipient.shield ?? 0;
  if (rule.do === "resource") record.had = recipient.resources?.[rule.key]?.value ?? 0;
  if (rule.do === "apply" && rule.rounds) record.start = conditionStart(fight, recipient, trigger.holder);
  return record;
}

/** Notes a rule that only the hit's damage kept from running, since Adjust may change that. */
function recordSkipped(fight: Fight, held: HeldRule<TriggeredRule>, cause: Cause, trigger: Trigger): void {
  const { rule } = held;
  const { holder, other } = trigger;
  const recipient = isForOther(rule) ? other : holder;
  const attacker = rule.on === "hit" ? holder : other;
  if (!recipient || holder.defeated || (attacker && isDown(attacker))) return;
  if (rule.do === "strike" && !trigger.strike) return;
  const otherTests = rule.if?.filter((test) => !hangsOnDamage(rule, test));
  if (testsHold(fight, holder, { ...held, rule: { ...rule, if: otherTests } }, trigger))
    fight.events.push({ type: "skipped", ...recordOfRule(fight, rule, cause, recipient, trigger) });
}

/** Does what a rule does once its dice are rolled, and marks the results with their cause. */
export function carryOut(rule: Effect, cause: Cause, run: Run): void {
  const { events } = run.fight;
  const start = events.length;
  (EFFECTS[rule.do] as (rule: Effect, run: Run) => void)(rule, run);
  for (const result of events.slice(start)) if (isChange(result) || result.type === "outcome") result.cause = cause;
}

function* runEffect(fight: Fight, rule: Effect, cause: Cause, recipient: Fighter, trigger: Trigger): Chance {
  const event: GameEvent = { type: "rule", ...recordOfRule(fight, rule, cause, recipient, trigger) };
  fight.events.push(event);
  if (rule.do === "apply" && shrugsOff(fight, recipient, rule.condition, cause)) return;
  if (rule.save) {
    const { test, difficulty, half } = rule.save;
    event.saved = (yield* rollCheck(
      fight,
      attributeRoll(fight, "save", recipient, test, test),
      false,
      difficulty,
    )).passed;
    if (event.saved && !(half && rule.do === "damage")) return;
  }
  const amount = "formula" in rule ? afterSave(yield* amountOf(fight, rule.formula, trigger), event.saved) : 0;
  carryOut(rule, cause, { fight, holder: trigger.holder, recipient, amount });
}

function* runRule(fight: Fight, held: HeldRule<TriggeredRule>, trigger: Trigger): Chance {
  const recipient = recipientOf(fight, held, trigger);
  const cause = { kind: held.source.kind, name: held.source.name, holder: trigger.holder.id };
  if (!recipient) return trigger.after && recordSkipped(fight, held, cause, trigger);
  if (held.rule.do !== "strike") return yield* runEffect(fight, held.rule, cause, recipient, trigger);
  const start = fight.events.length;
  if (trigger.strike) yield* trigger.strike(trigger.holder, recipient, cause);
  const heading = fight.events[start];
  if (heading?.type === "deed") Object.assign(heading, { rule: held.rule, after: trigger.after });
}

/** The rules are listed first, so one runs even if its condition has ended meanwhile. Tests are read as each runs. */
export function* runTrigger(fight: Fight, trigger: Trigger): Chance {
  for (const held of listRules(fight, trigger.holder, trigger.on, trigger.using)) {
    if (!trigger.targets || !isForOther(held.rule)) yield* runRule(fight, held, trigger);
    else for (const other of trigger.targets) yield* runRule(fight, held, { ...trigger, other });
  }
}

/** Asking first spares a fighter with no such rules the cost of a generator. */
export function hasRulesOn(fight: Fight, holder: Fighter, on: TriggerName, using?: FighterItem): boolean {
  return listRules(fight, holder, on, using).length > 0;
}
