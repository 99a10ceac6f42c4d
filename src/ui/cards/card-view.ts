import { eventsOf, type CardData } from "../../data/card-data.ts";
import { isOn } from "../../data/settings.ts";
import type { GameEvent, Heading } from "../../rules/core/events.ts";
import { isUndone } from "../../rules/core/history.ts";
import { t } from "../i18n.ts";
import { detailsOf } from "./details.ts";
import { headlinesOf, type Headline } from "./headlines.ts";
import { withLinkNames } from "./link-names.ts";
import { factsOf, limitNotes, notesOf } from "./remarks.ts";
import { sentenceLines, unrolledNotes } from "./rule-lines.ts";
import { isSecretTurn, shownEvents } from "./secret-rules.ts";
import { isKnownHeading, isTurnHeading, titleOf } from "./title.ts";
import { unwrittenNotes } from "./unwritten-notes.ts";
import { isRolling, publicVisibility, visibilityOf, visibleSteps, type Visibility } from "./visibility.ts";
import { workingsOf, type Working } from "./workings.ts";

/** A card in this user's language, with only what this user may see, as plain text. The chat and the log both show it. */
export interface CardView {
  title: string;
  /** A list of several people's results needs its title first; one person's action leads with its outcome. */
  titleFirst: boolean;
  /** The damage and healing of a turn. */
  isSmall: boolean;
  img: string | undefined;
  text: string | undefined;
  headlines: Headline[];
  details: string[];
  /** Those of the rules that ran. */
  sentences: string[];
  facts: string[];
  notes: string[];
  workings: Working[];
  undone: boolean;
  /** The events that it shows, for the log's summary. */
  events: GameEvent[];
  visibility: Visibility;
}

function isGift({ deed }: Heading): boolean {
  return deed === "give" || deed === "take";
}

/** Null when the card is private, or its first dice are still rolling. */
export function cardViewOf(card: CardData, asPlayers = false): CardView | null {
  const steps = visibleSteps(card, asPlayers);
  const opening = steps[0]?.events ?? [];
  const [deed] = opening;
  if (steps[0]?.events !== card.steps[0]?.events || deed?.type !== "deed") return null;
  const visibility = asPlayers ? publicVisibility(card.cast, isOn("showNpcNumbers")) : visibilityOf(card);
  if (isSecretTurn(card.events, visibility)) return null;
  const events = shownEvents(steps.filter((step) => !isUndone(step.events)).flatMap(eventsOf), visibility);
  const undoing = card.events.find((event) => event.type === "undone");
  // Only the latest correction says what a limit cut short.
  const limits = steps.find((step) => isUndone(step.events))?.events ?? events;
  const notes = [...unwrittenNotes(steps, visibility), ...notesOf(events), ...limitNotes(limits, visibility)];
  if (!undoing) notes.push(...unrolledNotes(deed, events, visibility));
  if (steps.length < card.steps.length && !isRolling(card)) notes.push(t("EMBATE.Note.partlyPrivate"));
  if (undoing?.missing) notes.push(t(isGift(deed) ? "EMBATE.Give.notAllBack" : "EMBATE.Note.missing"));
  if (!card.isRefereed) notes.push(t("EMBATE.Note.unrefereed"));
  const known = isKnownHeading(deed, visibility) ? deed : undefined;
  const headlines = headlinesOf(events, visibility);
  const sentences = sentenceLines(deed, events, visibility);
  // A turn's card stays small: its sentences are folded away with its rolls.
  const folded = isTurnHeading(deed) ? sentences : [];
  return {
    title: titleOf(deed, visibility),
    titleFirst: !headlines.length || deed.deed === "initiative" || deed.deed === "request",
    isSmall: isTurnHeading(deed),
    img: known?.item?.img,
    text: known?.item && known.text ? withLinkNames(known.text) : known?.text,
    headlines,
    details: detailsOf(deed, events, visibility),
    sentences: isTurnHeading(deed) ? [] : sentences,
    facts: factsOf(opening, visibility),
    notes,
    workings: [...folded.map((label) => ({ label })), ...workingsOf(events, visibility)],
    undone: Boolean(undoing),
    events,
    visibility,
  };
}
