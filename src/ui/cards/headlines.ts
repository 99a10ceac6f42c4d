// What came of an action, in a line for each result.
import { groupBy } from "../../data/group-by.ts";
import { withoutNumber } from "../../data/groups.ts";
import {
  succeeded,
  type Change,
  type GameEvent,
  type Impact,
  type Outcome,
  type Verdict,
} from "../../rules/core/events.ts";
import { outcomesOf } from "../../rules/core/history.ts";
import { compareRanks, groupPlace } from "../../rules/core/ranks.ts";
import { damageTypeName, effectName } from "../content-names.ts";
import { formatNumber, plural, t } from "../i18n.ts";
import { withCause } from "./causes.ts";
import { describeChange } from "./change-lines.ts";
import { growthLines } from "./growth-lines.ts";
import { describeImmunity, describeSave } from "./rule-lines.ts";
import type { Visibility } from "./visibility.ts";

export interface Headline {
  text: string;
  tone: "harm" | "good" | "plain";
  /** A save: it comes after the results. */
  isMinor?: boolean;
}

/** With secret hit points it gives what was dealt: what was lost would tell how many were left. */
function impactLines(impact: Impact, who: string, seesNumbers: boolean): Headline[] {
  const { result, amount, from, to, damageType } = impact;
  const shown = seesNumbers ? Math.abs(to - from) : amount;
  const values = { who, amount: shown, from, to };
  if (result === "healed")
    return [{ tone: "good", text: t(seesNumbers ? "EMBATE.Outcome.regains" : "EMBATE.Outcome.healed", values) }];
  if (!shown) return [{ tone: "plain", text: t("EMBATE.Outcome.unharmed", values) }];
  const text = t(seesNumbers ? "EMBATE.Outcome.loses" : "EMBATE.Outcome.damaged", values);
  const loss: Headline = { tone: "harm", text: damageType ? `${text} (${damageTypeName(damageType)})` : text };
  return to ? [loss] : [loss, { tone: "harm", text: t("EMBATE.Outcome.down", values) }];
}

function verdictLine(verdict: Verdict, who: string, seesNumbers: boolean): Headline {
  const { result, total, needs } = verdict;
  const passed = succeeded(verdict);
  if (passed && verdict.immune)
    return { tone: "plain", text: t(seesNumbers ? "EMBATE.Outcome.immune" : "EMBATE.Outcome.resisted", { who }) };
  if (result !== "rolled") {
    const key = passed
      ? { trip: "EMBATE.Outcome.tripped", disarm: "EMBATE.Outcome.disarmed", feint: "EMBATE.Outcome.feinted" }[result]
      : "EMBATE.Outcome.resisted";
    return { tone: passed ? "harm" : "plain", text: t(key, { who }) };
  }
  if (needs === null)
    return { tone: "plain", text: t(seesNumbers ? "EMBATE.Outcome.total" : "EMBATE.Outcome.rolls", { who, total }) };
  const text = t(passed ? "EMBATE.Outcome.succeeds" : "EMBATE.Outcome.fails", { who });
  return {
    tone: passed ? "good" : "harm",
    text: seesNumbers ? t("EMBATE.Outcome.against", { text, total, needs }) : text,
  };
}

function outcomeLines(outcome: Outcome, { name, numbers }: Visibility): Headline[] {
  const who = name(outcome.who);
  if ("amount" in outcome) return impactLines(outcome, who, numbers(outcome.who));
  if ("needs" in outcome) return [verdictLine(outcome, who, numbers(outcome.who))];
  const key = {
    dodged: "EMBATE.Outcome.dodged",
    defended: "EMBATE.Outcome.defended",
    dropped: "EMBATE.Outcome.dropped",
  }[outcome.result];
  return [{ tone: outcome.result === "dropped" ? "plain" : "good", text: t(key, { who }) }];
}

function rankLines(ranks: Extract<Change, { type: "rank" }>[], { name, numbers }: Visibility): Headline[] {
  const sorted = ranks.toSorted((a, b) => compareRanks(a.to, b.to));
  // A group is one line.
  return [...groupBy(sorted, ({ who, to }) => (to ? groupPlace(to) : who)).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { who, to } = first;
    const standing = to?.band ? t(`EMBATE.Band.${to.band}`) : to && numbers(who) && formatNumber(to.initiative);
    const label = rest.length ? `${withoutNumber(name(who))} ×${rest.length + 1}` : name(who);
    return { tone: "plain", text: standing ? `${label}: ${standing}` : label };
  });
}

