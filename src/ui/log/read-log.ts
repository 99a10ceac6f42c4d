// A fight's cards and the players' own lines, as a log.
import { cardOf, type CardData } from "../../data/card-data.ts";
import { declarationOf } from "../../data/declaration-data.ts";
import { locate, publicName } from "../../data/participants.ts";
import { formatLog, type LogEntry, type LogFormat, type LogSection } from "../../text/fight-log.ts";
import { actingIn, commandOf, declarationAt, hasHappened } from "../../world/declarations.ts";
import { owns } from "../../world/permission.ts";
import { cardViewOf, type CardView } from "../cards/card-view.ts";
import type { Working } from "../cards/workings.ts";
import { t } from "../i18n.ts";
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

interface Told {
  round: number;
  /** The serials of its beginning, and of its latest change. */
  first: number;
  last: number;
  entry: LogEntry;
  view?: CardView;
}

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
function toldByCards({ combat, rolls, since }: LogOptions, asPlayers: boolean): Told[] {
  return readableCards().flatMap((card): Told | [] => {
    const view = card.combat === combat && cardViewOf(card, asPlayers);
    if (!view) return [];
    const when = { round: card.round, first: card.steps[0]?.serial ?? 0, last: card.steps.at(-1)?.serial ?? 0 };
    if (!view.undone) return { ...when, entry: entryOf(view, rolls), view };
    const entry = { title: t("EMBATE.Log.undone", { title: view.title }), lines: [] };
    return since !== undefined && when.first <= since ? { ...when, entry } : [];
  });
}

/** Nobody speaks for another's fighter, or for an action that only she says was played. */
function speakerOf(message: ChatMessage.Implementation): string | undefined {
  const declaration = declarationAt(message.id ?? "");
  // Its author has been deleted.
  if (!declaration) return message.speaker.alias || t("EMBATE.Card.someone");
  const { author, id } = declaration;
  const command = commandOf(declaration);
  if (command?.do !== "endTurn" && !hasHappened(author, id)) return undefined;
  const speaker = locate(actingIn(command));
  return speaker && owns(author, speaker) ? publicName(speaker) : author.name;
}

/** The lines of declared actions that have been played. */
function toldByPlayers({ combat }: LogOptions, asPlayers: boolean): Told[] {
  return game.messages.contents.flatMap((message): Told | [] => {
    const data = declarationOf(message);
    if (!data?.line || data.state !== "played" || data.combat !== combat) return [];
    const title = (asPlayers ? !message.whisper.length : message.visible) && speakerOf(message);
    const lines = data.line.split("\n").filter((line) => line.trim());
    const when = { round: data.round, first: data.serial, last: data.serial };
    return title ? { ...when, entry: { title, lines, isSpeech: true } } : [];
  });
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

export function roundsIn(combat: string): number[] {
  const told = [...readableCards(), ...game.messages.contents.flatMap((message) => declarationOf(message) ?? [])];
  const rounds = told.filter(
    (each) => each.combat === combat && (!("line" in each) || (each.line && each.state === "played")),
  );
  return [...new Set(rounds.map(({ round }) => round))].sort((a, b) => a - b);
}

/** Round by round, in this user's language. A narrator gets what every player may see, unless she asks for all. */
export function fightLog(options: LogOptions): Log {
  const { combat, format, round, since } = options;
  const asPlayers = game.user.isGM && !options.full;
  const all = [...toldByPlayers(options, asPlayers), ...toldByCards(options, asPlayers)];
  const told = all
    .filter((each) => each.round === (round ?? each.round) && each.last > (since ?? -1))
    .sort((a, b) => a.round - b.round || a.first - b.first);
  if (!told.length) return { text: "", serial: 0 };
  const views = told.flatMap(({ view }) => view ?? []);
  const sections: LogSection[] = [...new Set(told.map((each) => each.round))].map((number) => ({
    heading: roundName(combat, number),
    entries: told.filter((each) => each.round === number).map(({ entry }) => entry),
  }));
  if (round === undefined && since === undefined) sections.push(summaryOf(views));
  if (maySumsDiffer(views))
    sections.at(-1)?.entries.push({ title: t("EMBATE.Log.sumsDiffer"), lines: [], isNote: true });
  if (combat) sections.push(stateOf(combat, asPlayers));
  const later = all.filter((each) => each.round > (round ?? Infinity));
  return { text: formatLog(sections, format), serial: reachOf(told, later) };
}
