import { cardOf, type CardData } from "../../data/card-data.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { outcomesOf } from "../../rules/core/history.ts";
import { formatLog, type LogFormat, type LogSection } from "../../text/fight-log.ts";
import { cardViewOf, type CardView } from "../cards/card-view.ts";
import type { Working } from "../cards/workings.ts";
import { compareNames, t } from "../i18n.ts";

type Tally = { name: string } & Record<"attacks" | "hits" | "dealt" | "taken" | "avoided" | "healed", number>;

/** The narrators' cards that this user can read, oldest first. */
export function readableCards(): CardData[] {
  return game.messages.contents
    .flatMap((message) => cardOf(message) ?? [])
    .filter((card) => card.isRefereed && card.parent.visible && card.parent.isContentVisible)
    .sort((a, b) => (a.steps[0]?.serial ?? 0) - (b.steps[0]?.serial ?? 0));
}

function workingLine({ label, roll }: Working): string {
  if (!roll) return label;
  const dice = roll.dice.map(({ faces, value, dropped }) => (dropped ? `(d${faces} ${value})` : `d${faces} ${value}`));
  return `${label}: ${[...dice, ...roll.terms].join(", ")}${roll.total === null ? "" : ` = ${roll.total}`}`;
}

function entryOf(
  { title, facts, text, details, sentences, headlines, notes, workings }: CardView,
  withRolls: boolean,
): LogSection["entries"][number] {
  return {
    title: facts.length ? `${title} (${facts.join("; ")})` : title,
    lines: [
      ...(text ? [text] : []),
      ...details,
      ...sentences,
      ...(withRolls ? workings.map(workingLine) : []),
      ...headlines.map((line) => line.text),
      ...notes,
    ],
  };
}

/** The damage and healing of rules. A strike has a rule for its cause too, but is an attack. */
function outcomesOfRules(events: GameEvent[]): Set<GameEvent> {
  const found = new Set<GameEvent>();
  let isDue = false;
  for (const event of events) {
    if (event.type === "outcome" && isDue) found.add(event);
    if (event.type === "outcome") isDue = false;
    if (event.type !== "rule") continue;
    const { rule, saved } = event;
    isDue = rule.do === "damage" ? !saved || Boolean(rule.save?.half) : rule.do === "heal" && !saved;
  }
  return found;
}

function summaryOf(views: CardView[]): LogSection {
  const tallies = new Map<string, Tally>();
  for (const { events, visibility } of views) {
    const tallyOf = (id: string): Tally => {
      const tally = tallies.get(id) ?? {
        name: visibility.name(id),
        attacks: 0,
        hits: 0,
        dealt: 0,
        taken: 0,
        avoided: 0,
        healed: 0,
      };
      // A hidden combatant's tally is made and thrown away.
      if (visibility.knows(id)) tallies.set(id, tally);
      return tally;
    };
    for (const event of events) if ("who" in event && event.who) tallyOf(event.who);
    const ofRules = outcomesOfRules(events);
    for (const outcome of outcomesOf(events).filter(({ who }) => visibility.knows(who))) {
      const target = tallyOf(outcome.who);
      const amount =
        "amount" in outcome
          ? visibility.numbers(outcome.who)
            ? Math.abs(outcome.to - outcome.from)
            : outcome.amount
          : 0;
      if (outcome.result === "healed") target.healed += amount;
      if (outcome.result === "hit") target.taken += amount;
      const wasAvoided = outcome.result === "dodged" || outcome.result === "defended";
      if (wasAvoided) target.avoided++;
      // The narrator's direct damage is nobody's attack.
      if (outcome.by === outcome.who || !(wasAvoided || outcome.result === "hit")) continue;
      const attacker = tallyOf(outcome.by);
      attacker.dealt += amount;
      // Nor is a rule's damage an attack.
      if (ofRules.has(outcome)) continue;
      attacker.attacks++;
      attacker.hits += Number(amount > 0);
    }
  }
  const sorted = [...tallies.values()].sort((a, b) => compareNames(a.name, b.name));
  return {
    heading: t("EMBATE.Log.summary"),
    entries: sorted.map((tally) => ({ title: tally.name, lines: [t("EMBATE.Log.tally", tally)] })),
  };
}

export interface LogOptions {
  /** A combat's id, which may have ended; blank for what happened outside combat. */
  combat: string;
  format: LogFormat;
  rolls: boolean;
}

/** Round by round, in this user's language, with only what this user may see. What was undone never happened. */
export function fightLog({ combat, format, rolls }: LogOptions): string {
  const told = readableCards()
    .filter((card) => card.combat === combat)
    .flatMap((card) => {
      const view = cardViewOf(card);
      return view && !view.undone ? [{ round: card.round, view }] : [];
    });
  if (!told.length) return "";
  const rounds = [...new Set(told.map(({ round }) => round))].sort((a, b) => a - b);
  const sections = rounds.map((round) => ({
    heading: round ? t("EMBATE.Log.round", { round }) : t(combat ? "EMBATE.Log.beforeFight" : "EMBATE.Log.outside"),
    entries: told.filter((each) => each.round === round).map(({ view }) => entryOf(view, rolls)),
  }));
  return formatLog([...sections, summaryOf(told.map(({ view }) => view))], format);
}
