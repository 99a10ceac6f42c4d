// A card's `content`, for Foundry's chat export and for modules. It is stored, so it is in its author's language.
import { eventsOf, type CastMember, type Step } from "../../data/card-data.ts";
import { isUndone } from "../../rules/core/history.ts";
import { t } from "../i18n.ts";
import { headlinesOf } from "./headlines.ts";
import { isSecretTurn, shownEvents } from "./secret-rules.ts";
import { titleOf } from "./title.ts";
import { publicVisibility } from "./visibility.ts";

const MOST_RESULTS = 10;

/** One line of plain text, with only what every user may see. */
export function summaryOf(cast: CastMember[], steps: Step[]): string {
  const [heading] = steps[0]?.events ?? [];
  if (steps[0]?.audience !== null || heading?.type !== "deed") return t("EMBATE.Card.private");
  const visibility = publicVisibility(cast);
  const events = steps.filter(({ audience }) => !audience).flatMap(eventsOf);
  if (isSecretTurn(events, visibility)) return t("EMBATE.Card.private");
  const title = titleOf(heading, visibility);
  if (isUndone(events)) return `${t("EMBATE.Card.undone")}: ${title}`;
  const results = headlinesOf(shownEvents(events, visibility), visibility).map(({ text }) => text);
  const shown = results.length > MOST_RESULTS ? [...results.slice(0, MOST_RESULTS), "…"] : results;
  return [title, ...shown].join(". ");
}
