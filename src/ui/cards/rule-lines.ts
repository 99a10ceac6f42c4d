// What rules did on a card, below its headlines: the stages of its damage, and the sentences of the rules that ran.
import { stagesOf } from "../../rules/abilities/damage.ts";
import { isImpact, type GameEvent, type Heading, type Impact, type Outcome } from "../../rules/core/events.ts";
import { t } from "../i18n.ts";
import { describeRule, type RuleContext } from "../rules/sentence.ts";
import { knowsRule, sourceName } from "./causes.ts";
import type { Visibility } from "./visibility.ts";

/** Piercing gives away the attacker's rule and the target's defense. Every other stage is the target's own. */
function stagesOfHit(hit: Outcome & Impact, { name, numbers }: Visibility): string[] {
  if (hit.set || !numbers(hit.who)) return [];
  return stagesOf(hit).flatMap((stage) => {
    if (stage.stage === "pierce" ? !stage.by || !numbers(hit.by) : stage.from === stage.to) return [];
    const { from, to } = stage;
    const values = { who: name(hit.who), from, to, by: "by" in stage ? stage.by : 0 };
    const text = t(`EMBATE.Stage.${stage.stage}`, values);
    return "source" in stage ? `${text} · ${sourceName(stage.source)}` : text;
  });
}

export function stageLines(events: GameEvent[], visibility: Visibility): string[] {
  return events.filter(isImpact).flatMap((hit) => stagesOfHit(hit, visibility));
}

/** Each rule is told once, however many it ran on. */
export function sentenceLines(heading: Heading, events: GameEvent[], visibility: Visibility): string[] {
  const lines = events.flatMap((event) => {
    if (event.type !== "rule" || !visibility.knows(event.who) || !knowsRule(event.cause, visibility)) return [];
    const { kind, name, holder } = event.cause;
    const isUsed = kind === "item" && holder === heading.who && name === heading.item?.name;
    const context: RuleContext = isUsed ? "used" : kind === "own" ? "actor" : kind;
    return `${sourceName(event.cause)}: ${describeRule(event.rule, context)}`;
  });
  return [...new Set(lines)];
}
