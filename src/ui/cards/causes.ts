// Names the rule behind a line of a card, for a user who may know it.
import type { Cause, RuleSource } from "../../rules/core/events.ts";
import { conditionName } from "../content-names.ts";
import { t } from "../i18n.ts";
import type { Visibility } from "./visibility.ts";

export function sourceName({ kind, name }: RuleSource): string {
  if (kind === "condition") return conditionName(name);
  if (kind === "item") return name;
  return t(kind === "house" ? "EMBATE.Term.houseRule" : "EMBATE.Card.ownRule");
}

/** An NPC's own rules and its items' are as secret as its numbers. Conditions and house rules are everyone's to know. */
export function knowsRule({ kind, holder }: Cause, { knows, numbers }: Visibility): boolean {
  return kind === "condition" || kind === "house" ? knows(holder) : numbers(holder);
}

/** A card is about several people, so an actor's own rule says whose it is. */
export function causeName(cause: Cause, { name }: Visibility): string {
  return cause.kind === "own" ? t("EMBATE.Card.ruleOf", { who: name(cause.holder) }) : sourceName(cause);
}

export function withCause(text: string, cause: Cause | undefined, visibility: Visibility): string {
  return cause && knowsRule(cause, visibility) ? `${text} · ${causeName(cause, visibility)}` : text;
}
