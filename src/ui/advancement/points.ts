// A hero's points and level, in words and for the sheet.
import { readHero } from "../../data/read-growth.ts";
import type { Rules } from "../../rules/content/rulesets.ts";
import { pointsOf, type Points } from "../../rules/heroes/points.ts";
import { formatList, t } from "../i18n.ts";
import { isBlank } from "../maker/save-hero.ts";

/** Blank for a hero within the budget and the cap. */
export function describeExcess({ attributeCap: cap }: Rules, { over, pastCap }: Points): string {
  const names = formatList(pastCap.map((letter) => t(`EMBATE.Attribute.${letter}`)));
  return [over && t("EMBATE.Growth.over", { over }), names && t("EMBATE.Growth.pastCap", { cap, names })]
    .filter(Boolean)
    .join(" ");
}

interface GrowthRow {
  level: number;
  hero?: { xp: number; needed: number; excess: string; left: number; isBlank: boolean };
}

export function growthRow(rules: Rules, actor: Actor.Implementation): GrowthRow {
  const { level, xp, advances } = actor.system._source;
  // An NPC grows only if the narrator has given it experience.
  if (actor.type !== "character" && !xp && !advances.length) return { level };
  const points = pointsOf(rules, readHero(actor));
  const excess = describeExcess(rules, points);
  return { level, hero: { xp, needed: rules.levelXp, excess, left: points.left, isBlank: isBlank(actor) } };
}
