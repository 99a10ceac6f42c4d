// Rules as plain sentences in the user's language. People are always the subject, so that no name needs declining.
import { conditionTypes } from "../../data/content.ts";
import { ammoOf } from "../../data/read-fighter.ts";
import type { Test, TriggerName } from "../../rules/abilities/fields.ts";
import { problemOfRule, type Rule, type RuleOf } from "../../rules/abilities/rule.ts";
import { withDamageAs } from "../../rules/abilities/rule-formula.ts";
import { PHYSICAL } from "../../rules/content/damage-types.ts";
import { ATTRIBUTES, isOneOf, STATUSES, type BonusName } from "../../rules/core/vocabulary.ts";
import { conditionName, damageTypeName, resourceName } from "../content-names.ts";
import { formatList, plural, signed, t } from "../i18n.ts";
import { describeRuleProblem } from "../notices.ts";

/** What holds a rule. `used` is a weapon, skill, spell or consumable, and `item` is any other item. */
export type RuleContext = "used" | "item" | "actor" | "condition" | "house";

/** What a sentence calls the two people in a rule. */
export type People = Record<"self" | "other", string>;

export function contextOf(item: Item.Implementation): RuleContext {
  if (item.type === "condition") return "condition";
  if (item.type === "weapon") return "used";
  const { system } = item;
  const isUsed = "effect" in system && system.effect !== "passive" && (!("consumable" in system) || system.consumable);
  return isUsed ? "used" : "item";
}

export function capitalize(text: string): string {
  return text.charAt(0).toLocaleUpperCase(game.i18n.lang) + text.slice(1);
}

/** Every language's word for DMG is understood, and each reader sees her own. */
export function localFormula(formula: string): string {
  return withDamageAs(formula, t("EMBATE.Rule.dmg"));
}

export function peopleIn(context: RuleContext, on?: TriggerName): People {
  const other = on === "hurt" || on === "avoid" ? "attacker" : on ? "target" : "opponent";
  // A house rule's trigger has already said "a fighter".
  const self = context === "house" && on ? t("EMBATE.Rule.thatFighter") : t(`EMBATE.Rule.Holder.${context}`);
  return { self, other: t(`EMBATE.Rule.Other.${other}`) };
}

export function describeTrigger(on: TriggerName, context: RuleContext): string {
  if (on === "hit" && context === "used") return t("EMBATE.Rule.whenThisHits");
  return t(`EMBATE.Rule.When.${on}`, peopleIn(context));
}

export function describeTest({ not, of = "self", has, tag = "", is, attack }: Test, people: People): string {
  const asked = attack ?? is ?? (has ? "has" : "tag");
  const values = { who: people[of], condition: has ? conditionName(has) : "", tag };
  return t(not ? `EMBATE.Rule.IfNot.${asked}` : `EMBATE.Rule.If.${asked}`, values);
}

function rollsOf(name: BonusName): string {
  if (isOneOf(ATTRIBUTES, name)) return t("EMBATE.Rule.toTests", { name: t(`EMBATE.Attribute.${name}`) });
  return t(`EMBATE.Rule.To.${name}`);
}

function describeResist({ type, by }: RuleOf<"resist">, who: string): string {
  const damage =
    type === "any" ? t("EMBATE.Rule.anyDamage") : t("EMBATE.Rule.damageOf", { type: damageTypeName(type) });
  if (typeof by !== "number") return t(`EMBATE.Rule.Resist.${by}`, { who, damage });
  return t(by < 0 ? "EMBATE.Rule.takesMore" : "EMBATE.Rule.takesLess", { who, damage, by: Math.abs(by) });
}

function describeResource({ key, formula }: RuleOf<"resource">, who: string): string {
  const [, lost] = /^\s*[-−]\s*([\p{L}\d]+)\s*$/u.exec(formula) ?? [];
  const values = { who, resource: resourceName(key), formula: localFormula(lost ?? formula) };
  return t(lost ? "EMBATE.Rule.loses" : "EMBATE.Rule.gains", values);
}

