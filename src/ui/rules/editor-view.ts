// All that the rule editor shows.
import { MAX_RULES } from "../../rules/abilities/fields.ts";
import { problemOfRule, type Rule } from "../../rules/abilities/rule.ts";
import { warningsOf } from "../../rules/abilities/warnings.ts";
import { compareNames, t } from "../i18n.ts";
import { describeRuleProblem } from "../notices.ts";
import type { SheetDocument } from "../sheets/save-field.ts";
import type { Control } from "./control.ts";
import { contextOfHolder, placeOf, type Holder } from "./holder.ts";
import { mainControls, saveControls } from "./rule-controls.ts";
import { describeRule, peopleIn } from "./sentence.ts";
import { testControls } from "./test-controls.ts";

/** Entries that could not be saved, by the name of their field. */
export type Drafts = Record<string, { text: string; problem: string } | undefined>;

export function asRule(stored: unknown): Rule | null {
  return problemOfRule(stored) ? null : (stored as Rule);
}

export function controlsOf(holder: Holder, rule: Rule): { main: Control[]; tests: Control[][]; save: Control[] } {
  const [place, context] = [placeOf(holder), contextOfHolder(holder)];
  return {
    main: mainControls(rule, place, context),
    tests: testControls(rule, place, peopleIn(context, rule.on)),
    save: saveControls(rule),
  };
}

/** The owner's other items first, then the world's. */
export function copyTargets(holder: Holder): SheetDocument[] {
  const actor = holder instanceof Item ? holder.actor : holder === "house" ? null : holder;
  return [actor ? [...actor.items] : [], [...game.items]]
    .flatMap((items) => items.toSorted((a, b) => compareNames(a.name, b.name)))
    .filter((item) => item !== holder && item.isOwner && "rules" in item.system);
}

export function formView(holder: Holder, rule: Rule, drafts: Drafts): Record<string, unknown> {
  const withDraft = (control: Control): Control & { problem?: string } => {
    const draft = drafts[control.name];
    return draft ? { ...control, value: draft.text, problem: draft.problem } : control;
  };
  const { main, tests, save } = controlsOf(holder, rule);
  return {
    main: main.map(withDraft),
    tests: tests.map((controls) => controls.map(withDraft)),
    save: save.map(withDraft),
    targets: copyTargets(holder).map(({ uuid, name, parent }) => ({
      value: uuid,
      label: parent ? `${name} (${parent.name})` : name,
    })),
  };
}

export function rowsOf(
  holder: Holder,
  rules: unknown[],
): { sentence: string; isFaulty: boolean; warnings: string[] }[] {
  const [place, context] = [placeOf(holder), contextOfHolder(holder)];
  return rules.map((stored, index) => {
    const rule = asRule(stored);
    const warnings = rule ? warningsOf(rule, place).map((warning) => t(`EMBATE.Editor.Warning.${warning}`)) : [];
    if (index >= MAX_RULES)
      warnings.push(t("EMBATE.Rule.skipped", { cause: describeRuleProblem({ cause: "tooManyRules" }) }));
    return { sentence: describeRule(stored, context), isFaulty: !rule, warnings };
  });
}
