// What rules did on a card, below its headlines: the stages of its damage, and the sentences of the rules that ran.
import { stagesOf } from "../../rules/abilities/damage.ts";
import type { TriggeredRule } from "../../rules/abilities/rule.ts";
import { PHYSICAL } from "../../rules/content/damage-types.ts";
import {
  isImpact,
  type Cause,
  type GameEvent,
  type Heading,
  type Impact,
  type Outcome,
} from "../../rules/core/events.ts";
import { conditionName, damageTypeName, resourceName } from "../content-names.ts";
import { signed, t } from "../i18n.ts";
import { capitalize, describeRule, type RuleContext } from "../rules/sentence.ts";
import { causeName, knowsRule, sourceName } from "./causes.ts";
import type { Visibility } from "./visibility.ts";

export type RuleRun = Extract<GameEvent, { type: "rule" }>;

/**
 * Piercing gives away the attacker's rule and the target's defense. Every other stage is the target's own, and a set
 * amount skips it. What the shield took stays taken even then.
 */
function stagesOfHit(hit: Outcome & Impact, { name, numbers }: Visibility): string[] {
  if (!numbers(hit.who)) return [];
  return stagesOf(hit).flatMap((stage) => {
    if (hit.set && stage.stage === "shield" && stage.to < stage.from)
      return `${name(hit.who)}: ${t("EMBATE.Term.shield")} ${signed(stage.to - stage.from)}`;
    if (stage.stage === "pierce" ? !stage.by || !numbers(hit.by) : hit.set || stage.from === stage.to) return [];
    const { from, to } = stage;
    const values = { who: name(hit.who), from, to, by: "by" in stage ? stage.by : 0 };
    const isWeakness = stage.stage === "resist" && to > from;
    const text = t(isWeakness ? "EMBATE.Stage.more" : `EMBATE.Stage.${stage.stage}`, values);
    return "source" in stage ? `${text} · ${sourceName(stage.source)}` : text;
  });
}

function threatOf(rule: TriggeredRule): string {
  if (rule.do === "damage" && rule.type && rule.type !== PHYSICAL)
    return t("EMBATE.Against.typedDamage", { name: damageTypeName(rule.type) });
  const name = "condition" in rule ? conditionName(rule.condition) : "key" in rule ? resourceName(rule.key) : "";
  return t(`EMBATE.Against.${rule.do}`, { name });
}

/** Says what the save was against. Of a secret rule it names only the attribute, which the roll gives away anyway. */
export function describeSave({ who, rule, cause, saved }: RuleRun, visibility: Visibility): string {
  const text = t(saved ? "EMBATE.Outcome.saves" : "EMBATE.Outcome.failsSave", { who: visibility.name(who) });
  if (knowsRule(cause, visibility)) return `${text} ${threatOf(rule)}`;
  const test = "save" in rule && visibility.numbers(who) && rule.save?.test;
  return test ? `${text}: ${t(`EMBATE.Attribute.${test}`)}` : text;
}

/** It names only the rules that this user may know: the immunity, and the one that tried to give the condition. */
export function describeImmunity(event: Extract<GameEvent, { type: "immune" }>, visibility: Visibility): string | null {
  const { who, condition, source, cause } = event;
  const values = { who: visibility.name(who), name: conditionName(condition) };
  const knowsThreat = !cause || knowsRule(cause, visibility);
  const immunity = { ...source, holder: who };
  if (!knowsRule(immunity, visibility)) return knowsThreat ? t("EMBATE.Outcome.doesNotTake", values) : null;
  return `${t(knowsThreat ? "EMBATE.Outcome.immuneTo" : "EMBATE.Outcome.unaffected", values)} · ${causeName(immunity, visibility)}`;
}

export function stageLines(events: GameEvent[], visibility: Visibility): string[] {
  return events.filter(isImpact).flatMap((hit) => stagesOfHit(hit, visibility));
}

function sentenceOf(heading: Heading, rule: TriggeredRule, cause: Cause, visibility: Visibility): string {
  const { kind, name, holder } = cause;
  const isUsed = kind === "item" && holder === heading.who && name === heading.item?.name;
  const context: RuleContext = isUsed ? "used" : kind === "own" ? "actor" : kind;
  return `${kind === "item" ? name : capitalize(causeName(cause, visibility))}: ${describeRule(rule, context)}`;
}

/** Each rule is told once, however many it ran on. */
export function sentenceLines(heading: Heading, events: GameEvent[], visibility: Visibility): string[] {
  const lines = events.flatMap((event) => {
    if (event.type !== "rule" && event.type !== "deed") return [];
    const { cause, rule } = event;
    const isSeen = event.type === "rule" ? visibility.knows(event.who) : event.targets?.some(visibility.knows);
    return cause && rule && isSeen && knowsRule(cause, visibility) ? sentenceOf(heading, rule, cause, visibility) : [];
  });
  return [...new Set(lines)];
}

/** The rules that an adjustment has made due, and that the narrator must roll. */
export function unrolledNotes(heading: Heading, events: GameEvent[], visibility: Visibility): string[] {
  return events.flatMap((event) => {
    if (event.type !== "skipped" || !visibility.knows(event.who) || !knowsRule(event.cause, visibility)) return [];
    const rule = sentenceOf(heading, event.rule, event.cause, visibility);
    return t("EMBATE.Note.needsDice", { who: visibility.name(event.who), rule });
  });
}
