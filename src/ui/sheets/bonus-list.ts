import type { Rules } from "../../rules/content/rulesets.ts";
import { ATTRIBUTES, BONUSES, isOneOf, PROFICIENCIES, type BonusName } from "../../rules/core/vocabulary.ts";
import { signed, t } from "../i18n.ts";

type Bonuses = Record<BonusName, number>;

export interface BonusList {
  path: string;
  rows: { name: BonusName; label: string; value: string }[];
  unused: { name: BonusName; label: string }[];
}

function labelOf(name: BonusName): string {
  if (isOneOf(ATTRIBUTES, name)) return t("EMBATE.Sheet.attributeTests", { name: t(`EMBATE.Attribute.${name}`) });
  return t(isOneOf(PROFICIENCIES, name) ? `EMBATE.Proficiency.${name}` : `EMBATE.Sheet.Bonus.${name}`);
}

function bonusesUsedBy({ attack }: Rules): BonusName[] {
  return BONUSES.filter((name) => attack === "contest" || (name !== "dodge" && name !== "accuracy"));
}

/** For the editor of the bonuses stored at `path`: those that are set, and those left to pick. */
export function bonusList(rules: Rules, path: string, bonuses: Bonuses): BonusList {
  const all = bonusesUsedBy(rules).map((name) => ({ name, label: labelOf(name), value: bonuses[name] }));
  return {
    path,
    rows: all.filter(({ value }) => value).map((row) => ({ ...row, value: signed(row.value) })),
    unused: all.filter(({ value }) => !value),
  };
}

export function describeBonuses(rules: Rules, bonuses: Partial<Bonuses>): string[] {
  return bonusesUsedBy(rules).flatMap((name) => (bonuses[name] ? `${labelOf(name)} ${signed(bonuses[name])}` : []));
}
