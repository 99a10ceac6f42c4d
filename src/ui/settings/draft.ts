// The settings as they stand in the form: all text, with a blank for whatever follows the ruleset.
import { isOn, OPTION_LIMITS, SWITCHES, worldOptions } from "../../data/settings.ts";
import { INITIATIVE_METHODS, RULESET_NAMES, rulesOf } from "../../rules/content/rulesets.ts";
import type { RulesetName, WorldOptions } from "../../rules/content/rulesets.ts";
import { isOneOf, recordOf } from "../../rules/core/vocabulary.ts";
import { formatNumber, t } from "../i18n.ts";
import { describeLimits, typedAmount } from "../typed-number.ts";

export type Draft = Record<string, string | undefined>;

export const NUMBERS = Object.keys(OPTION_LIMITS) as (keyof typeof OPTION_LIMITS)[];

/** Without grouping, so that it can be read back. */
export function asTyped(value: string | number | boolean): string {
  if (typeof value !== "number") return String(value);
  return value.toLocaleString(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 2 });
}

export function storedDraft(): Draft {
  return {
    ruleset: game.settings.get("embate", "ruleset"),
    ...Object.fromEntries(Object.entries(worldOptions()).map(([name, value]) => [name, asTyped(value)])),
    ...recordOf(SWITCHES, (name) => (isOn(name) ? "on" : "")),
  };
}

/** The fields that differ. A form leaves out a box that is not ticked, so missing is the same as blank. */
export function changesBetween(before: Draft, after: Draft): Draft {
  const names = Object.keys({ ...before, ...after }).filter((name) => (before[name] ?? "") !== (after[name] ?? ""));
  return Object.fromEntries(names.map((name) => [name, after[name] ?? ""]));
}

export function rulesetIn({ ruleset }: Draft): RulesetName {
  return isOneOf(RULESET_NAMES, ruleset) ? ruleset : "combined";
}

/** `problems` has a message for each field at fault. */
export function readDraft(draft: Draft): { options: WorldOptions; problems: Draft } {
  const options: WorldOptions = {};
  const problems: Draft = {};
  const current = rulesOf(rulesetIn(draft), worldOptions());
  if (isOneOf(INITIATIVE_METHODS, draft.initiative)) options.initiative = draft.initiative;
  if (draft.disarm) options.disarm = draft.disarm === "true";
  for (const name of NUMBERS) {
    const text = draft[name]?.trim();
    if (!text) continue;
    const value = typedAmount(text, current[name], OPTION_LIMITS[name]);
    if (value === null) problems[name] = describeLimits(t(`EMBATE.Settings.Name.${name}`), OPTION_LIMITS[name]);
    else options[name] = value;
  }
  const { near, close } = rulesOf(rulesetIn(draft), options);
  if (near > close && !problems.near && !problems.close) {
    problems.near = t("EMBATE.Settings.nearPastClose", { near: formatNumber(near), close: formatNumber(close) });
  }
  return { options, problems };
}
