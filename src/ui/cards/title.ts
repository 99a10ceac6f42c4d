import type { Heading } from "../../rules/core/events.ts";
import { ATTRIBUTES, isOneOf, PROFICIENCIES } from "../../rules/core/vocabulary.ts";
import { formatList, t } from "../i18n.ts";
import type { Visibility } from "./visibility.ts";

export function testName({ test = "", item }: Pick<Heading, "test" | "item">): string {
  if (isOneOf(ATTRIBUTES, test)) return t(`EMBATE.Attribute.${test}`);
  return isOneOf(PROFICIENCIES, test) ? t(`EMBATE.Proficiency.${test}`) : (item?.name ?? test);
}

export function isTurnHeading({ deed }: Heading): boolean {
  return deed === "turnStart" || deed === "turnEnd";
}

/** What a hidden combatant uses could tell who it is. */
export function isKnownHeading({ who }: Heading, { knows }: Visibility): boolean {
  return !who || knows(who);
}

export function subjectOf(deed: Heading): string {
  if (deed.test) return testName(deed);
  return deed.item?.name ?? (deed.deed === "attack" || deed.deed === "freeAttack" ? t("EMBATE.Term.unarmed") : "");
}

/** "Bruno attacks · Sword → Ana". Names stand outside the sentence, where Russian need not decline them. */
export function titleOf(deed: Heading, visibility: Visibility): string {
  const subject = isKnownHeading(deed, visibility) && subjectOf(deed);
  const listsTargets = deed.deed !== "initiative" && deed.deed !== "request";
  const targets = listsTargets ? (deed.targets ?? []).filter(visibility.knows).map(visibility.name) : [];
  return [
    t(`EMBATE.Deed.${deed.deed}`, { who: visibility.name(deed.who ?? "") }),
    subject && ` · ${subject}`,
    deed.boosted && ` · ${t("EMBATE.Card.boosted")}`,
    targets.length > 0 && ` → ${formatList(targets)}`,
  ]
    .filter(Boolean)
    .join("");
}
