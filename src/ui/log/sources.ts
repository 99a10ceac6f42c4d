// What a fight's log is told from: the narrators' cards, and the players' own lines.
import { cardOf, type CardData } from "../../data/card-data.ts";
import { declarationOf } from "../../data/declaration-data.ts";
import { locate, publicName } from "../../data/participants.ts";
import { actingIn, commandOf, declarationAt, hasHappened } from "../../world/declarations.ts";
import { owns } from "../../world/permission.ts";
import { t } from "../i18n.ts";

/** The line of a declared action that has been played. Archives store this shape. */
export interface Speech {
  /** Its message's. */
  id: string;
  speaker: string;
  line: string;
  round: number;
  serial: number;
  /** Who may read it besides the narrators. Absent: everyone. */
  readers?: string[];
}

export interface Sources {
  cards: CardData[];
  speeches: Speech[];
}

/** Its place among all that has happened. */
export function serialOf(message: ChatMessage.Implementation): number {
  return cardOf(message)?.steps[0]?.serial ?? declarationOf(message)?.serial ?? 0;
}

/** A serial is a time too. */
export function fightName(began: number): string {
  const time = new Date(began).toLocaleString(game.i18n.lang, { dateStyle: "short", timeStyle: "short" });
  return t("EMBATE.Log.fight", { time });
}

export function isReadable({ parent }: CardData): boolean {
  return parent.visible && parent.isContentVisible;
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

export function speechOf(message: ChatMessage.Implementation): Speech | undefined {
  const data = declarationOf(message);
  const speaker = data?.line && data.state === "played" && speakerOf(message);
  if (!speaker) return undefined;
  const { id, whisper, author } = message;
  const readers = whisper.length ? [...whisper, author?.id].flatMap((user) => user ?? []) : undefined;
  return { id: id ?? "", speaker, line: data.line, round: data.round, serial: data.serial, readers };
}

/** The fight of a narrator's card or of a played declaration. */
export function fightOf(message: ChatMessage.Implementation): string | undefined {
  const [card, declaration] = [cardOf(message), declarationOf(message)];
  return card?.isRefereed ? card.combat : declaration?.state === "played" ? declaration.combat : undefined;
}

export function messagesOf(combat: string): ChatMessage.Implementation[] {
  return game.messages.filter((message) => fightOf(message) === combat);
}

export function sourcesInChat(combat: string): Sources {
  const messages = messagesOf(combat);
  return {
    cards: messages.flatMap((message) => cardOf(message) ?? []),
    speeches: messages.flatMap((message) => speechOf(message) ?? []),
  };
}
