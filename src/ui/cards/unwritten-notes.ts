// Says which of a card's changes were never saved.
import type { Step } from "../../data/card-data.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { signed, t } from "../i18n.ts";
import type { Visibility } from "./visibility.ts";

function describeChange(event: GameEvent): string {
  if (event.type === "hp") return `${t("EMBATE.Term.hp")} ${signed(event.by)}`;
  if (event.type === "status") return t(`EMBATE.Status.${event.status}`);
  if (event.type === "effect") return event.effect.name;
  if (event.type === "spent") return t("EMBATE.Line.unsavedCost");
  if (event.type === "place" || event.type === "position") return t("EMBATE.Line.unsavedPlace");
  return "name" in event ? event.name : t("EMBATE.Line.unsavedOther");
}

export function unwrittenNotes(steps: Step[], { knows, name, numbers }: Visibility): string[] {
  const changes = steps.flatMap(({ events, unwritten = [] }) => unwritten.flatMap((index) => events[index] ?? []));
  const notes = changes.flatMap((event) => {
    const who = "who" in event ? event.who : undefined;
    if (!who || !knows(who)) return [];
    const change = numbers(who) ? describeChange(event) : t("EMBATE.Line.unsavedOther");
    return t("EMBATE.Line.unsaved", { who: name(who), change });
  });
  return [...new Set(notes)];
}
