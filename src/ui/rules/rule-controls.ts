// The fields for a rule's trigger, what it does, and its save.
import { conditionTypes, damageTypes, resourceTypes } from "../../data/content.ts";
import { WHO } from "../../rules/abilities/fields.ts";
import { FORBIDDABLE } from "../../rules/abilities/kinds/forbid.ts";
import { RESIST_WAYS } from "../../rules/abilities/kinds/resist.ts";
import { problemOfRule, type Rule, type RuleOf } from "../../rules/abilities/rule.ts";
import { isTurnRule, type Place } from "../../rules/abilities/warnings.ts";
import { PHYSICAL } from "../../rules/content/damage-types.ts";
import { worldRules } from "../../data/settings.ts";
import {
  ATTRIBUTES,
  BONUSES,
  MAX_BONUS,
  MAX_DIFFICULTY,
  MAX_POINTS,
  MAX_ROUNDS,
  recordOf,
} from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";
import { describeRuleProblem } from "../notices.ts";
import { bonusList } from "../sheets/bonus-list.ts";
import { checkbox, entriesOf, number, optionsOf, select, type Control, type Entries } from "./control.ts";
import { startersFor, triggersFor, withKind, withTrigger } from "./kinds.ts";
import { describeTrigger, localFormula, peopleIn, type RuleContext } from "./sentence.ts";

/** False stands for a field that does not apply. */
type Controls = (Control | false)[];

const USUAL_DIFFICULTY = 7;
const USUAL_AMOUNT = 2;

/** The result is checked against the rule's schema before it is stored. */
function changed(rule: Rule, fields: Record<string, unknown>): Rule {
  return { ...rule, ...fields };
}

function pick(rule: Rule, field: string, label: string, entries: Entries, current: string): Control {
  return select(field, label, optionsOf(entries, current), (value) => changed(rule, { [field]: value }));
}

function amount(rule: Rule, field: string, value: number, min: number, max: number): Control {
  return number(field, t("EMBATE.Editor.amount"), value, { min, max }, (typed) => changed(rule, { [field]: typed }));
}

function attributeEntries(): Entries {
  return ATTRIBUTES.map((letter) => [letter, t(`EMBATE.Attribute.${letter}`)]);
}

function rolls(rule: RuleOf<"bonus" | "complication">): Control {
  const { unused } = bonusList(
    worldRules(),
    "",
    recordOf(BONUSES, () => 0),
  );
  return pick(
    rule,
    "to",
    t("EMBATE.Editor.rolls"),
    unused.map(({ name, label }) => [name, label]),
    rule.to,
  );
}

function condition(rule: RuleOf<"apply" | "remove" | "immune">): Control {
  return pick(rule, "condition", t("TYPES.Item.condition"), entriesOf(conditionTypes()), rule.condition);
}

function damageType(rule: RuleOf<"damage" | "resist">, more: Entries = []): Control {
  return pick(
    rule,
    "type",
    t("EMBATE.Editor.damageType"),
    [...more, ...entriesOf(damageTypes())],
    rule.type ?? PHYSICAL,
  );
}

function formula(rule: RuleOf<"damage" | "heal" | "shield" | "resource">): Control {
  const read = (text: string): Rule | string => {
    const problem = problemOfRule({ ...rule, formula: text });
    return problem
      ? `${describeRuleProblem(problem)} ${t("EMBATE.Sheet.stays", { value: localFormula(rule.formula) })}`
      : { ...rule, formula: text };
  };
  const hints = [
    t("EMBATE.Editor.formulaHint"),
    (rule.on === "hit" || rule.on === "hurt") && t("EMBATE.Editor.damageHint"),
    rule.do === "resource" && t("EMBATE.Editor.resourceHint"),
  ];
  const hint = hints.filter(Boolean).join(" ");
  return {
    kind: "text",
    name: "formula",
    label: t("EMBATE.Editor.amount"),
    value: localFormula(rule.formula),
    hint,
    wide: true,
    read,
  };
}

/** `by` is a number or a word. */
function by(rule: RuleOf<"resist" | "pierce">, ways: Entries, min: number): Controls {
  const options = optionsOf(ways, typeof rule.by === "number" ? "number" : rule.by);
  const read = (way: string): Rule => changed(rule, { by: way === "number" ? USUAL_AMOUNT : way });
  return [
    select("way", t("EMBATE.Editor.howMuch"), options, read),
    typeof rule.by === "number" && amount(rule, "by", rule.by, min, MAX_BONUS),
  ];
}

function duration(rule: RuleOf<"apply">): Controls {
  const set = (rounds?: number): Rule => ({ ...rule, rounds });
  return [
    rule.rounds !== undefined &&
      number("rounds", t("EMBATE.Editor.rounds"), rule.rounds, { min: 1, max: MAX_ROUNDS }, set),
    checkbox("lasting", t("EMBATE.Editor.lasting"), !rule.rounds, (isOn) => set(isOn ? undefined : USUAL_AMOUNT)),
  ];
}

