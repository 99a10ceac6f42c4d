// Every kind of rule, with the schema that stored rules must pass.
import * as v from "valibot";
import type { FormulaProblem } from "../formula/syntax.ts";
import { MAX_RULES, MAX_TESTS, type Test } from "./fields.ts";
import { AGAIN } from "./kinds/again.ts";
import { APPLY } from "./kinds/apply.ts";
import { ATTRIBUTE } from "./kinds/attribute.ts";
import { BONUS } from "./kinds/bonus.ts";
import { COMPLICATION } from "./kinds/complication.ts";
import { DAMAGE } from "./kinds/damage.ts";
import { FORBID } from "./kinds/forbid.ts";
import { HEAL } from "./kinds/heal.ts";
import { IMMUNE } from "./kinds/immune.ts";
import { PIERCE } from "./kinds/pierce.ts";
import { POINTS } from "./kinds/points.ts";
import { REMOVE } from "./kinds/remove.ts";
import { RESIST } from "./kinds/resist.ts";
import { RESOURCE_RULE } from "./kinds/resource.ts";
import { SHIELD_RULE } from "./kinds/shield.ts";
import { STRIKE } from "./kinds/strike.ts";
import { ruleFormula } from "./rule-formula.ts";

const STANDING_KINDS = [BONUS, COMPLICATION, ATTRIBUTE, POINTS, AGAIN, FORBID, PIERCE, RESIST, IMMUNE] as const;
const TRIGGERED_KINDS = [DAMAGE, HEAL, SHIELD_RULE, RESOURCE_RULE, APPLY, REMOVE, STRIKE] as const;

/** `sneak` is what Hidden does. No editor offers it. */
export type StandingRule =
  | v.InferOutput<(typeof STANDING_KINDS)[number]>
  | { do: "sneak"; on?: undefined; if?: Test[] };
export type TriggeredRule = v.InferOutput<(typeof TRIGGERED_KINDS)[number]>;
export type Rule = StandingRule | TriggeredRule;
export type RuleOf<Kind extends Rule["do"]> = Extract<Rule, { do: Kind }>;

const SCHEMAS = new Map<unknown, v.GenericSchema>(
  [...STANDING_KINDS, ...TRIGGERED_KINDS].map((schema) => [schema.entries.do.literal, schema]),
);

export interface RuleProblem {
  cause: "notRule" | "unknownKind" | "badField" | "badFormula" | "tooManyTests" | "tooManyRules";
  /** The rule's place in its list, from 1. */
  rule?: number;
  field?: string;
  formula?: FormulaProblem;
}

/** Why a stored rule cannot run, or null if it can. */
export function problemOfRule(rule: unknown): RuleProblem | null {
  if (!v.is(v.looseObject({ do: v.string() }), rule)) return { cause: "notRule" };
  const schema = SCHEMAS.get(rule.do);
  if (!schema) return { cause: "unknownKind", field: rule.do.slice(0, 40) };
  const [issue] = v.safeParse(schema, rule, { abortEarly: true }).issues ?? [];
  if (!issue) return null;
  const field = String(issue.path?.[0].key).slice(0, 40);
  if (field === "if" && Array.isArray(rule.if) && rule.if.length > MAX_TESTS) return { cause: "tooManyTests" };
  const formula = field === "formula" && typeof rule.formula === "string" && ruleFormula(rule.formula, 1);
  return formula && "cause" in formula ? { cause: "badFormula", formula } : { cause: "badField", field };
}

/** Stored rules are read again for every plan. */
const checked = new WeakSet<object>();

function isRule(rule: unknown): rule is Rule {
  if (typeof rule !== "object" || !rule) return false;
  if (!checked.has(rule) && !problemOfRule(rule)) checked.add(rule);
  return checked.has(rule);
}

/**
 * Why a list of rules may not be stored, or null. A kind that this version does not know may be, and so may a faulty
 * rule that is `stored` already: it must not block changes to the others.
 */
export function problemOfRules(rules: unknown, stored: readonly unknown[] = []): RuleProblem | null {
  if (!Array.isArray(rules)) return { cause: "notRule", rule: 1 };
  if (rules.length > Math.max(MAX_RULES, stored.length)) return { cause: "tooManyRules" };
  const known = new Set(stored.map((rule) => JSON.stringify(rule)));
  for (const [index, rule] of rules.entries()) {
    const problem = problemOfRule(rule);
    if (problem && problem.cause !== "unknownKind" && !known.has(JSON.stringify(rule)))
      return { ...problem, rule: index + 1 };
  }
  return null;
}

/** Those of a stored list that can run. */
export function usableRules(stored: unknown): Rule[] {
  return Array.isArray(stored) ? stored.slice(0, MAX_RULES).filter(isRule) : [];
}
