// What came of an action, in a line for each result.
import {
  succeeded,
  type Change,
  type GameEvent,
  type Impact,
  type Outcome,
  type Verdict,
} from "../../rules/core/events.ts";
import { outcomesOf } from "../../rules/core/history.ts";
import { compareRanks } from "../../rules/core/ranks.ts";
import { effectName } from "../content-names.ts";
import { formatNumber, plural, t } from "../i18n.ts";
import type { Visibility } from "./visibility.ts";

export interface Headline {
  text: string;
  tone: "harm" | "good" | "plain";
}

/** With secret hit points it gives what was dealt: what was lost would tell how many were left. */
function impactLines({ result, amount, from, to }: Impact, who: string, seesNumbers: boolean): Headline[] {
  const shown = seesNumbers ? Math.abs(to - from) : amount;
  const values = { who, amount: shown, from, to };
  if (result === "healed")
    return [{ tone: "good", text: t(seesNumbers ? "EMBATE.Outcome.regains" : "EMBATE.Outcome.healed", values) }];
  if (!shown) return [{ tone: "plain", text: t("EMBATE.Outcome.unharmed", values) }];
  const loss: Headline = {
    tone: "harm",
    text: t(seesNumbers ? "EMBATE.Outcome.loses" : "EMBATE.Outcome.damaged", values),
  };
  return to ? [loss] : [loss, { tone: "harm", text: t("EMBATE.Outcome.down", values) }];
}

function verdictLine(verdict: Verdict, who: string, seesNumbers: boolean): Headline {
  const { result, total, needs } = verdict;
  const passed = succeeded(verdict);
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
  return ranks
    .toSorted((a, b) => compareRanks(a.to, b.to))
    .map(({ who, to }) => {
      const standing = to?.band ? t(`EMBATE.Band.${to.band}`) : to && numbers(who) && formatNumber(to.initiative);
      return { tone: "plain", text: standing ? `${name(who)}: ${standing}` : name(who) };
    });
}

function effectLine({ who, effect }: Extract<Change, { type: "effect" }>, { name }: Visibility): Headline {
  const values = { who: name(who), effect: effectName(effect), rounds: plural("EMBATE.Count.rounds", effect.rounds) };
  return { tone: "plain", text: t("EMBATE.Outcome.effect", values) };
}

export function headlinesOf(events: GameEvent[], visibility: Visibility): Headline[] {
  const known = events.filter((event) => !("who" in event) || visibility.knows(event.who ?? ""));
  return [
    ...outcomesOf(known).flatMap((outcome) => outcomeLines(outcome, visibility)),
    ...known.flatMap((event) => (event.type === "effect" && event.on ? [effectLine(event, visibility)] : [])),
    ...rankLines(
      known.filter((event) => event.type === "rank"),
      visibility,
    ),
  ];
}