function effectLine({ who, effect }: Extract<Change, { type: "effect" }>, { name }: Visibility): Headline {
  const values = { who: name(who), effect: effectName(effect), rounds: plural("EMBATE.Count.rounds", effect.rounds) };
  return { tone: "plain", text: t("EMBATE.Outcome.effect", values) };
}

function causedLines(outcome: Outcome, visibility: Visibility): Headline[] {
  return outcomeLines(outcome, visibility).map(({ tone, text }, index) => ({
    tone,
    text: index ? text : withCause(text, outcome.cause, visibility),
  }));
}

/** A save, or a change other than to hit points. Changes that no rule made, such as costs, are told elsewhere. */
function sideEffectLine(event: GameEvent, visibility: Visibility, isByHand: boolean): Headline | null {
  const { name, numbers } = visibility;
  if (event.type === "effect") return event.on ? effectLine(event, visibility) : null;
  if (event.type === "transfer" || event.type === "payment")
    return { tone: "plain", text: `${describeChange(event, true)}: ${name(event.who)} → ${name(event.to)}` };
  // Only fleeing sets this mark.
  if (event.type === "defeated" && event.on)
    return { tone: "plain", text: t("EMBATE.Outcome.fled", { who: name(event.who) }) };
  if (event.type === "immune") {
    const text = describeImmunity(event, visibility);
    return text ? { tone: "plain", text } : null;
  }
  if (event.type === "rule") {
    if (event.saved === undefined) return null;
    return { tone: event.saved ? "good" : "plain", text: describeSave(event, visibility), isMinor: true };
  }
  if (event.type !== "status" && event.type !== "shield" && event.type !== "resource") return null;
  const change = (event.cause || isByHand) && describeChange(event, numbers(event.who));
  return change ? { tone: "plain", text: `${name(event.who)}: ${change}` } : null;
}

function sideEffectLines(events: GameEvent[], visibility: Visibility): Headline[] {
  const [heading] = events;
  const isByHand = heading?.type === "deed" && heading.deed === "condition";
  const changes = events.filter(({ type }) => type === "status" || type === "effect");
  // Setting a condition by hand lifts it first, which is not worth a line.
  const lastOfEach = new Map(changes.map((event) => ["who" in event && event.who, event]));
  const lines = (isByHand ? [...lastOfEach.values()] : events).flatMap((event) => {
    const line = sideEffectLine(event, visibility, isByHand);
    if (!line) return [];
    const text = withCause(
      line.text,
      "cause" in event && event.type !== "immune" ? event.cause : undefined,
      visibility,
    );
    const isToldOnce = event.type !== "shield" && event.type !== "resource";
    return { line: { ...line, text }, key: isToldOnce && "who" in event && `${event.who} ${text}` };
  });
  // Conditions do not stack, so one that two blows both give is told once. Equal saves are counted.
  return lines.flatMap((entry) => {
    const { line, key } = entry;
    const equal = key ? lines.filter((each) => each.key === key) : [entry];
    if (equal.at(-1) !== entry) return [];
    return line.isMinor && equal.length > 1 ? { ...line, text: `${line.text} (×${equal.length})` } : line;
  });
}

export function headlinesOf(events: GameEvent[], visibility: Visibility): Headline[] {
  const known = events.filter((event) => !("who" in event) || visibility.knows(event.who ?? ""));
  const sideEffects = sideEffectLines(known, visibility);
  return [
    ...outcomesOf(known).flatMap((outcome) => causedLines(outcome, visibility)),
    ...growthLines(known, visibility).map((text): Headline => ({ tone: "good", text })),
    ...sideEffects.filter(({ isMinor }) => !isMinor),
    ...sideEffects.filter(({ isMinor }) => isMinor),
    ...rankLines(
      known.filter((event) => event.type === "rank"),
      visibility,
    ),
  ];
}