function describeEffect(rule: Rule, context: RuleContext, people: People): string {
  const who = people[(rule.on && rule.who) ?? "self"];
  const say = (values: Record<string, string | number> = {}): string =>
    t(`EMBATE.Rule.Do.${rule.do}`, { who, ...values });
  switch (rule.do) {
    case "bonus":
      return say({ value: signed(rule.value), rolls: rollsOf(rule.to) });
    case "complication":
      return say({ rolls: rollsOf(rule.to) });
    case "attribute":
      return say({ value: signed(rule.value), name: t(`EMBATE.Attribute.${rule.to}`) });
    case "points":
      return say({ points: (rule.value < 0 ? "−" : "+") + plural("EMBATE.Count.points", Math.abs(rule.value)) });
    case "again":
      return plural("EMBATE.Rule.again", rule.value, { who });
    case "forbid":
      return t(`EMBATE.Rule.Forbid.${rule.what}`, { who });
    case "pierce": {
      const attacker = context === "used" ? t("EMBATE.Rule.thisAttack") : who;
      return rule.by === "all" ? t("EMBATE.Rule.pierceAll", { who: attacker }) : say({ who: attacker, by: rule.by });
    }
    case "resist":
      return describeResist(rule, who);
    case "immune":
    case "remove":
      return say({ condition: conditionName(rule.condition) });
    case "apply": {
      const time = rule.rounds ? plural("EMBATE.Rule.forRounds", rule.rounds) : t("EMBATE.Rule.untilRemoved");
      return say({ condition: conditionName(rule.condition), time });
    }
    case "damage":
      if (!rule.type || rule.type === PHYSICAL) return say({ formula: localFormula(rule.formula) });
      return t("EMBATE.Rule.typedDamage", {
        who,
        formula: localFormula(rule.formula),
        type: damageTypeName(rule.type),
      });
    case "heal":
    case "shield":
      return say({ formula: localFormula(rule.formula) });
    case "resource":
      return describeResource(rule, who);
    case "strike":
      return t(rule.on === "use" ? "EMBATE.Rule.strikesAgain" : "EMBATE.Rule.strikesBack", { who: people.self });
    default:
      return say();
  }
}

function describeSave(rule: Rule): string {
  if (!("save" in rule) || !rule.save) return "";
  const { test, difficulty, half } = rule.save;
  const values = { name: t(`EMBATE.Attribute.${test}`), difficulty };
  return t(half && rule.do === "damage" ? "EMBATE.Rule.saveHalves" : "EMBATE.Rule.save", values);
}

/** Takes a rule as it is stored, whatever is wrong with it. Plain text: whatever shows it must escape it. */
export function describeRule(stored: unknown, context: RuleContext): string {
  const problem = problemOfRule(stored);
  if (problem) return t("EMBATE.Rule.skipped", { cause: describeRuleProblem(problem) });
  const rule = stored as Rule;
  const people = peopleIn(context, rule.on);
  const tests = rule.if?.map((test) => describeTest(test, people)) ?? [];
  const clauses = [
    rule.on && describeTrigger(rule.on, context),
    tests.length > 0 && t("EMBATE.Rule.ifAll", { tests: formatList(tests) }),
    describeEffect(rule, context, people),
    describeSave(rule),
  ];
  return `${capitalize(clauses.filter(Boolean).join(", "))}.`;
}

/** What a condition does to its bearer, in a sentence or a few. */
export function describeCondition(key: string): string {
  const rules = conditionTypes()[key]?.rules ?? [];
  if (isOneOf(STATUSES, key) && rules === CONFIG.EMBATE.conditions[key]?.rules) return t(`EMBATE.Rule.Status.${key}`);
  return rules.map((rule) => describeRule(rule, "condition")).join(" ");
}

/** One short sentence for each of an item's damage type, area, resources, cooldown and ammunition. */
export function describeCosts(item: Item.Implementation): string[] {
  const { system } = item;
  if (contextOf(item) !== "used" || !("spends" in system)) return [];
  const attacks = !("effect" in system) || system.effect === "attack";
  const hasType = attacks && system.damageType && system.damageType !== PHYSICAL;
  const spent = Object.entries(system.spends ?? {}).filter(([, amount]) => amount > 0);
  const ammo =
    "ammo" in system && system.ammo && ((item.actor && ammoOf(item.actor, system.ammo)?.name) ?? system.ammo);
  return [
    hasType && t("EMBATE.Rule.Cost.type", { type: damageTypeName(system.damageType) }),
    "area" in system && system.area && t("EMBATE.Rule.Cost.area", { targets: system.targets }),
    ...spent.map(([key, amount]) => t("EMBATE.Rule.Cost.spends", { amount, resource: resourceName(key) })),
    "cooldown" in system && system.cooldown && plural("EMBATE.Rule.cooldown", system.cooldown),
    ammo && t("EMBATE.Rule.Cost.ammo", { name: ammo }),
  ].filter((line): line is string => Boolean(line));
}
