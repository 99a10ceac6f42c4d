// Runs the rules that something sets off.
import { isChange } from "../changes/table.ts";
import type { Cause, GameEvent, Pair } from "../core/events.ts";
import { isDown, type Fight, type Fighter } from "../core/fight.ts";
import type { FighterItem } from "../core/items.ts";
import { attributeRoll } from "../core/roll-specs.ts";
import { rollCheck, rollTotal, type Chance } from "../core/rolls.ts";
import type { TriggerName } from "./fields.ts";
import { listRules, type HeldRule } from "./gather.ts";
import { runApply } from "./kinds/apply.ts";
import { attributesOf } from "./kinds/attribute.ts";
import { runDamage } from "./kinds/damage.ts";
import { runHeal } from "./kinds/heal.ts";
import { isImmune } from "./kinds/immune.ts";
import { runRemove } from "./kinds/remove.ts";
import { runResource } from "./kinds/resource.ts";
import { runShield } from "./kinds/shield.ts";
import { readsDamage, ruleFormula } from "./rule-formula.ts";
import type { RuleOf, TriggeredRule } from "./rule.ts";
import { testsHold, type Situation } from "./tests.ts";

export interface Trigger extends Situation {
  on: TriggerName;
  holder: Fighter;
  /** Of a `use`. */
  targets?: Fighter[];
  /** The attack's outcome, for a rule that reads its damage. */
  after?: Pair;
  /** Makes a strike. It is absent within a strike, so there are no chains. */
  strike?: (holder: Fighter, other: Fighter, cause: Cause) => Chance;
}

/** One rule that is carried out, with what its formula came to. */
export interface Run {
  fight: Fight;
  holder: Fighter;
  recipient: Fighter;
  amount: number;
}

type Effect = Exclude<TriggeredRule, { do: "strike" }>;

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

/** Null when the rule does nothing here, and rolls nothing. */
function recipientOf(fight: Fight, held: HeldRule<TriggeredRule>, trigger: Trigger): Fighter | null {
  const { rule } = held;
  const recipient = isForOther(rule) ? trigger.other : trigger.holder;
  const isKnown = rule.do === "strike" || Object.hasOwn(EFFECTS, rule.do);
  if (!recipient || !isKnown || isDown(trigger.holder) || !testsHold(fight, trigger.holder, held, trigger)) return null;
  if (isDown(recipient) && rule.do !== "heal" && rule.do !== "remove") return null;
  return rule.do === "apply" && isImmune(fight, recipient, rule.condition) ? null : recipient;
}

export function wouldRun(fight: Fight, trigger: Trigger): boolean {
  for (const held of listRules(fight, trigger.holder, trigger.on, trigger.using))
    if (recipientOf(fight, held, trigger)) return true;
  return false;
}

/** A formula that fails comes to 0. */
function* amountOf(fight: Fight, text: string, { holder, landed }: Trigger): Chance<number> {
  const formula = ruleFormula(text, landed?.lost ?? 0);
  if ("cause" in formula) return 0;
  if (formula.root.kind === "number") return formula.root.value;
  const attributes = attributesOf(fight, holder);
  return yield* rollTotal(fight, { purpose: "rule", by: holder, attributes, formula, terms: [], complication: false });
}

export function afterSave(amount: number, saved: boolean | undefined): number {
  return saved ? Math.ceil(amount / 2) : amount;
}

function* runEffect(fight: Fight, rule: Effect, cause: Cause, recipient: Fighter, trigger: Trigger): Chance {
  const event: GameEvent = { type: "rule", who: recipient.id, cause, rule };
  if ("formula" in rule && trigger.after && readsDamage(rule.formula)) event.after = trigger.after;
  fight.events.push(event);
  if (rule.save) {
    const { test, difficulty, half } = rule.save;
    event.saved = (yield* rollCheck(
      fight,
      attributeRoll(fight, "save", recipient, test, [test]),
      false,
      difficulty,
    )).passed;
    if (event.saved && !(half && rule.do === "damage")) return;
  }
  const amount = "formula" in rule ? afterSave(yield* amountOf(fight, rule.formula, trigger), event.saved) : 0;
  const start = fight.events.length;
  const run = EFFECTS[rule.do] as (rule: Effect, run: Run) => void;
  run(rule, { fight, holder: trigger.holder, recipient, amount });
  for (const result of fight.events.slice(start))
    if (isChange(result) || result.type === "outcome") result.cause = cause;
}

function* runRule(fight: Fight, held: HeldRule<TriggeredRule>, trigger: Trigger): Chance {
  const recipient = recipientOf(fight, held, trigger);
  if (!recipient) return;
  const cause = { ...held.source, holder: trigger.holder.id };
  if (held.rule.do !== "strike") return yield* runEffect(fight, held.rule, cause, recipient, trigger);
  const start = fight.events.length;
  if (trigger.strike) yield* trigger.strike(trigger.holder, recipient, cause);
  const heading = fight.events[start];
  if (heading?.type === "deed") heading.rule = held.rule;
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
