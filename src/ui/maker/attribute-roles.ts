// What each attribute does, by the choices of the world's ruleset.
import type { Rules } from "../../rules/content/rulesets.ts";
import type { Attribute } from "../../rules/core/vocabulary.ts";
import { t } from "../i18n.ts";

export function describeRole({ attack, initiative }: Rules, letter: Attribute): string {
  const role = t(
    attack === "contest" ? `EMBATE.Maker.Role.contest.${letter}` : `EMBATE.Maker.Role.damageDie.${letter}`,
  );
  return letter === "h" ? `${role} ${t(`EMBATE.Maker.Initiative.${initiative}`)}` : role;
}

export function describeRoles({ attack }: Rules): string {
  return `${t(`EMBATE.Maker.Advice.${attack}`)} ${t("EMBATE.Maker.anyAttribute")}`;
}
