// Why it came out so: every die, and every term with its source.
import { unseenEvents } from "../../world/unseen-events.ts";
import { reckon, stagesOf } from "../../rules/abilities/damage.ts";
import type { GameEvent, Impact, Outcome } from "../../rules/core/events.ts";
import { isRollForRule } from "../../rules/core/followers.ts";
import type { Rolled, RolledDice, Term } from "../../rules/core/rolls.ts";
import { keptResults } from "../../rules/formula/evaluate.ts";
import { conditionName } from "../content-names.ts";
import { signed, t } from "../i18n.ts";
import { knowsRule, sourceName } from "./causes.ts";
import type { RuleRun } from "./rule-lines.ts";
import { titleOf } from "./title.ts";
import type { Visibility } from "./visibility.ts";

interface Face {
  faces: number;
  value: number;
  dropped: boolean;
}

export interface Working {
  label: string;
  /** Only on a roll's line. `total` is null where it would give a secret away. */
  roll?: { dice: Face[]; terms: string[]; total: number | null; complication: boolean };
}

function facesOf(dice: RolledDice, discarded: boolean): Face[] {
  const kept = discarded ? [] : [...keptResults(dice, dice.results)];
  return dice.results.map((value) => {
    const index = kept.indexOf(value);
    if (index >= 0) kept.splice(index, 1);
    return { faces: dice.faces, value, dropped: index < 0 };
  });
}

function sourceOf({ kind, source }: Term): string {
  if (kind === "attribute") return t(`EMBATE.Attribute.${source}`);
  if (kind === "condition") return conditionName(source);
  if (kind === "house") return t("EMBATE.Term.houseRule");
  if (kind === "half") return t("EMBATE.Card.halfAbility");
  return kind === "modifier" ? t("EMBATE.Term.modifier") : source || t("EMBATE.Card.ownBonus");
}

function termsOf({ formula, terms, complicatedBy }: Rolled): string[] {
  const read = Object.entries(formula?.attributes ?? {}).map(
    ([letter, value]) => `${t(`EMBATE.Attribute.${letter}`)} ${value}`,
  );
  const written = formula ? [read.length ? `${formula.text} · ${read.join(", ")}` : formula.text] : [];
  const hampering = complicatedBy ? [`${t("EMBATE.Term.complication")}: ${sourceName(complicatedBy)}`] : [];
  return [...written, ...terms.map((term) => `${signed(term.value)} ${sourceOf(term)}`), ...hampering];
}

function rollLine(roll: Rolled, { name, numbers }: Visibility): Working[] {
  const dice = [
    ...roll.dice.flatMap((group) => facesOf(group, false)),
    ...(roll.discarded ?? []).flatMap((group) => facesOf(group, true)),
  ];
  const isOpen = numbers(roll.by);
  if (!isOpen && !dice.length) return [];
  const label = `${name(roll.by)}: ${t(`EMBATE.Roll.${roll.purpose}`)}`;
  return [
    {
      label,
      roll: {
        dice,
        terms: isOpen ? termsOf(roll) : [],
        total: isOpen ? roll.total : null,
        complication: Boolean(roll.discarded),
      },
    },
  ];
}

function contestLine(
  { target, attacker, won }: Extract<GameEvent, { type: "contest" }>,
  { name }: Visibility,
): Working {
  return { label: t("EMBATE.Card.wins", { who: name(won ? attacker.by : target.by) }) };
}

function damageLines(impact: Outcome & Impact, { numbers }: Visibility): Working[] {
  const { by, who, total, against, amount, set } = impact;
  if (!numbers(by) || !numbers(who)) return [];
  const left = stagesOf(impact)[0]?.from ?? reckon(impact).amount;
  const sum = against ? `${total} ${signed(-against).replace(/^./, "$& ")} → ${left}` : left;
  // Format 1 did not mark an amount that the narrator set.
  const isSet = set ?? amount !== reckon(impact).amount;
  return [
    ...(by === who ? [] : [{ label: t("EMBATE.Card.damage", { sum }) }]),
    ...(isSet ? [{ label: t("EMBATE.Card.setTo", { amount }) }] : []),
  ];
}

/** A save's difficulty is part of its rule, and as secret. */
function checkLine({ passed, needs }: Extract<GameEvent, { type: "check" }>, isSecret: boolean): Working[] {
  return isSecret ? [] : [{ label: t(passed ? "EMBATE.Card.passed" : "EMBATE.Card.failed", { needs }) }];
}

function linesOf(event: GameEvent, visibility: Visibility, run: RuleRun | undefined): Working[] {
  switch (event.type) {
    case "deed":
      return [{ label: titleOf(event, visibility) }];
    case "roll":
      return rollLine(event.roll, visibility);
    case "check":
      return [
        ...rollLine(event.roll, visibility),
        ...checkLine(event, Boolean(run && !knowsRule(run.cause, visibility))),
      ];
    case "contest":
      return [
        ...rollLine(event.target, visibility),
        ...rollLine(event.attacker, visibility),
        contestLine(event, visibility),
      ];
    case "outcome":
      return event.result === "hit" ? damageLines(event, visibility) : [];
    default:
      return [];
  }
}

/** A tie-break shows that somebody tied, who may be a hidden combatant or an NPC whose total is secret. */
function isTelling(event: GameEvent, visibility: Visibility, tiesAreOpen: boolean): boolean {
  if (event.type === "deed") return event.deed !== "freeAttack" && !visibility.knows(event.who ?? "");
  if (event.type === "contest") return !visibility.knows(event.target.by);
  if (event.type !== "roll" && event.type !== "check") return false;
  const { purpose, by } = event.roll;
  return purpose === "tiebreak" ? !tiesAreOpen : purpose !== "attack" && !visibility.knows(by);
}

export function workingsOf(events: GameEvent[], visibility: Visibility): Working[] {
  const tiesAreOpen = events.every(
    (event) => event.type !== "roll" || event.roll.purpose !== "tiebreak" || visibility.numbers(event.roll.by),
  );
  let latestRun: RuleRun | undefined;
  const unseen = unseenEvents(events, visibility.knows);
  // The first event is the card's own title.
  return events.slice(1).flatMap((event) => {
    if (event.type === "rule") latestRun = event;
    if (unseen.has(event) || isTelling(event, visibility, tiesAreOpen)) return [];
    return linesOf(event, visibility, isRollForRule(event) ? latestRun : undefined);
  });
}
