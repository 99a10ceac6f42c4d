// A fight's cards and the players' own lines, as a log.
import type { CardData } from "../../data/card-data.ts";
import { formatLog, type LogEntry, type LogFormat, type LogSection } from "../../text/fight-log.ts";
import { cardViewOf, type CardView } from "../cards/card-view.ts";
import type { Working } from "../cards/workings.ts";
import { t } from "../i18n.ts";
import { isReadable, sourcesInChat, type Sources, type Speech } from "./sources.ts";
import { stateOf } from "./state.ts";
import { maySumsDiffer, summaryOf } from "./summary.ts";

export interface LogOptions {
  /** A combat's id, which may have ended; blank for what happened outside combat. */
  combat: string;
  format: LogFormat;
  rolls: boolean;
  /** For a narrator: with the secrets. */
  full: boolean;
  /** Only this round. */
  round?: number;
  /** Only what has happened or changed after this serial. */
  since?: number;
}

export interface Log {
  text: string;
  /** The serial up to which it has told everything. */
  serial: number;
}

export interface Told {
  round: number;
  /** The serials of its beginning, and of its latest change. */
  first: number;
  last: number;
  entry: LogEntry;
  view?: CardView;
}

function workingLine({ label, roll }: Working): string {
  if (!roll) return label;
  const dice = roll.dice.map(({ faces, value, dropped }) => (dropped ? `(d${faces} ${value})` : `d${faces} ${value}`));
  return `${label}: ${[...dice, ...roll.terms].join(", ")}${roll.total === null ? "" : ` = ${roll.total}`}`;
}

function entryOf(
  { title, facts, text, details, sentences, headlines, notes, workings }: CardView,
  withRolls: boolean,
): LogEntry {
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

/** What was undone never happened, unless an earlier copy has told of it. */
export function toldByCard(card: CardData, { rolls, since }: Partial<LogOptions>, asPlayers: boolean): Told[] {
  const view = cardViewOf(card, asPlayers);
  if (!view) return [];
  // To the players, a private card is news when it is revealed.
  const last = Math.max(card.steps.at(-1)?.serial ?? 0, card.parent.getFlag("embate", "revealedAt") ?? 0);
  const when = { round: card.round, first: card.steps[0]?.serial ?? 0, last };
  if (!view.undone) return [{ ...when, entry: entryOf(view, Boolean(rolls)), view }];
  const entry = { title: t("EMBATE.Log.undone", { title: view.title }), lines: [] };
  return since !== undefined && when.first <= since ? [{ ...when, entry }] : [];
}

export function toldBySpeech({ speaker, line, round, serial, readers }: Speech, asPlayers: boolean): Told[] {
  if (readers && (asPlayers || !(game.user.isGM || readers.includes(game.user.id)))) return [];
  const lines = line.split("\n").filter((each) => each.trim());
  return [{ round, first: serial, last: serial, entry: { title: speaker, lines, isSpeech: true } }];
}

/**
 * How far a copy has come. It stops short of the rounds that it leaves for later, and of the future, where a player's
 * edit of her line could put it.
 */
function reachOf(told: Told[], later: Told[]): number {
  const latest = (list: Told[]): number => list.reduce((most, { last }) => Math.max(most, last), 0);
  const present = Math.max(Date.now(), latest(told.filter(({ entry }) => !entry.isSpeech)) + 1);
  return later.reduce((least, { last }) => Math.min(least, last - 1), Math.min(latest(told), present));
}

export function roundName(combat: string, round: number): string {
  return round ? t("EMBATE.Log.round", { round }) : t(combat ? "EMBATE.Log.beforeFight" : "EMBATE.Log.outside");
}

export function roundsIn({ cards, speeches }: Sources): number[] {
  return [...new Set([...cards.filter(isReadable), ...speeches].map(({ round }) => round))].sort((a, b) => a - b);
}

/** A section for each round. */
export function sectionsOf(combat: string, told: Told[]): LogSection[] {
  const sections = new Map<number, LogSection>();
  for (const { round, entry } of told.toSorted((a, b) => a.round - b.round || a.first - b.first)) {
    const section = sections.get(round) ?? { heading: roundName(combat, round), entries: [] };
    sections.set(round, section);
    section.entries.push(entry);
  }
  return [...sections.values()];
}

export function sumsNote(views: CardView[]): LogEntry[] {
  return maySumsDiffer(views) ? [{ title: t("EMBATE.Log.sumsDiffer"), lines: [], isNote: true }] : [];
}

/** Round by round, in this user's language. A narrator gets what every player may see, unless she asks for all. */
export function fightLog(options: LogOptions, { cards, speeches } = sourcesInChat(options.combat)): Log {
  const { combat, format, round, since } = options;
  const asPlayers = game.user.isGM && !options.full;
  const all = [
    ...speeches.flatMap((speech) => toldBySpeech(speech, asPlayers)),
    ...cards.flatMap((card) => toldByCard(card, options, asPlayers)),
  ];
  const told = all.filter((each) => each.round === (round ?? each.round) && each.last > (since ?? -1));
  if (!told.length) return { text: "", serial: 0 };
  const views = told.flatMap(({ view }) => view ?? []);
  const sections = sectionsOf(combat, told);
  if (round === undefined && since === undefined) sections.push(summaryOf(views));
  sections.at(-1)?.entries.push(...sumsNote(views));
  if (combat) sections.push(stateOf(combat, cards, asPlayers));
  const later = all.filter((each) => each.round > (round ?? Infinity));
  return { text: formatLog(sections, format), serial: reachOf(told, later) };
}