const KIND_CONTROLS: { [Kind in Rule["do"]]?: (rule: RuleOf<Kind>) => Controls } = {
  bonus: (rule) => [rolls(rule), amount(rule, "value", rule.value, -MAX_BONUS, MAX_BONUS)],
  complication: (rule) => [rolls(rule)],
  attribute: (rule) => [
    pick(rule, "to", t("EMBATE.Editor.attribute"), attributeEntries(), rule.to),
    amount(rule, "value", rule.value, -MAX_BONUS, MAX_BONUS),
  ],
  points: (rule) => [amount(rule, "value", rule.value, -MAX_POINTS, MAX_POINTS)],
  again: (rule) => [amount(rule, "value", rule.value, 1, MAX_POINTS)],
  forbid: (rule) => [
    pick(
      rule,
      "what",
      t("EMBATE.Editor.cannot"),
      FORBIDDABLE.map((what) => [what, t(`EMBATE.Editor.Forbid.${what}`)]),
      rule.what,
    ),
  ],
  pierce: (rule) =>
    by(
      rule,
      ["number", "all"].map((way) => [way, t(`EMBATE.Editor.Pierce.${way}`)]),
      0,
    ),
  resist: (rule) => [
    damageType(rule, [["any", t("EMBATE.Editor.anyType")]]),
    ...by(
      rule,
      [...RESIST_WAYS, "number"].map((way) => [way, t(`EMBATE.Editor.Resist.${way}`)]),
      -MAX_BONUS,
    ),
  ],
  immune: (rule) => [condition(rule)],
  damage: (rule) => [damageType(rule), formula(rule)],
  heal: (rule) => [formula(rule)],
  shield: (rule) => [formula(rule)],
  resource: (rule) => [
    pick(rule, "key", t("EMBATE.Editor.resource"), entriesOf(resourceTypes()), rule.key),
    formula(rule),
  ],
  apply: (rule) => [condition(rule), ...duration(rule)],
  remove: (rule) => [condition(rule)],
};

function recipient(rule: Rule, context: RuleContext): Control | false {
  if (!rule.on || rule.do === "strike" || (isTurnRule(rule) && rule.who !== "other")) return false;
  const people = peopleIn(context, rule.on);
  return pick(
    rule,
    "who",
    t("EMBATE.Editor.who"),
    WHO.map((who) => [who, people[who]]),
    rule.who ?? "self",
  );
}

export function mainControls(rule: Rule, place: Place, context: RuleContext): Control[] {
  const triggers = triggersFor(place);
  const moments: Entries = [
    ["", t("EMBATE.Editor.always")],
    ...triggers.map((on): Entries[0] => [on, describeTrigger(on, context)]),
  ];
  const when = optionsOf(moments, rule.on ?? "", rule.on && describeTrigger(rule.on, context));
  const kindName = ({ do: kind }: Rule): string => t(`EMBATE.Editor.Kind.${kind}`);
  const kinds = optionsOf(
    startersFor(rule.on, place).map((each) => [each.do, kindName(each)]),
    rule.do,
    kindName(rule),
  );
  const own = KIND_CONTROLS[rule.do] as ((rule: Rule) => Controls) | undefined;
  const readTrigger = (value: string): Rule =>
    withTrigger(
      rule,
      triggers.find((on) => on === value),
      place,
    );
  return [
    { ...select("on", t("EMBATE.Editor.when"), when, readTrigger), wide: true },
    { ...select("do", t("EMBATE.Editor.does"), kinds, (kind) => withKind(rule, kind, place)), wide: true },
    recipient(rule, context),
    ...(own?.(rule) ?? []),
  ].filter((control) => control !== false);
}

export function saveControls(rule: Rule): Control[] {
  if (!rule.on || rule.do === "strike") return [];
  const { save } = rule;
  const toggle = (isOn: boolean): Rule => ({
    ...rule,
    save: isOn ? { test: "v" as const, difficulty: USUAL_DIFFICULTY } : undefined,
  });
  const allowed = { ...checkbox("save", t("EMBATE.Editor.save"), Boolean(save), toggle), wide: true };
  if (!save) return [allowed];
  const set = (fields: Record<string, unknown>): Rule => ({ ...rule, save: { ...save, ...fields } });
  const limits = { min: 0, max: MAX_DIFFICULTY };
  const half = checkbox("save.half", t("EMBATE.Editor.saveHalves"), Boolean(save.half), (isOn) =>
    set({ half: isOn || undefined }),
  );
  return [
    allowed,
    select("save.test", t("EMBATE.Editor.attribute"), optionsOf(attributeEntries(), save.test), (test) =>
      set({ test }),
    ),
    number("save.difficulty", t("EMBATE.Editor.difficulty"), save.difficulty, limits, (difficulty) =>
      set({ difficulty }),
    ),
    ...(rule.do === "damage" ? [{ ...half, wide: true }] : []),
  ];
}
